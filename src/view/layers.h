/* Draws a level's layers of tiles, stamps and pictures. */
#ifndef VIEW_LAYERS_H
#define VIEW_LAYERS_H

#include "view/moment.h"

/* What parallax answers to. With none, every layer is where its map has it. */
typedef struct {
    Vec2 from_origin; /* the view's centre, from the level's parallax origin */
    double drift;     /* further scrolling, for the layers that have parallax */
} Lean;

void layers_draw(const Moment *moment, Box area, Depth depth, Lean lean);

#endif

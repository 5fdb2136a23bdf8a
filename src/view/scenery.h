/* Draws what stands still: backdrops, colour fields and tiles. Each takes the part of the map to draw. */
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "view/moment.h"

/* `drift` moves these two along as if the view had scrolled that much further. */
void scenery_draw_sky(const Moment *moment, Box area, double drift); /* the theme's backdrops */
void scenery_draw_backdrops(const Moment *moment, Box area,
                            double drift); /* and the layers behind the rock */

void scenery_draw_doors(const Moment *moment, Box area);
void scenery_draw_fields(const Moment *moment, Box area);
void scenery_draw_tiles(const Moment *moment, Box area);
void scenery_draw_front(const Moment *moment, Box area); /* the layers that hide the actors */

#endif

/* The pieces on a collision page, in the game's pixels from the middle of the view. They keep to whole
 * pixels, so that every sum on the page can be checked by hand. */
#ifndef SCREENS_LABS_COLLISION_LAYOUT_H
#define SCREENS_LABS_COLLISION_LAYOUT_H

#include "screens/labs/collision/props.h"

typedef enum {
    FORM_NONE,
    FORM_POINT,
    FORM_BOX,
    FORM_CIRCLE,
    FORM_ELLIPSE,
    FORM_SPRITE, /* a prop with its own hitbox, which keeps its size */
    FORM_ARROW,  /* the first piece's motion in one frame */
} Form;

typedef struct {
    Form form;
    const char *name;
    Vec2 at;   /* an arrow's is measured from the first piece */
    Vec2 half; /* of its size */
    Prop prop; /* drawn to fit */
} LabPiece;

enum { PIECE_LIMIT = 3 };

typedef struct {
    LabPiece pieces[PIECE_LIMIT];
    double frame; /* how long whatever flies has been flying */
} Layout;

int layout_count(const Layout *layout);

/* Where a piece is. For an arrow, that is its tip. */
Vec2 layout_place(const Layout *layout, int index);

/* A sprite gives its box. */
Shape piece_shape(const LabPiece *piece);

Vec2 whole_pixels(Vec2 point);

#endif

/* Moving and resizing a page's pieces, by their handles or by keys. Nothing can be put out of view. */
#ifndef SCREENS_LABS_COLLISION_GRIP_H
#define SCREENS_LABS_COLLISION_GRIP_H

#include "screens/labs/collision/lens.h"

typedef struct {
    int piece; /* NONE when nothing was there to take */
    bool resizes;
    Vec2 handle; /* which side of the piece: -1, 0 or 1 on each axis */
    LabPiece before;
    Vec2 taken_at;
} Grip;

/* What the mouse takes hold of at this place. */
Grip grip_at(const Lens *lens, const Layout *layout, Vec2 point);
void grip_drag(const Grip *grip, const Lens *lens, Layout *layout, Vec2 point);

void grip_move(const Lens *lens, Layout *layout, int index, Vec2 offset);

/* Right and up make it larger. */
void grip_resize(const Lens *lens, Layout *layout, int index, Vec2 direction);

/* The handles, and brackets round the piece that the keys move, unless that is NONE. */
void grip_draw(const Lens *lens, const Layout *layout, int chosen);

#endif

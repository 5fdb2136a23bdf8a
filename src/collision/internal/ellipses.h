/* Internal. An ellipse against a circle, or against an ellipse of other proportions: the one pair for which
 * the library iterates. The first has the radii `a` and is centred on the origin; the second has the radii
 * `b` and is centred on `centre`. No radius is zero. */
#ifndef COLLISION_INTERNAL_ELLIPSES_H
#define COLLISION_INTERNAL_ELLIPSES_H

#include "collision/hit.h"

bool ellipses_overlap(Vec2 a, Vec2 centre, Vec2 b);
Hit ellipses_sweep(Vec2 a, Vec2 motion, Vec2 centre, Vec2 b);

#endif

/* Gives a map that has been laid out its art: the layers to draw, and the masks for pixel-perfect collision.
 */
#ifndef CONTENT_TILED_DRESSING_H
#define CONTENT_TILED_DRESSING_H

#include "content/tiled/ground.h"

void dressing_add(const Ground *ground, const Casting *casting);

#endif

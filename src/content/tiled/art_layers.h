/* Gives a map that has been laid out its art: the layers to draw, and the masks for pixel-perfect collision.
 */
#ifndef CONTENT_TILED_ART_LAYERS_H
#define CONTENT_TILED_ART_LAYERS_H

#include "content/tiled/layout.h"

void art_layers_add(const Layout *layout, const Meanings *meanings);

#endif

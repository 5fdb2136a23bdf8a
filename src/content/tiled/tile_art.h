/* Cuts tiles out of their pictures. A flipped tile is flipped here, once, so drawing and masks know nothing
 * of it. */
#ifndef CONTENT_TILED_TILE_ART_H
#define CONTENT_TILED_TILE_ART_H

#include "content/tiled/used_tiles.h"

/* Each gives an index into the Level, or NONE after saying why. Only what is used is ever loaded. */
int tile_art_picture(UsedTiles *used_tiles, const TiledImage *image);
int tile_art(UsedTiles *used_tiles, UsedTile *used, Place used_at);

/* The solid pixels of a tile that has art, within its own cell. */
Mask tile_art_mask(UsedTiles *used_tiles, const UsedTile *used);

#endif

/* Reads a Tiled map into the loader's Level, in five stages:
 *
 *     syntax/       XML or JSON, to one kind of tree
 *     model/        the tree, with its tilesets and templates, to a TiledMap: what Tiled means by it
 *     meanings      properties and classes, to keys and kinds, through the text reader's own tables
 *     layout        tiles and objects, to the grid, the fields and the placements
 *     art_layers    layers and tilesets, to what is drawn and the masks of what is solid */
#ifndef CONTENT_TILED_TILED_READER_H
#define CONTENT_TILED_TILED_READER_H

#include "content/loader.h"

bool tiled_is_map(Bytes bytes); /* or any of Tiled's files: by how it starts, and not by its name */
void tiled_read(Loader *loader, const char *name, bool in_mod);

#endif

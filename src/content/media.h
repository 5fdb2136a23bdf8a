/* Finds the pictures and sounds that a level names, and adds each to it once. */
#ifndef CONTENT_MEDIA_H
#define CONTENT_MEDIA_H

#include "content/loader.h"

/* Gives an index into the Level, or reports at `place` and gives NONE. A name is tried as it stands and then
 * in its type's folder, and may leave out its ending. A picture has only its size so far. */
int media_load(Loader *loader, MediaType type, const char *name, Place place);
void media_load_stock(Loader *loader);

/* Decodes the mod's pictures that have been loaded since the last call, to report a damaged one at the line
 * that named it. Their sizes have been added up by now, so none is decoded for a level that is too large. */
void media_check_pictures(Loader *loader);

/* Decoded, if it was not yet. */
const Image *media_pixels(Loader *loader, int picture);

/* These add a new picture each time. For a file that is no use, the second reports and gives NONE. */
int media_add_picture(Loader *loader, Image image);
int media_add_picture_file(Loader *loader, File file, Place place);

#endif

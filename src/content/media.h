/* Finds the pictures and sounds that a level names, and adds each to it once. */
#ifndef CONTENT_MEDIA_H
#define CONTENT_MEDIA_H

#include "content/loader.h"

/* Each gives an index into the Level, or reports at `place` and gives NONE. A name is tried as it stands and
 * then in sprites/, or in `folder`, and may leave out its ending. */
int media_picture(Loader *loader, const char *name, Place place);
int media_decoration(Loader *loader, const char *name, Place place); /* a picture that no rule looks at */
int media_sound(Loader *loader, const char *folder, const char *name, Place place);

/* Those two may give a picture that has only its size so far. */
const Image *media_pixels(Loader *loader, int picture);

int media_add_picture(Loader *loader, Image image);
void media_load_stock(Loader *loader);

#endif

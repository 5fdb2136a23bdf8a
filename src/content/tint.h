/* Recolours a sprite, so that one picture can serve several kinds. */
#ifndef CONTENT_TINT_H
#define CONTENT_TINT_H

#include "content/loader.h"

/* Gives a new picture with the same light and shade: its mid tones are the tint, its shadows go towards black
 * and its highlights towards white. */
int tint_picture(Loader *loader, int picture, Colour tint, Place place);

/* The same, of any image that has its pixels. */
Image tint_image(Arena *arena, Image image, Colour tint);

#endif

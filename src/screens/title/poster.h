/* A small still picture of a level, for a menu. */
#ifndef SCREENS_TITLE_POSTER_H
#define SCREENS_TITLE_POSTER_H

#include "content/level.h"
#include "view/ui.h"

/* The view from the middle of the level, `shrink` times smaller each way. It has no pixels if the renderer
 * cannot draw it. */
Image poster_take(Arena *arena, const Level *level, const Ui *ui, int shrink);

/* As much of the picture's middle as fits in the box. */
void poster_draw(const Art *posters, int index, const Ui *ui, Box box);

#endif

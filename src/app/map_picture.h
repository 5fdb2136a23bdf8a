/* A picture of a whole level, with its actors, paths and a route through it. */
#ifndef APP_MAP_PICTURE_H
#define APP_MAP_PICTURE_H

#include "screens/stage/stage.h"

/* The part of the level that one picture can hold at this scale, from this column on. It warns if that is not
 * all. */
Box map_picture_area(const Level *level, int first_column, int scale, Diagnostics *diagnostics);

void map_picture_draw(const Stage *stage, const Ui *ui, Box area, bool with_hitboxes);

#endif

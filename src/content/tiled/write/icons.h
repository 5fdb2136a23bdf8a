/* The pictures that stand for things in Tiled. They are made from the level's own art, and the game never
 * draws them. */
#ifndef CONTENT_TILED_WRITE_ICONS_H
#define CONTENT_TILED_WRITE_ICONS_H

#include "content/level.h"

Image icon_of_kind(Arena *arena, const Level *level, const Kind *kind);
Image icon_of_wave(Arena *arena, const Level *level, int actor);
Image icon_of_cue(Arena *arena);
Image icon_of_checkpoint(Arena *arena, const Level *level);

/* A row of tiles: rock, breakable rock, and each of these fields. */
Image icon_of_terrain(Arena *arena, const Level *level, const int *fields, int field_count);

#endif

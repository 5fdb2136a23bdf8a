/* What is against the players just now, as reports and benchmarks count it. */
#ifndef GAME_CENSUS_H
#define GAME_CENSUS_H

#include "game/world.h"

/* All are of what is in view. */
typedef struct {
    int enemies, shots;
    bool has_boss;
} Census;

Census census_take(const World *world, const Level *level);

#endif

/* Hands on the level's actors, waves and cues as the view reaches them. */
#ifndef GAME_PLACEMENTS_H
#define GAME_PLACEMENTS_H

#include "game/step.h"

void release_placements(const Step *step);

/* Whether its turn has come, with the view's left edge here. */
bool placement_is_reached(const Step *step, int index, double view_x);

#endif

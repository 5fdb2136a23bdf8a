/* Moves the view: along the level unless a boss holds it, through the detours that cues ask for, and up and
 * down a tall map with the ships. */
#ifndef GAME_SCROLL_H
#define GAME_SCROLL_H

#include "game/detours.h"

/* Sets the Step's `scrolled`, so it comes first. */
void scroll_view(Step *step);

void scroll_after_ships(const Step *step);

/* How far a step of this length would move it. */
Vec2 scroll_motion(const World *world, const Level *level, double dt);

/* Puts the view here at once, with the ships in it. */
void scroll_jump(const Step *step, double x, double way);

#endif

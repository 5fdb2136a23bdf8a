/* Between a World and the profile's Progress, and what a ship starts a level with when nothing is carried in.
 */
#ifndef SCREENS_PLAY_SAVED_GAME_H
#define SCREENS_PLAY_SAVED_GAME_H

#include "content/mod.h"
#include "game/start.h"
#include "profile/progress.h"

/* To go on at the level of this name: with fresh ships and no score, or with all that this World has. */
Progress saved_game_fresh(const char *next_level, const World *world, const Level *level);
Progress saved_game_carrying(const char *next_level, const World *world, const Level *level);

/* The level that it goes on from, or NONE. */
int saved_game_level(const Progress *progress, const Mod *campaign);

/* Puts what was carried in the place of what `start` has. */
StartState saved_game_start(const Progress *progress, StartState start, const Level *level);

/* Gives fresh ships the power that one would have gathered by this level of a mod, unless it says itself. */
StartState start_with_usual_power(StartState start, const Level *level, int index, int level_count);

#endif

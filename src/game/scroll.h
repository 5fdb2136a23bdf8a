/* Moves the view: along the level unless a boss holds it, through the detours that cues ask for, and up and
 * down a tall map with the ships. */
#ifndef GAME_SCROLL_H
#define GAME_SCROLL_H

#include "content/track.h"
#include "game/step.h"

/* Sets the Step's `scrolled`, so it comes first. */
void scroll_view(Step *step);

void scroll_after_ships(const Step *step);

/* How far a step of this length would move it. */
Vec2 scroll_motion(const World *world, const Level *level, double dt);

/* The cue that has it stopped or turned just now, or NULL. */
const Kind *scroll_detour(const World *world, const Level *level);

static inline bool scroll_is_stopped(const World *world, const Level *level) {
    return scroll_detour(world, level) && vec2_length_squared(world->carry) == 0;
}

TrackPlace scroll_place(const World *world, const Level *level);

/* Whether this is the cue of a Leg that has another still before it. */
bool scroll_is_queued(const World *world, const Level *level, int placement);

/* A Leg takes its turn on the track. Any other detour interrupts that, and takes the place of the last such.
 */
void scroll_take_detour(World *world, const Level *level, int cue);

/* A stop with no end of its own also lasts while more enemies are coming. */
void scroll_end_detours(const Step *step, bool more_are_coming);

/* Puts the view here at once, with the ships in it. */
void scroll_jump(const Step *step, double x, double way);

#endif

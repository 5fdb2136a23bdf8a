/* The cues that stop the view or turn it, from when each begins until it is over. */
#ifndef GAME_DETOURS_H
#define GAME_DETOURS_H

#include "content/track.h"
#include "game/step.h"

/* The cue that has the view stopped or turned just now, or NULL. */
const Kind *detour_now(const World *world, const Level *level);

static inline bool detour_is_stop(const World *world, const Level *level) {
    return detour_now(world, level) && vec2_length_squared(world->carry) == 0;
}

TrackPlace detours_place(const World *world, const Level *level);

/* Whether this is the cue of a Leg that has another still before it. */
bool detour_is_queued(const World *world, const Level *level, int placement);

/* A Leg takes its turn on the track. Any other detour interrupts that, and takes the place of the last such.
 */
void detour_take(World *world, const Level *level, int cue);

/* A stop with no end of its own also lasts while more enemies are coming. */
void detours_end_when_over(const Step *step, bool more_are_coming);

/* How far the detour that is going on would move the view in a step of this length. */
Vec2 detour_motion(const World *world, const Level *level, double dt);

/* Adds to the time that it has lasted, if there is one. */
void detour_spend(World *world, const Level *level, double seconds);

void detours_start_at(World *world, const Level *level, TrackPlace place);

#endif

/* Sets off the level's actors, waves and cues as the view reaches them. */
#ifndef GAME_PLACEMENTS_H
#define GAME_PLACEMENTS_H

#include "game/step.h"

void release_placements(const Step *step);

/* For a World that starts part of the way along: what is in view appears, and earlier cues have had their
 * lasting effects, but earlier waves and hints are over. At the start, and while editing, those in view are
 * not. Bosses placed from `bosses_from` on are never over. */
void placements_catch_up(const Step *step, double bosses_from);

/* Where a wave's member starts, from the wave's own place at the view's right edge. `luck` is from -1 to 1.
 */
Vec2 formation_offset(const WaveKind *wave, int member, double luck);

#endif

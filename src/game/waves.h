/* Brings a wave in at the view's right edge. */
#ifndef GAME_WAVES_H
#define GAME_WAVES_H

#include "game/step.h"

void wave_launch(const Step *step, int placement_index);

/* Whether any of its members is still in play, or any enemy that came of one. */
bool wave_is_out(const Step *step, int placement_index);

/* Where a wave's member starts, from the wave's own place at the view's right edge. `luck` is from -1 to 1.
 */
Vec2 formation_offset(const WaveKind *wave, int member, double luck);

#endif

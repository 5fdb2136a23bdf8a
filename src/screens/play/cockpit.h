/* Joins keys, pads and the mouse to a Run's input queue, and the Run's blows to the pads' motors.
 *
 * When two play, the left paddle has the second set of keys (W and S) and the first pad; the right has the
 * first set (the arrows), the second pad and the mouse. */
#ifndef SCREENS_PLAY_COCKPIT_H
#define SCREENS_PLAY_COCKPIT_H

#include "screens/shell/shell.h"

bool cockpit_is_shared(const Run *run);

/* Unless `is_flying`, only releases get through; without them a key let go in a pause would stay held. */
void cockpit_handle(Run *run, const Shell *shell, const SDL_Event *event, bool is_flying, Ticks now);
void cockpit_handle_pad(Run *run, const Shell *shell, PadEvent event, bool is_flying, Ticks now);
void cockpit_let_go(Run *run, Ticks now);

/* As flight begins or goes on: presses all that is being held, but for the bomb, whose button is also a pad's
 * way back. */
void cockpit_take_hold(Run *run, const Shell *shell);

/* For the events of the Run's latest frame. */
void cockpit_rumble(const Run *run, const Shell *shell);

#endif

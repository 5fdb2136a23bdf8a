/* Turns keys, pads and the mouse into timed events in a Run's input queue.
 *
 * When two play, the first has the second set of keys (WASD, on the left of the keyboard) and the first pad;
 * the second has the first set (the arrows), the second pad and the mouse. */
#ifndef SCREENS_INPUT_INPUT_MAPPING_H
#define SCREENS_INPUT_INPUT_MAPPING_H

#include "platform/window.h"
#include "run/run.h"
#include "screens/input/devices.h"

typedef struct {
    Run *run;
    const Bindings *bindings;
    bool is_flying; /* otherwise only releases get through: without them a key let go in a pause would stay
                       held */
    Ticks now;
} InputMapping;

void input_map_event(const InputMapping *mapping, const Window *window, const SDL_Event *event);
void input_map_pad(const InputMapping *mapping, PadEvent event);
void input_let_go(const InputMapping *mapping);

/* As flight begins or goes on: presses all that is being held, but for the bomb, whose button is also a pad's
 * way back. */
void input_take_hold(const InputMapping *mapping, const Devices *devices);

#endif

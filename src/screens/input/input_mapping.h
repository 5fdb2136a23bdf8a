/* Turns keys, pads, the mouse and touches into timed events in a Run's input queue.
 *
 * When two play, the first has the second set of keys (WASD, on the left of the keyboard) and the first pad;
 * the second has the first set (the arrows), the second pad, the mouse and the touch screen.
 *
 * A paddle follows the mouse whenever that moves. A ship would be flown into rock by a nudge, so it follows
 * only for someone who has clicked in flight and has steered with nothing else. */
#ifndef SCREENS_INPUT_INPUT_MAPPING_H
#define SCREENS_INPUT_INPUT_MAPPING_H

#include "platform/window.h"
#include "run/run.h"
#include "screens/input/devices.h"
#include "screens/input/touch.h"

/* What has been seen of how people are playing. It lasts for a whole game. */
typedef struct {
    Device devices[PLAYER_COUNT];  /* that each is using, for hints and rumble */
    bool has_clicked, has_steered; /* the mouse's player: with the mouse, and with keys or a pad */
} InputUse;

typedef struct {
    Run *run;
    InputUse *use;
    const Bindings *bindings;
    bool is_flying; /* otherwise only releases get through: without them a key let go in a pause would stay
                       held */
    Ticks now;
} InputMapping;

/* Someone who plays alone has every device. */
static inline int input_player_of_pad(int pad, int player_count) {
    return pad % player_count;
}

/* A first guess, for a game that is beginning. */
InputUse input_use_at_start(const Devices *devices, int player_count);

/* Whether a press of this mouse button would do anything for a player just now. */
bool input_wants_click(const InputMapping *mapping, int button);

void input_map_event(const InputMapping *mapping, const Window *window, const SDL_Event *event);
void input_map_pad(const InputMapping *mapping, PadEvent event);
void input_map_touch(const InputMapping *mapping, Touch touch);
void input_let_go(const InputMapping *mapping);

/* As flight begins or goes on: presses all that is being held, but for the bomb, whose button is also a pad's
 * way back. */
void input_take_hold(const InputMapping *mapping, const Devices *devices);

#endif

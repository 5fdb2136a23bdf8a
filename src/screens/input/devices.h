/* What is being held on the keyboard, the mouse and the pads, and which of them was touched last. */
#ifndef SCREENS_INPUT_DEVICES_H
#define SCREENS_INPUT_DEVICES_H

#include "platform/mouse.h"
#include "platform/pads.h"
#include "profile/bindings.h"

typedef struct {
    Pads pads;
    Device last_used;
    bool has_touch_controls; /* without them, a finger is only a mouse */
    bool held_keys[SDL_NUM_SCANCODES];
    bool held_mouse_buttons[MOUSE_BUTTON_LIMIT];
    SDL_Scancode latest_key; /* to go down: typed text comes after its key, and does not say which that was */
} Devices;

/* It must hear every event from the keyboard and the mouse. */
void devices_track(Devices *devices, const SDL_Event *event);

#endif

#include "screens/input/devices.h"

void devices_track(Devices *devices, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        devices->held_keys[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
    if (event->type == SDL_KEYDOWN) {
        devices->last_used = DEVICE_KEYS;
        devices->latest_key = event->key.keysym.scancode;
    }
    if (event->type == SDL_MOUSEBUTTONDOWN)
        devices->last_used = devices->has_touch_controls && event->button.which == SDL_TOUCH_MOUSEID
                                 ? DEVICE_TOUCH
                                 : DEVICE_MOUSE;
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (is_click && event->button.button < MOUSE_BUTTON_LIMIT)
        devices->held_mouse_buttons[event->button.button] = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        memset(devices->held_keys, 0, sizeof devices->held_keys);
        memset(devices->held_mouse_buttons, 0, sizeof devices->held_mouse_buttons);
    }
}

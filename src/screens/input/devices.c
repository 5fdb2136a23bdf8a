#include "screens/input/devices.h"

void devices_track(Devices *devices, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        devices->held_keys[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
    if (event->type == SDL_KEYDOWN) {
        devices->last_used = USED_KEYS;
        devices->latest_key = event->key.keysym.scancode;
    }
    if (event->type == SDL_MOUSEBUTTONDOWN) devices->last_used = USED_MOUSE;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        memset(devices->held_keys, 0, sizeof devices->held_keys);
}

Device devices_in_hand(const Devices *devices) {
    return devices->last_used == USED_PAD ? DEVICE_PAD : DEVICE_KEYS;
}

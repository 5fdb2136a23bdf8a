/* The mouse's buttons, which SDL numbers from 1. */
#ifndef PLATFORM_MOUSE_H
#define PLATFORM_MOUSE_H

#include <SDL.h>

enum { MOUSE_BUTTON_LIMIT = SDL_BUTTON_X2 + 1 };

/* The name in a settings file, and the one on the screen. */
static inline const char *mouse_button_name(int button) {
    static const char *const names[MOUSE_BUTTON_LIMIT] = {NULL, "left", "middle", "right", "back", "forward"};
    return names[button];
}

static inline const char *mouse_button_label(int button) {
    static const char *const labels[MOUSE_BUTTON_LIMIT] = {
        "", "Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5"};
    return labels[button];
}

#endif

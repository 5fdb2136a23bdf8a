/* Which key does what. Keys are bound by their position, so WASD is a cross on every layout, and are named by
 * what the user's layout prints on them. */
#ifndef SCREENS_KEYS_H
#define SCREENS_KEYS_H

#include "run/input_queue.h"

#include <SDL.h>

/* False when the key steers nothing. Fills in all of the event but its time. */
bool keys_control(const SDL_KeyboardEvent *key, InputEvent *event);

/* False when the key sets no cap. */
bool keys_cap(SDL_Scancode key, int *cap);

/* SDL_SCANCODE_UNKNOWN when no key sets this cap. */
SDL_Scancode keys_for_cap(int cap);

typedef struct {
    char text[24];
} Label;

Label keys_label(SDL_Scancode key);
Label cap_label(int cap);

/* The key that an event presses, not counting the repeats of one that is held; else SDL_SCANCODE_UNKNOWN. */
SDL_Scancode keys_pressed(const SDL_Event *event);
SDL_Scancode keys_pressed_or_repeated(const SDL_Event *event);

#endif

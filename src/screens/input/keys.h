/* Which key does what. Keys are bound by their position, so WASD is a cross on every layout, and are named by
 * what the user's layout prints on them. */
#ifndef SCREENS_INPUT_KEYS_H
#define SCREENS_INPUT_KEYS_H

#include "profile/bindings.h"
#include "run/input_queue.h"
#include "timing/stepper.h"

#include <SDL.h>

/* False when the key steers nothing. Fills in all of the event but its time; its source is the key's set. */
bool keys_control(const Bindings *bindings, const SDL_KeyboardEvent *key, InputEvent *event);

/* Whether the player flies with this key, which then has no other job. */
bool keys_is_bound(const Bindings *bindings, SDL_Scancode key);

/* Whether this is a press with Ctrl, Alt or Cmd, and so is meant for the system. One of those that the player
 * flies with does not count, except before Tab. */
bool keys_is_shortcut(const Bindings *bindings, const SDL_Event *event);

/* The small letter that is pressed with Ctrl or Cmd, as the layout prints it if that is Latin; or 0. */
char keys_shortcut_letter(const SDL_Event *event);

bool keys_is_arrow(SDL_Scancode key);

/* Whether the key has a job everywhere, and so cannot be bound. */
bool keys_is_reserved(SDL_Scancode key);

/* False when the key sets no cap. */
bool keys_cap(SDL_Scancode key, int *cap);

/* SDL_SCANCODE_UNKNOWN when no key sets this cap. */
SDL_Scancode keys_for_cap(int cap);

/* What the M key goes on to. */
Motion keys_next_motion(Motion motion);

typedef struct {
    char text[24];
} Label;

Label keys_label(SDL_Scancode key);
Label keys_code_label(Device device, int code); /* "" when it is UNBOUND */
Label cap_label(int cap);

/* The key that an event presses, not counting the repeats of one that is held; else SDL_SCANCODE_UNKNOWN. */
SDL_Scancode keys_pressed(const SDL_Event *event);
SDL_Scancode keys_pressed_or_repeated(const SDL_Event *event);

/* Made up, for a pad or a click that stands in for a key. */
SDL_Event keys_event(SDL_Scancode key, bool down);

#endif

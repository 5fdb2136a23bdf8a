/* Everywhere but in flight, a pad stands in for the keyboard: its stick is the arrows, A is Enter and B is
 * Esc. So no menu or replay needs to know of pads. */
#ifndef SCREENS_INPUT_PAD_KEYS_H
#define SCREENS_INPUT_PAD_KEYS_H

#include "platform/pads.h"

typedef struct {
    SDL_Scancode leaning[PAD_COUNT]; /* the arrow that each stick is holding down */
    SDL_Scancode repeating;
    double next_repeat;
} PadKeys;

typedef enum {
    PAD_IN_MENU,
    PAD_IN_PAUSE,  /* where Start goes back, as it came */
    PAD_IN_FLIGHT, /* where only Start and Back are keys */
} PadContext;

typedef struct {
    SDL_Event items[2];
    int count;
} KeyEvents;

KeyEvents pad_keys_translate(PadKeys *keys, PadEvent event, PadContext context, double time);

/* Call every frame: an arrow that is held repeats, as a key would. */
KeyEvents pad_keys_repeat(PadKeys *keys, PadContext context, double time);

#endif

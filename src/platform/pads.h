/* Game pads, as they come and go. SDL's events are boiled down to buttons and one stick for each pad, with
 * the dead zone taken out and the triggers counted as buttons. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include "base/vec2.h"

#include <SDL.h>
#include <stdbool.h>

enum { PAD_COUNT = 4 };

/* These follow on from SDL's own buttons. */
enum { PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX, PAD_RIGHT_TRIGGER, PAD_BUTTON_COUNT };

typedef struct {
    SDL_GameController *handle; /* NULL in a free place */
    Vec2 leaning, stick;        /* with the dead zone, and without */
    bool held[PAD_BUTTON_COUNT];
} Pad;

/* A pad keeps its place until it is pulled out, so the other player's does not change sides. */
typedef struct {
    Pad items[PAD_COUNT];
    bool is_open;
} Pads;

typedef struct {
    enum { PAD_NOTHING, PAD_ADDED, PAD_REMOVED, PAD_BUTTON, PAD_STICK } kind;
    int pad;
    int button;
    bool down;
    Vec2 stick; /* from -1 to 1 each way */
} PadEvent;

/* Where the system has no pads to offer, there are simply none. */
void pads_open(Pads *pads);
void pads_close(Pads *pads);

/* `dead_zone` is the share of the stick's travel that counts as rest. */
PadEvent pads_handle(Pads *pads, const SDL_Event *event, double dead_zone);

bool pads_is_held(const Pads *pads, int button); /* on any of them */
void pads_rumble(const Pads *pads, int pad, double strength, double seconds);

/* The name in a settings file, or NULL; and what is printed on the button, on a pad with Xbox's letters. */
const char *pad_button_name(int button);
const char *pad_button_label(int button);

#endif

/* A lab's own keys. It hears only keys, and lists them here with a pad's button for each. So the line of keys
 * at its foot can name either, and can be clicked. */
#ifndef SCREENS_LABS_COMMON_LAB_KEYS_H
#define SCREENS_LABS_COMMON_LAB_KEYS_H

#include "screens/input/keys.h"
#include "screens/shell/shell.h"

#define LAB_BUTTON(name) SDL_CONTROLLER_BUTTON_##name

typedef struct {
    SDL_Scancode key; /* SDL_SCANCODE_UNKNOWN for a remark, which may have keys in brackets */
    int button;       /* or UNBOUND, where a pad presses that key anyway */
    char does[40];    /* "" keeps it out of the line */
} LabKey;

enum { LAB_KEY_LIMIT = 10 };

typedef struct {
    LabKey items[LAB_KEY_LIMIT];
    int count;
} LabKeys;

void lab_keys_add(LabKeys *keys, SDL_Scancode key, int button, const char *does);
void lab_keys_remark(LabKeys *keys, const char *remark);

/* SDL_SCANCODE_UNKNOWN when the button is not listed. */
SDL_Scancode lab_keys_find_button(const LabKeys *keys, int button);

/* The key's name or the button's, whichever the player has in hand. */
Label lab_keys_label(Device device, SDL_Scancode key, int button);

#endif

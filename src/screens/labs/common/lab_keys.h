/* A lab's keys. It hears only keys, and lists them here with a pad's button for each. So its foot and its
 * help can name either, and the foot can be clicked. */
#ifndef SCREENS_LABS_COMMON_LAB_KEYS_H
#define SCREENS_LABS_COMMON_LAB_KEYS_H

#include "screens/input/keys.h"
#include "screens/shell/shell.h"

#define LAB_BUTTON(name) SDL_CONTROLLER_BUTTON_##name

typedef struct {
    SDL_Scancode key; /* SDL_SCANCODE_UNKNOWN where there are `caps` */
    int button;       /* or UNBOUND */
    const char *does; /* a word or two for the foot; NULL keeps it out */
    const char *help; /* a line for F1 */
    const char *caps; /* in place of one key: several in brackets, or words */
    bool is_common;   /* every lab has it */
    bool is_on_strip; /* and not in the line above that */
} LabKey;

enum { LAB_KEY_LIMIT = 18 };

typedef struct {
    LabKey items[LAB_KEY_LIMIT];
    int count;
} LabKeys;

void lab_keys_add(LabKeys *keys, LabKey key);
void lab_keys_add_caps(LabKeys *keys, const char *caps, const char *does, const char *help);

/* SDL_SCANCODE_UNKNOWN when the button is not listed. */
SDL_Scancode lab_keys_find_button(const LabKeys *keys, int button);

typedef struct {
    char text[48];
} KeyCaps;

/* For ui_key_line: the key or the button, whichever the player has in hand. */
KeyCaps lab_key_caps(LabKey key, Device device);

#endif

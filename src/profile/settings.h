/* What the player has chosen in the options. Each Setting is a small whole number, so one table can read,
 * write and step them all. */
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H

#include "profile/bindings.h"
#include "profile/store.h"

typedef enum {
    SETTING_DIFFICULTY, /* a Difficulty */
    SETTING_SPEED,      /* in percent, as are the volumes and the dead zone */
    SETTING_AUTOFIRE,
    SETTING_AUTO_GUARD,
    SETTING_EFFECTS,
    SETTING_MUSIC,
    SETTING_MUTE,
    SETTING_FULLSCREEN,
    SETTING_PICTURE, /* a PictureStyle */
    SETTING_CAP,     /* a place in the list: vsync 30 60 120 144 240 off */
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_RUMBLE,
    SETTING_DEAD_ZONE,
} Setting;

enum { SETTING_COUNT = SETTING_DEAD_ZONE + 1 };

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
    char ship[WORD_LIMIT]; /* "" for each level's own */
} Settings;

extern const StoreForm SETTINGS_FORM;

Settings settings_usual(void);
const Field *setting_field(Setting setting);

#endif

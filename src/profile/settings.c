#include "profile/settings.h"

#include "profile/bindings_file.h"

#define AT(setting) (sizeof(int) * SETTING_##setting)
#define SWITCH(setting, name) [SETTING_##setting] = {name, FIELD_CHOICE, AT(setting), 0, 1, "off on"}
#define PERCENT(setting, name, low, high)                                                                    \
    [SETTING_##setting] = {name, FIELD_INT, AT(setting), low, high, NULL}

static const Field FIELDS[SETTING_COUNT + 2] = {
    [SETTING_DIFFICULTY] = DIFFICULTY_FIELD(AT(DIFFICULTY)),
    PERCENT(SPEED, "speed", 50, 100),
    SWITCH(AUTOFIRE, "autofire"),
    SWITCH(AUTO_GUARD, "auto_guard"),
    PERCENT(EFFECTS, "effects", 0, 100),
    PERCENT(MUSIC, "music", 0, 100),
    SWITCH(MUTE, "mute"),
    SWITCH(FULLSCREEN, "fullscreen"),
    [SETTING_PICTURE] = {"picture", FIELD_CHOICE, AT(PICTURE), 0, 2, "auto smooth chunky"},
    [SETTING_CAP] = {"fps", FIELD_CHOICE, AT(CAP), 0, 6, "vsync 30 60 120 144 240 off"},
    SWITCH(SHAKE, "shake"),
    SWITCH(FLASHES, "flashes"),
    SWITCH(RUMBLE, "rumble"),
    PERCENT(DEAD_ZONE, "dead_zone", 5, 50),
    [SETTING_COUNT] = {"ship", FIELD_TEXT, offsetof(Settings, ship), .high = WORD_LIMIT - 1},
};

Settings settings_usual(void) {
    return (Settings){{[SETTING_SPEED] = 100,
                       [SETTING_EFFECTS] = 100,
                       [SETTING_MUSIC] = 100,
                       [SETTING_SHAKE] = true,
                       [SETTING_FLASHES] = true,
                       [SETTING_RUMBLE] = true,
                       [SETTING_DEAD_ZONE] = 20},
                      bindings_usual(),
                      ""};
}

const Field *setting_field(Setting setting) {
    return &FIELDS[setting];
}

static void clear_settings(void *value) {
    *(Settings *)value = settings_usual();
}

static void read_settings(void *value, const Document *document, Diagnostics *diagnostics) {
    Settings *settings = value;
    fields_read(FIELDS, settings, document_find(document, "settings"), diagnostics);
    bindings_read(&settings->bindings, document, diagnostics);
}

static void write_settings(const void *value, Draft *draft) {
    const Settings *settings = value;
    fields_write(FIELDS, settings, draft);
    bindings_write(&settings->bindings, draft);
}

const StoreForm SETTINGS_FORM = {"settings.ini", "settings", clear_settings, read_settings, write_settings};

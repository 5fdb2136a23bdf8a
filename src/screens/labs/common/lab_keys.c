#include "screens/labs/common/lab_keys.h"

#include <assert.h>

void lab_keys_add(LabKeys *keys, LabKey key) {
    assert(keys->count < LAB_KEY_LIMIT);
    keys->items[keys->count++] = key;
}

void lab_keys_add_caps(LabKeys *keys, const char *caps, const char *does, const char *help) {
    lab_keys_add(keys, (LabKey){.button = UNBOUND, .does = does, .help = help, .caps = caps});
}

SDL_Scancode lab_keys_find_button(const LabKeys *keys, int button) {
    for (int i = 0; i < keys->count; i++)
        if (keys->items[i].button == button) return keys->items[i].key;
    return SDL_SCANCODE_UNKNOWN;
}

KeyCaps lab_key_caps(LabKey key, Device device) {
    KeyCaps caps;
    bool is_button = device == DEVICE_PAD && key.button != UNBOUND;
    if (key.caps)
        snprintf(caps.text, sizeof caps.text, "%s", key.caps);
    else
        snprintf(caps.text, sizeof caps.text, "[%s]",
                 (is_button ? keys_code_label(DEVICE_PAD, key.button) : keys_label(key.key)).text);
    return caps;
}

#include "screens/labs/common/lab_keys.h"

#include <assert.h>

void lab_keys_add(LabKeys *keys, SDL_Scancode key, int button, const char *does) {
    assert(keys->count < LAB_KEY_LIMIT);
    LabKey *item = &keys->items[keys->count++];
    *item = (LabKey){key, .button = button};
    SDL_utf8strlcpy(item->does, does, sizeof item->does);
}

void lab_keys_remark(LabKeys *keys, const char *remark) {
    lab_keys_add(keys, SDL_SCANCODE_UNKNOWN, UNBOUND, remark);
}

SDL_Scancode lab_keys_find_button(const LabKeys *keys, int button) {
    for (int i = 0; i < keys->count; i++)
        if (keys->items[i].button == button) return keys->items[i].key;
    return SDL_SCANCODE_UNKNOWN;
}

Label lab_keys_label(Device device, SDL_Scancode key, int button) {
    if (device == DEVICE_PAD && button != UNBOUND) return keys_code_label(DEVICE_PAD, button);
    return keys_label(key);
}

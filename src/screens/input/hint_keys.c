#include "screens/input/hint_keys.h"

#include "screens/input/keys.h"

typedef struct {
    const char *name;
    SDL_Scancode key;
    Action action;
} HintedKey;

static const HintedKey HINTED_KEYS[] = {
    {"↑", SDL_SCANCODE_UP, ACTION_UP},          {"↓", SDL_SCANCODE_DOWN, ACTION_DOWN},
    {"←", SDL_SCANCODE_LEFT, ACTION_LEFT},      {"→", SDL_SCANCODE_RIGHT, ACTION_RIGHT},
    {"Space", SDL_SCANCODE_SPACE, ACTION_FIRE}, {"Z", SDL_SCANCODE_Z, ACTION_FIRE},
    {"X", SDL_SCANCODE_X, ACTION_BOMB},         {"Shift", SDL_SCANCODE_LSHIFT, ACTION_SLOW},
    {"F", SDL_SCANCODE_F, ACTION_GUARD}};

static Label label_for(const Bindings *bindings, HintedKey hinted, Device device, int player,
                       int player_count) {
    static const Label touches[ACTION_COUNT] = {[ACTION_LEFT] = {"Drag"},
                                                [ACTION_FIRE] = {"Screen"},
                                                [ACTION_BOMB] = {"Bomb"},
                                                [ACTION_GUARD] = {"Guard"}};
    if (device == DEVICE_TOUCH) return touches[hinted.action];
    /* What the mouse has no button for is done with the other hand. */
    if (device == DEVICE_MOUSE && bindings_first(bindings, device, hinted.action) == UNBOUND)
        device = DEVICE_KEYS;
    const int *codes = bindings->codes[device][hinted.action];
    int code = bindings_first(bindings, device, hinted.action);
    if (device == DEVICE_KEYS && player_count > 1)
        code = codes[set_of_player(player)];
    else if (device == DEVICE_KEYS && codes[1] == (int)hinted.key)
        code = codes[1];
    return code == UNBOUND ? (Label){"none"} : keys_code_label(device, code);
}

KeyNames hint_keys(const Bindings *bindings, const Device *devices, int player_count) {
    KeyNames names = {.count = COUNT_OF(HINTED_KEYS), .has_no_others = devices[0] == DEVICE_TOUCH};
    int last = player_count - 1;
    for (int i = 0; i < names.count; i++) {
        Label first = label_for(bindings, HINTED_KEYS[i], devices[0], 0, player_count);
        Label second = label_for(bindings, HINTED_KEYS[i], devices[last], last, player_count);
        names.items[i].usual = HINTED_KEYS[i].name;
        if (strcmp(first.text, second.text) == 0 || !*second.text)
            snprintf(names.items[i].shown, sizeof names.items[i].shown, "%s", first.text);
        else
            snprintf(names.items[i].shown, sizeof names.items[i].shown, "%.11s/%.11s", first.text,
                     second.text);
    }
    return names;
}

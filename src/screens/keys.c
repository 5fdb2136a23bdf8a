#include "screens/keys.h"

#include "base/scalar.h"
#include "timing/pacer.h"

static const struct {
    SDL_Scancode key;
    Control control;
} BINDINGS[] = {
    {SDL_SCANCODE_UP, CONTROL_UP},       {SDL_SCANCODE_W, CONTROL_UP},
    {SDL_SCANCODE_DOWN, CONTROL_DOWN},   {SDL_SCANCODE_S, CONTROL_DOWN},
    {SDL_SCANCODE_LEFT, CONTROL_LEFT},   {SDL_SCANCODE_A, CONTROL_LEFT},
    {SDL_SCANCODE_RIGHT, CONTROL_RIGHT}, {SDL_SCANCODE_D, CONTROL_RIGHT},
    {SDL_SCANCODE_Z, CONTROL_FIRE},      {SDL_SCANCODE_SPACE, CONTROL_FIRE},
    {SDL_SCANCODE_X, CONTROL_BOMB},      {SDL_SCANCODE_LSHIFT, CONTROL_SLOW},
    {SDL_SCANCODE_RSHIFT, CONTROL_SLOW},
};

/* For the keys 1 to 9 and then 0, whose scancodes are in that order. */
static const int CAPS[] = {5, 10, 15, 30, 60, 120, 144, 240, CAP_OFF, CAP_VSYNC};

bool keys_control(const SDL_KeyboardEvent *key, InputEvent *event) {
    for (int i = 0; i < COUNT_OF(BINDINGS) && !key->repeat; i++) {
        if (BINDINGS[i].key != key->keysym.scancode) continue;
        *event = (InputEvent){.control = BINDINGS[i].control, .source = i, .down = key->state == SDL_PRESSED};
        return true;
    }
    return false;
}

bool keys_cap(SDL_Scancode key, int *cap) {
    if (key < SDL_SCANCODE_1 || key > SDL_SCANCODE_0) return false;
    *cap = CAPS[key - SDL_SCANCODE_1];
    return true;
}

SDL_Scancode keys_for_cap(int cap) {
    for (int i = 0; i < COUNT_OF(CAPS); i++)
        if (CAPS[i] == cap) return (SDL_Scancode)(SDL_SCANCODE_1 + i);
    return SDL_SCANCODE_UNKNOWN;
}

/* The number row has its digits printed on it even where, as on AZERTY, they need Shift. */
Label keys_label(SDL_Scancode key) {
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    int cap;
    Label label;
    snprintf(label.text, sizeof label.text, "%s",
             *name && !keys_cap(key, &cap) ? name : SDL_GetScancodeName(key));
    return label;
}

Label cap_label(int cap) {
    Label label;
    if (cap > 0)
        snprintf(label.text, sizeof label.text, "%d", cap);
    else
        snprintf(label.text, sizeof label.text, "%s", cap == CAP_OFF ? "off" : "vsync");
    return label;
}

SDL_Scancode keys_pressed_or_repeated(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) return SDL_SCANCODE_UNKNOWN;
    return event->key.keysym.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN
                                                               : event->key.keysym.scancode;
}

SDL_Scancode keys_pressed(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN && event->key.repeat ? SDL_SCANCODE_UNKNOWN
                                                           : keys_pressed_or_repeated(event);
}

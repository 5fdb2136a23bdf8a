#include "screens/input/keys.h"

#include "base/scalar.h"
#include "platform/mouse.h"
#include "platform/pads.h"
#include "timing/pacer.h"

_Static_assert((int)ACTION_UP == CONTROL_UP && (int)ACTION_GUARD == CONTROL_GUARD,
               "an Action is the Control of its name");

/* For the number keys from left to right, which is the order of their scancodes. */
static const int CAPS[] = {5, 10, 15, 30, 60, 120, 144, 240, CAP_OFF, CAP_VSYNC};

bool keys_control(const Bindings *bindings, const SDL_KeyboardEvent *key, InputEvent *event) {
    Slot slot;
    if (key->repeat || !bindings_find(bindings, DEVICE_KEYS, (int)key->keysym.scancode, &slot)) return false;
    *event =
        (InputEvent){.control = (Control)slot.action, .source = slot.set, .down = key->state == SDL_PRESSED};
    return true;
}

bool keys_is_bound(const Bindings *bindings, SDL_Scancode key) {
    return bindings_find(bindings, DEVICE_KEYS, (int)key, &(Slot){0});
}

bool keys_is_shortcut(const Bindings *bindings, const SDL_Event *event) {
    static const int modifiers[][2] = {{SDL_SCANCODE_LCTRL, KMOD_LCTRL}, {SDL_SCANCODE_RCTRL, KMOD_RCTRL},
                                       {SDL_SCANCODE_LALT, KMOD_LALT},   {SDL_SCANCODE_RALT, KMOD_RALT},
                                       {SDL_SCANCODE_LGUI, KMOD_LGUI},   {SDL_SCANCODE_RGUI, KMOD_RGUI}};
    for (int i = 0; i < COUNT_OF(modifiers) && event->type == SDL_KEYDOWN; i++) {
        SDL_Scancode modifier = (SDL_Scancode)modifiers[i][0];
        SDL_Keysym key = event->key.keysym;
        if (key.mod & modifiers[i][1] && key.scancode != modifier &&
            (key.scancode == SDL_SCANCODE_TAB || !keys_is_bound(bindings, modifier)))
            return true;
    }
    return false;
}

char keys_shortcut_letter(const SDL_Event *event) {
    SDL_Keysym key = event->key.keysym;
    if (event->type != SDL_KEYDOWN || !(key.mod & (KMOD_CTRL | KMOD_GUI)) || key.mod & KMOD_ALT) return 0;
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) return (char)key.sym;
    return (char)(key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
                      ? 'a' + (int)(key.scancode - SDL_SCANCODE_A)
                      : 0);
}

bool keys_is_arrow(SDL_Scancode key) {
    return key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP;
}

bool keys_is_reserved(SDL_Scancode key) {
    int cap;
    return keys_cap(key, &cap) || key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_F1 ||
           key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_TAB || key == SDL_SCANCODE_H ||
           key == SDL_SCANCODE_BACKSPACE;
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

Motion keys_next_motion(Motion motion) {
    static const Motion next[] = {
        [MOTION_FIXED] = MOTION_FRAME, [MOTION_FRAME] = MOTION_DELTA, [MOTION_DELTA] = MOTION_FIXED};
    return next[motion];
}

/* The number row has its digits printed on it even where, as on AZERTY, they need Shift. */
static const char *printed_name(SDL_Scancode key) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (keys_is_arrow(key)) return arrows[key - SDL_SCANCODE_RIGHT];
    if (key == SDL_SCANCODE_RETURN) return "Enter";
    if (key == SDL_SCANCODE_ESCAPE) return "Esc";
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    int cap;
    return *name && !keys_cap(key, &cap) ? name : SDL_GetScancodeName(key);
}

Label keys_label(SDL_Scancode key) {
    Label label;
    snprintf(label.text, sizeof label.text, "%s", printed_name(key));
    return label;
}

Label keys_code_label(Device device, int code) {
    if (code == UNBOUND) return (Label){""};
    Label label = device == DEVICE_KEYS ? keys_label((SDL_Scancode)code) : (Label){""};
    if (device == DEVICE_PAD) snprintf(label.text, sizeof label.text, "%s", pad_button_label(code));
    if (device == DEVICE_MOUSE) snprintf(label.text, sizeof label.text, "%s", mouse_button_label(code));
    if (!*label.text) snprintf(label.text, sizeof label.text, "Key %d", code);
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

SDL_Event keys_event(SDL_Scancode key, bool down) {
    return (SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};
}

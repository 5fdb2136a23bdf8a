#include "profile/bindings.h"

#include "base/scalar.h"
#include "platform/pads.h"

#define KEY(name) SDL_SCANCODE_##name
#define KEYS(first, second)                                                                                  \
    { SDL_SCANCODE_##first, SDL_SCANCODE_##second }
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

enum { SLOTS = ACTION_COUNT * SET_COUNT };

bool slot_exists(Slot slot) {
    return slot.device != DEVICE_MOUSE || (slot.action >= ACTION_FIRE && slot.set == 0);
}

Bindings bindings_usual(void) {
    Bindings usual = {{[DEVICE_KEYS] = {KEYS(UP, W), KEYS(DOWN, S), KEYS(LEFT, A), KEYS(RIGHT, D),
                                        KEYS(SPACE, Z), KEYS(B, X), KEYS(RSHIFT, LSHIFT), KEYS(N, F)},
                       [DEVICE_PAD] = {{BUTTON(DPAD_UP), UNBOUND},
                                       {BUTTON(DPAD_DOWN), UNBOUND},
                                       {BUTTON(DPAD_LEFT), UNBOUND},
                                       {BUTTON(DPAD_RIGHT), UNBOUND},
                                       {BUTTON(A), PAD_RIGHT_TRIGGER},
                                       {BUTTON(B), BUTTON(RIGHTSHOULDER)},
                                       {BUTTON(X), PAD_LEFT_TRIGGER},
                                       {BUTTON(Y), BUTTON(LEFTSHOULDER)}}}};
    for (int i = 0; i < SLOTS; i++)
        usual.codes[DEVICE_MOUSE][i / SET_COUNT][i % SET_COUNT] = UNBOUND;
    usual.codes[DEVICE_MOUSE][ACTION_FIRE][0] = SDL_BUTTON_LEFT;
    usual.codes[DEVICE_MOUSE][ACTION_GUARD][0] = SDL_BUTTON_RIGHT;
    return usual;
}

bool bindings_find(const Bindings *bindings, Device device, int code, Slot *slot) {
    for (int i = 0; i < SLOTS && code != UNBOUND; i++) {
        *slot = (Slot){device, (Action)(i / SET_COUNT), i % SET_COUNT};
        if (bindings->codes[device][slot->action][slot->set] == code) return true;
    }
    return false;
}

int bindings_first(const Bindings *bindings, Device device, Action action) {
    const int *codes = bindings->codes[device][action];
    return codes[0] != UNBOUND ? codes[0] : codes[1];
}

bool bindings_put(Bindings *bindings, Slot slot, int code) {
    Bindings changed = *bindings;
    int *wanted = &changed.codes[slot.device][slot.action][slot.set];
    Slot holder;
    if (bindings_find(bindings, slot.device, code, &holder))
        changed.codes[holder.device][holder.action][holder.set] = *wanted;
    *wanted = code;
    for (Action action = ACTION_UP; action <= ACTION_GUARD && slot.device != DEVICE_MOUSE; action++)
        if (bindings_first(&changed, slot.device, action) == UNBOUND &&
            bindings_first(bindings, slot.device, action) != UNBOUND)
            return false;
    *bindings = changed;
    return true;
}

static bool is_free(const Bindings *bindings, Device device, int code) {
    return !bindings_find(bindings, device, code, &(Slot){0});
}

/* UNBOUND if all are taken. The search goes round from `first`. */
static int first_free(const Bindings *bindings, Device device, const int *codes, int count, int first) {
    for (int i = 0; i < count; i++)
        if (is_free(bindings, device, codes[(first + i) % count])) return codes[(first + i) % count];
    return UNBOUND;
}

/* None of these has another job. There are as many keys as slots, so one is always free; they run from left
 * to right, and each set looks first near its own. */
static int spare_code(const Bindings *bindings, Slot slot) {
    static const int keys[SLOTS] = {
        KEY(F),     KEY(G),     KEY(T), KEY(Y),         KEY(B),          KEY(N),           KEY(L),
        KEY(O),     KEY(I),     KEY(U), KEY(SEMICOLON), KEY(APOSTROPHE), KEY(LEFTBRACKET), KEY(RIGHTBRACKET),
        KEY(MINUS), KEY(EQUALS)};
    static const int pad_buttons[] = {
        BUTTON(Y),          BUTTON(LEFTSHOULDER),  BUTTON(X),        BUTTON(B),
        BUTTON(A),          BUTTON(RIGHTSHOULDER), PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,
        BUTTON(RIGHTSTICK), BUTTON(LEFTSTICK),     BUTTON(DPAD_UP),  BUTTON(DPAD_DOWN),
        BUTTON(DPAD_LEFT),  BUTTON(DPAD_RIGHT)};
    static const int mouse_buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_X1, SDL_BUTTON_X2};
    enum { FIRST_NEAR_ARROWS = 4 };
    switch (slot.device) {
    case DEVICE_KEYS:
        return first_free(bindings, slot.device, keys, SLOTS, slot.set == 0 ? FIRST_NEAR_ARROWS : 0);
    case DEVICE_PAD: return first_free(bindings, slot.device, pad_buttons, COUNT_OF(pad_buttons), 0);
    case DEVICE_MOUSE: return first_free(bindings, slot.device, mouse_buttons, COUNT_OF(mouse_buttons), 0);
    case DEVICE_TOUCH: break;
    }
    return UNBOUND;
}

/* In two passes, so that no slot takes as a spare what another would usually have. */
void bindings_fill(Bindings *bindings, const Slot *slots, int count) {
    const Bindings usual = bindings_usual();
    for (const Slot *slot = slots; slot < slots + count; slot++) {
        int code = usual.codes[slot->device][slot->action][slot->set];
        if (is_free(bindings, slot->device, code))
            bindings->codes[slot->device][slot->action][slot->set] = code;
    }
    for (const Slot *slot = slots; slot < slots + count; slot++) {
        int *code = &bindings->codes[slot->device][slot->action][slot->set];
        if (*code == UNBOUND && usual.codes[slot->device][slot->action][slot->set] != UNBOUND)
            *code = spare_code(bindings, *slot);
    }
}

#include "profile/bindings.h"

#include "platform/pads.h"

#define KEYS(first, second)                                                                                  \
    { SDL_SCANCODE_##first, SDL_SCANCODE_##second }
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

enum { SLOTS = ACTION_COUNT * SET_COUNT };

static const char *const SECTIONS[DEVICE_COUNT] = {"keys", "pad"};
static const char *const SLOT_NAMES[SLOTS] = {"up",     "up_2",   "down",    "down_2", "left",
                                              "left_2", "right",  "right_2", "fire",   "fire_2",
                                              "bomb",   "bomb_2", "slow",    "slow_2"};

/* One device's codes as a file has them. */
typedef struct {
    char slots[SLOTS][WORD_LIMIT];
} Names;

Bindings bindings_usual(void) {
    return (Bindings){{[DEVICE_KEYS] = {KEYS(UP, W),
                                        KEYS(DOWN, S),
                                        KEYS(LEFT, A),
                                        KEYS(RIGHT, D),
                                        KEYS(SPACE, Z),
                                        {UNBOUND, SDL_SCANCODE_X},
                                        KEYS(RSHIFT, LSHIFT)},
                       [DEVICE_PAD] = {{BUTTON(DPAD_UP), UNBOUND},
                                       {BUTTON(DPAD_DOWN), UNBOUND},
                                       {BUTTON(DPAD_LEFT), UNBOUND},
                                       {BUTTON(DPAD_RIGHT), UNBOUND},
                                       {BUTTON(A), PAD_RIGHT_TRIGGER},
                                       {BUTTON(B), BUTTON(RIGHTSHOULDER)},
                                       {BUTTON(X), PAD_LEFT_TRIGGER}}}};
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
    for (Action action = ACTION_UP; action <= ACTION_SLOW; action++)
        if (bindings_first(&changed, slot.device, action) == UNBOUND &&
            bindings_first(bindings, slot.device, action) != UNBOUND)
            return false;
    *bindings = changed;
    return true;
}

/* A key has the name of its place on a US keyboard. A few have none, or share one, and go by number. */
static void name_code(Device device, int code, char name[WORD_LIMIT]) {
    const char *known = code == UNBOUND        ? "none"
                        : device == DEVICE_PAD ? pad_button_name(code)
                                               : SDL_GetScancodeName((SDL_Scancode)code);
    bool is_clear = known && (device == DEVICE_PAD || code == UNBOUND ||
                              (*known && (int)SDL_GetScancodeFromName(known) == code));
    if (is_clear)
        snprintf(name, WORD_LIMIT, "%s", known);
    else
        snprintf(name, WORD_LIMIT, "code %d", code);
}

static bool find_code(Device device, const char *name, int *code) {
    for (*code = UNBOUND; *code < (device == DEVICE_PAD ? PAD_BUTTON_COUNT : SDL_NUM_SCANCODES); ++*code) {
        char candidate[WORD_LIMIT];
        name_code(device, *code, candidate);
        if (SDL_strcasecmp(name, candidate) == 0) return true;
    }
    return false;
}

/* Gives the names, and the table that reads and writes them. */
static Names name_codes(const Bindings *bindings, Device device, Field fields[SLOTS + 1]) {
    Names names;
    for (int i = 0; i < SLOTS; i++) {
        name_code(device, bindings->codes[device][i / SET_COUNT][i % SET_COUNT], names.slots[i]);
        fields[i] = (Field){SLOT_NAMES[i], FIELD_TEXT, (size_t)i * WORD_LIMIT, .high = WORD_LIMIT - 1};
    }
    fields[SLOTS] = (Field){0};
    return names;
}

void bindings_read(Bindings *bindings, const Document *document, Diagnostics *diagnostics) {
    for (Device device = DEVICE_KEYS; device <= DEVICE_PAD; device++) {
        const Section *section = document_find(document, SECTIONS[device]);
        if (!section) continue;
        Field fields[SLOTS + 1];
        Names names = name_codes(bindings, device, fields);
        fields_read(fields, &names, section, diagnostics);
        for (int i = 0; i < SLOTS; i++)
            if (!find_code(device, names.slots[i], &bindings->codes[device][i / SET_COUNT][i % SET_COUNT]))
                diagnostics_error(diagnostics, section->place, "%s: there is no key or button '%s'",
                                  SLOT_NAMES[i], names.slots[i]);
    }
}

void bindings_write(const Bindings *bindings, Draft *draft) {
    for (Device device = DEVICE_KEYS; device <= DEVICE_PAD; device++) {
        Field fields[SLOTS + 1];
        Names names = name_codes(bindings, device, fields);
        draft_add(draft, "\n[%s]\n", SECTIONS[device]);
        fields_write(fields, &names, draft);
    }
}

#include "profile/bindings_file.h"

#include "platform/mouse.h"
#include "platform/pads.h"

/* No line of a file can give this as a name. */
#define LEFT_OUT "\n"

enum { SLOTS = ACTION_COUNT * SET_COUNT };

static const char *const SECTIONS[DEVICE_COUNT] = {"keys", "pad", "mouse"};
static const int CODE_LIMITS[DEVICE_COUNT] = {SDL_NUM_SCANCODES, PAD_BUTTON_COUNT, MOUSE_BUTTON_LIMIT};
static const char *const SLOT_NAMES[SLOTS] = {"up",    "up_2",    "down",  "down_2", "left", "left_2",
                                              "right", "right_2", "fire",  "fire_2", "bomb", "bomb_2",
                                              "slow",  "slow_2",  "guard", "guard_2"};

/* One device's codes as a file has them. */
typedef struct {
    char slots[SLOTS][WORD_LIMIT];
} Names;

static Slot slot_at(Device device, int index) {
    return (Slot){device, (Action)(index / SET_COUNT), index % SET_COUNT};
}

/* The table that reads and writes a device's Names. */
static void list_fields(Device device, Field fields[SLOTS + 1]) {
    for (int i = 0; i < SLOTS; i++)
        if (slot_exists(slot_at(device, i)))
            *fields++ = (Field){SLOT_NAMES[i], FIELD_TEXT, (size_t)i * WORD_LIMIT, .high = WORD_LIMIT - 1};
    *fields = (Field){0};
}

/* A key has the name of its place on a US keyboard. A few have none, or share one, and give NULL. */
static const char *known_name(Device device, int code) {
    if (code == UNBOUND) return "none";
    if (device == DEVICE_PAD) return pad_button_name(code);
    if (device == DEVICE_MOUSE) return mouse_button_name(code);
    const char *name = SDL_GetScancodeName((SDL_Scancode)code);
    return *name && (int)SDL_GetScancodeFromName(name) == code ? name : NULL;
}

static void name_code(Device device, int code, char name[WORD_LIMIT]) {
    const char *known = known_name(device, code);
    if (known)
        snprintf(name, WORD_LIMIT, "%s", known);
    else
        snprintf(name, WORD_LIMIT, "code %d", code);
}

static bool find_code(Device device, const char *name, int *code) {
    for (int candidate = UNBOUND; candidate < CODE_LIMITS[device]; candidate++) {
        char text[WORD_LIMIT];
        name_code(device, candidate, text);
        if (SDL_strcasecmp(name, text) != 0) continue;
        *code = candidate;
        return true;
    }
    return false;
}

static bool is_left_out(const Names *names, int index) {
    return strcmp(names->slots[index], LEFT_OUT) == 0;
}

/* A file with no guard is also from before co-op, when one bomb key was enough and the other was saved as
 * none. */
static bool lacks_bomb_key(const Names *names, Slot slot) {
    return slot.device == DEVICE_KEYS && slot.action == ACTION_BOMB &&
           is_left_out(names, ACTION_GUARD * SET_COUNT);
}

static void read_device(Bindings *bindings, Device device, const Section *section, Diagnostics *diagnostics) {
    Field fields[SLOTS + 1];
    Names names;
    list_fields(device, fields);
    for (int i = 0; i < SLOTS; i++)
        memcpy(names.slots[i], LEFT_OUT, sizeof LEFT_OUT);
    if (section) fields_read(fields, &names, section, diagnostics);

    Slot to_fill[SLOTS];
    int count = 0;
    for (int i = 0; i < SLOTS; i++) {
        Slot slot = slot_at(device, i);
        int *code = &bindings->codes[device][slot.action][slot.set];
        *code = UNBOUND;
        if (section && !is_left_out(&names, i) && !find_code(device, names.slots[i], code))
            diagnostics_error(diagnostics, section->place, "%s: there is no key or button '%s'",
                              SLOT_NAMES[i], names.slots[i]);
        if (*code == UNBOUND && (is_left_out(&names, i) || lacks_bomb_key(&names, slot)))
            to_fill[count++] = slot;
    }
    bindings_fill(bindings, to_fill, count);
}

void bindings_read(Bindings *bindings, const Document *document, Diagnostics *diagnostics) {
    for (Device device = DEVICE_KEYS; device <= DEVICE_MOUSE; device++)
        read_device(bindings, device, document_find(document, SECTIONS[device]), diagnostics);
}

void bindings_write(const Bindings *bindings, Draft *draft) {
    for (Device device = DEVICE_KEYS; device <= DEVICE_MOUSE; device++) {
        Field fields[SLOTS + 1];
        Names names;
        list_fields(device, fields);
        for (int i = 0; i < SLOTS; i++)
            name_code(device, bindings->codes[device][i / SET_COUNT][i % SET_COUNT], names.slots[i]);
        draft_add(draft, "\n[%s]\n", SECTIONS[device]);
        fields_write(fields, &names, draft);
    }
}

/* Which keys and pad buttons fly the ship. A key is a scancode, which is a place on the keyboard whatever is
 * printed there. */
#ifndef PROFILE_BINDINGS_H
#define PROFILE_BINDINGS_H

#include "profile/fields.h"

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_BOMB,
    ACTION_SLOW
} Action;
typedef enum { DEVICE_KEYS, DEVICE_PAD } Device;

/* An action has two of each device's codes. When two people share the keyboard, each has one set of keys. */
enum { ACTION_COUNT = ACTION_SLOW + 1, DEVICE_COUNT = 2, SET_COUNT = 2, UNBOUND = -1 };

typedef struct {
    int codes[DEVICE_COUNT][ACTION_COUNT][SET_COUNT];
} Bindings;

typedef struct {
    Device device;
    Action action;
    int set;
} Slot;

Bindings bindings_usual(void);

/* False when the code does nothing. */
bool bindings_find(const Bindings *bindings, Device device, int code, Slot *slot);

/* The first code that the action has on this device. */
int bindings_first(const Bindings *bindings, Device device, Action action);

/* Puts a code, or UNBOUND, in the slot; a slot that had that code gets this one's in exchange. False, with
 * nothing changed, if an action would be left with no code on the device. */
bool bindings_put(Bindings *bindings, Slot slot, int code);

void bindings_read(Bindings *bindings, const Document *document, Diagnostics *diagnostics);
void bindings_write(const Bindings *bindings, Draft *draft);

#endif

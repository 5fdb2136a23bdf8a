/* Which keys and buttons fly the ship. A key is a scancode, which is a place on the keyboard whatever is
 * printed there. */
#ifndef PROFILE_BINDINGS_H
#define PROFILE_BINDINGS_H

#include <stdbool.h>

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_BOMB,
    ACTION_SLOW,
    ACTION_GUARD
} Action;

/* A touch screen has nothing to bind, and is left out of DEVICE_COUNT. */
typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_MOUSE, DEVICE_TOUCH } Device;

/* An action has two of each device's codes. When two people share the keyboard, each has one set of keys. */
enum { ACTION_COUNT = ACTION_GUARD + 1, DEVICE_COUNT = DEVICE_MOUSE + 1, SET_COUNT = 2, UNBOUND = -1 };

typedef struct {
    int codes[DEVICE_COUNT][ACTION_COUNT][SET_COUNT];
} Bindings;

typedef struct {
    Device device;
    Action action;
    int set;
} Slot;

/* The mouse steers by moving, so it has no slots for directions, and only one for each of the rest. */
bool slot_exists(Slot slot);

/* The first of two players has the keys on the left of the keyboard, which are the second set. It works both
 * ways: it also gives the player who has a set. */
static inline int set_of_player(int player) {
    return 1 - player;
}

Bindings bindings_usual(void);

/* False when the code does nothing. */
bool bindings_find(const Bindings *bindings, Device device, int code, Slot *slot);

/* The first code that the action has on this device. */
int bindings_first(const Bindings *bindings, Device device, Action action);

/* Puts a code, or UNBOUND, in the slot; a slot that had that code gets this one's in exchange. False, with
 * nothing changed, if an action would be left with no key, or no pad button. */
bool bindings_put(Bindings *bindings, Slot slot, int code);

/* Fills these empty slots, each with its usual code if that is free, and otherwise with a spare one. */
void bindings_fill(Bindings *bindings, const Slot *slots, int count);

#endif

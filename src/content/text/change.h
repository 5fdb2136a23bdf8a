/* One line of an upgrade, such as `change = ball damage + 10`: a target, one of its ordinary keys, and what
 * is done to that. upgrades.h carries them out. */
#ifndef CONTENT_TEXT_CHANGE_H
#define CONTENT_TEXT_CHANGE_H

#include "content/text/key.h"

/* What a kind is to the player. */
typedef enum {
    TARGET_SHIP,
    TARGET_GUARD,
    TARGET_PADDLE,
    TARGET_BALL,
    TARGET_WEAPON,
    TARGET_SHOT,
    TARGET_DRONE,
    TARGET_DRONE_WEAPON,
    TARGET_EXTRA_WEAPON, /* that a ball fires, or that something sets off */
    TARGET_PICKUP,
} ChangeTarget;

enum { CHANGE_TARGET_COUNT = TARGET_PICKUP + 1 };

typedef enum { CHANGE_SET, CHANGE_APPEND, CHANGE_ADD, CHANGE_MULTIPLY } ChangeVerb;

typedef struct Change {
    ChangeTarget target;
    ChangeVerb verb;
    const Key *key;
    double amount;     /* to add or multiply by; */
    Attachments items; /* to append; */
    Pair setting;      /* or to set, as a line of the target's own section */
} Change;

/* A bad one is reported and left out. With `append`, the list keeps what it has. */
void change_read(Loader *loader, const Entry *entry, Changes *changes, bool append);

#endif

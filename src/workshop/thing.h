/* Something on the map that can be picked up: a character that is no plain rock, or a wave or cue that has
 * its own `column` and `row`. Those that change one need the Workpiece to be whole. */
#ifndef WORKSHOP_THING_H
#define WORKSHOP_THING_H

#include "workshop/painting.h"
#include "workshop/passage.h"

typedef struct {
    enum { THING_NONE, THING_MARKED, THING_KEYED } sort;
    Spot spot;
    Passage passage; /* of one that is keyed */
} Thing;

/* The nearest whose picture is under this point. Where several are at one place, the one after `after`. */
Thing thing_at(const Workpiece *work, Vec2 point, Thing after);

/* The level's keyed things in turn: from 0, `*kind` is moved on past each. */
bool thing_next_keyed(const Workpiece *work, int *kind, Thing *thing);

Passage thing_passage_of_kind(const Workpiece *work, const Kind *kind); /* one of the level's own */

bool thing_is_same(Thing a, Thing b);
const Kind *thing_kind(const Workpiece *work,
                       Thing thing); /* NULL for the start, a checkpoint, or one that has gone */
Box thing_box(const Workpiece *work, Thing thing);

void thing_move(Workpiece *work, Thing *thing, Spot to);
void thing_remove(Workpiece *work, Thing thing);

/* The level's [path] that this follows, unless anything else does. */
bool thing_find_own_path(const Workpiece *work, const Kind *follower, Passage *passage);

/* `stem`, a hyphen and the first number that makes a new name. */
const char *thing_fresh_name(const Workpiece *work, Arena *arena, const char *type, const char *stem);

Thing thing_add_keyed(Workpiece *work, Role role, Spot spot, const char *body);

/* The level's own section for it, where its keys can be set. If its kind is from elsewhere, or with `alone`
 * is shared with others, it is first given a kind of its own that is `like` that. The level is then loaded
 * again. */
Passage thing_adopt(Workpiece *work, Thing thing, bool alone);

#endif

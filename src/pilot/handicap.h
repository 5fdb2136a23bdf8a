/* Makes a pilot more like a person, for judging how fair a level is. It acts on what it saw a while ago,
 * attends to only a few threats and now and then to none, misjudges their courses, and aims and times its
 * guard a little off. It knows where its own ship is, as a person's hands do, but only to within a few
 * pixels. */
#ifndef PILOT_HANDICAP_H
#define PILOT_HANDICAP_H

#include "pilot/sight.h"

typedef struct Handicap Handicap;

/* `interval_seconds` is the least time from one look to the next. */
Handicap *handicap_create(Arena *arena, double reaction_seconds, double interval_seconds);

/* Takes in this look, and puts in its place what the pilot now believes. Gives how far out its idea of its
 * own place is. */
Vec2 handicap_apply(Handicap *handicap, const World *world, int player, Sight *sight);

#endif

/* A level as the route proof sees it: its lasting rock, and the cues that move the view or shut a door for
 * good. What the players can do something about is taken as done, so doors that can open are open, and a stop
 * that waits for them lasts long enough to cross the view. */
#ifndef PILOT_BARE_LEVEL_H
#define PILOT_BARE_LEVEL_H

#include "content/level.h"

typedef struct {
    const char *cause; /* or NULL */
    Place place;
} Doubt;

typedef struct {
    Level level;
    bool trusts_doors;
    Doubt about_course;   /* the view's, so that nothing can be proved */
    Doubt about_blocking; /* so that a way which is found is sound, but finding none proves nothing */
    Doubt about_door;     /* likewise, if the way which is found cannot be flown */
} BareLevel;

BareLevel bare_level_of(Arena *arena, const Level *level);

#endif

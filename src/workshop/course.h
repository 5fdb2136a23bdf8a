/* The path that a wave or an actor flies, as the few points that its [path] gives. */
#ifndef WORKSHOP_COURSE_H
#define WORKSHOP_COURSE_H

#include "workshop/thing.h"

enum { COURSE_POINT_LIMIT = 64 };

typedef struct {
    Vec2 points[COURSE_POINT_LIMIT]; /* from where it starts, and as they are seen: a mirrored wave's are
                                        flipped */
    int count;
    bool is_smooth, loops;
} Course;

/* False for a thing that cannot follow a path, or whose path has too many points. It has none if it flies
 * straight. */
bool course_read(const Workpiece *work, Thing thing, Course *course);

/* A path that others follow too is left to them, and the thing gets its own. */
void course_write(Workpiece *work, Thing thing, const Course *course);

/* A new wave of this actor, on a gentle path of its own. */
Thing course_add_wave(Workpiece *work, Spot spot, const char *actor);

#endif

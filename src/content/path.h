/* Curves for actors to follow at an even speed. */
#ifndef CONTENT_PATH_H
#define CONTENT_PATH_H

#include "content/kind.h"

/* Turns the few points that were written into the many that are flown, and measures them. */
void path_finish(PathKind *path, Arena *arena);

double path_length(const PathKind *path);

/* Past its end a loop starts again, and any other path goes straight on. */
Vec2 path_point(const PathKind *path, double distance);

#endif

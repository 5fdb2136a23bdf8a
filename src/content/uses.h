/* What can come of a level's placements: which kinds take part, how many of each at most, and how soon. It
 * errs towards more and sooner, so that what it rules out can truly never happen. "Soon" is a way along the
 * view's track. */
#ifndef CONTENT_USES_H
#define CONTENT_USES_H

#include "content/level.h"

typedef struct {
    double *copies;          /* for each kind; 0 if it takes no part, and perhaps infinity */
    double *from;            /* likewise; infinity if it waits for ever */
    const double *sightings; /* for each placement, when the view gets to it; infinity for never */
    double sendings[SIGNAL_LIMIT], earliest[SIGNAL_LIMIT];
} Uses;

Uses uses_find(Arena *arena, const Level *level);

#endif

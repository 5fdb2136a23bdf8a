/* How far into each of the campaign's levels anyone has flown, for practising from there. */
#ifndef PROFILE_REACHED_H
#define PROFILE_REACHED_H

#include "profile/progress.h"

enum { REACH_CAPACITY = 64 };

typedef struct {
    char level[LEVEL_NAME_LIMIT];
    int beacons; /* that have been passed */
    int way;     /* along the view's track: see content/track.h */
} Reach;

typedef struct {
    Reach levels[REACH_CAPACITY];
    int count;
} Reached;

extern const StoreForm REACHED_FORM;

Reach reached_in(const Reached *reached, const char *level);

/* False if it had got that far already. */
bool reached_add(Reached *reached, const Reach *reach);

#endif

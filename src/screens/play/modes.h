/* The game's own series: endless, boss rush and daily. One table says what each is to a mod, to the
 * scorekeeper, to a replay and to the player. */
#ifndef SCREENS_PLAY_MODES_H
#define SCREENS_PLAY_MODES_H

#include "screens/play/scorekeeper.h"

typedef struct {
    Series series;
    Purpose purpose;
    const char *name;  /* in a replay */
    const char *label; /* on the screen */
    int order;         /* in a list of replays */
    bool is_timed;     /* the least time wins, and not the most points */
} GameMode;

/* For what is no mode, each gives SERIES_LIST and PURPOSE_TRIAL, with a NULL name and label. */
GameMode mode_of_series(Series series);
GameMode mode_of_purpose(Purpose purpose);
GameMode mode_named(const char *name);

#endif

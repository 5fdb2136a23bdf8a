#include "screens/play/modes.h"

#include "run/replay_library.h"

/* Dailies are listed after the others, since they pile up. */
static const GameMode MODES[] = {
    [SERIES_LIST] = {SERIES_LIST, PURPOSE_TRIAL, .order = 3},
    [SERIES_ENDLESS] = {SERIES_ENDLESS, PURPOSE_ENDLESS, MODE_ENDLESS, "Endless", .order = 0},
    [SERIES_DAILY] = {SERIES_DAILY, PURPOSE_DAILY, MODE_DAILY, "Daily", .order = 2},
    [SERIES_RUSH] = {SERIES_RUSH, PURPOSE_RUSH, MODE_RUSH, "Boss rush", .order = 1, .is_timed = true},
};

GameMode mode_of_series(Series series) {
    return MODES[series];
}

GameMode mode_of_purpose(Purpose purpose) {
    for (int i = 0; i < COUNT_OF(MODES); i++)
        if (MODES[i].purpose == purpose) return MODES[i];
    return MODES[SERIES_LIST];
}

GameMode mode_named(const char *name) {
    for (int i = 0; i < COUNT_OF(MODES); i++)
        if (MODES[i].name && strcmp(MODES[i].name, name) == 0) return MODES[i];
    return MODES[SERIES_LIST];
}

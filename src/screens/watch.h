/* The screen on which a replay is watched. */
#ifndef SCREENS_WATCH_H
#define SCREENS_WATCH_H

#include "run/replay.h"
#include "screens/shell/shell.h"

typedef struct {
    Replay replay;
    Stage stage;
    double seconds;      /* into the recording */
    double seconds_over; /* since that ended */
    int index;           /* of the replay's stage that is showing */
    int speed;           /* an index, from the slowest */
    bool is_paused, is_dragging;
    bool is_behind;      /* the Run has yet to get to `seconds`, which the next frames see to */
    double idle_seconds; /* since the viewer last did anything */
    int differs_at;      /* the first step that no longer plays as it did, or NONE */
} Watch;

/* False, and reported, when the replay cannot be used. It needs no window. */
bool watch_load(Watch *watch, const char *path, const char *game_folder, Diagnostics *diagnostics);

/* `speaker` is NULL if it was never shown. */
void watch_close(Watch *watch, Speaker *speaker);

typedef enum { WATCH_GOES_ON, WATCH_WANTS_RACE } WatchRequest;

WatchRequest watch_handle(Watch *watch, Shell *shell, const SDL_Event *event);
void watch_frame(Watch *watch, Shell *shell, Ticks now);
void watch_draw(const Watch *watch, const Shell *shell);

#endif

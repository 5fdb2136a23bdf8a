/* The keys that bend time in a level: rewinding, slow motion, and freezing to go a step at a time. None of
 * them puts up a menu, so all of the view stays in sight. */
#ifndef SCREENS_PLAY_TIME_KEYS_H
#define SCREENS_PLAY_TIME_KEYS_H

#include "screens/shell/shell.h"

typedef struct {
    bool is_frozen, is_rewinding;
    int slowness; /* 0 is full speed */
} TimeKeys;

/* True when the event was one of these keys. */
bool time_keys_handle(TimeKeys *keys, Stage *stage, const Shell *shell, const SDL_Event *event, Ticks now);

/* Runs one frame of the stage: forwards, backwards or not at all. */
void time_keys_frame(TimeKeys *keys, Stage *stage, Shell *shell, Ticks now);

void time_keys_draw(const TimeKeys *keys, const Stage *stage, const Ui *ui);

#endif

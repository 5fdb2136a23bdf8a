/* The keys that bend time in a level: rewinding, slow motion, and freezing to go a step at a time. None of
 * them puts up a menu, so all of the view stays in sight. */
#ifndef SCREENS_PLAY_TIME_KEYS_H
#define SCREENS_PLAY_TIME_KEYS_H

#include "screens/stage/stage.h"

#define REWIND_SPEED 2.5

typedef struct {
    bool is_frozen, is_rewinding;
    int slowness; /* 0 is full speed */
} TimeKeys;

/* True when the event was one of these keys. All but rewinding need `are_offered`, as they are under the
 * X-ray and the timing panel. */
bool time_keys_handle(TimeKeys *keys, Stage *stage, const SDL_Event *event, bool are_offered, Ticks now);

/* How many times slower than usual time goes. */
int time_keys_slowdown(const TimeKeys *keys);

void time_keys_draw(const TimeKeys *keys, const Stage *stage, const Ui *ui);

#endif

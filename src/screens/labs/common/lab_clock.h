/* A lab's virtual time. It keeps up with real time, and can be paused, stepped either way and restarted. A
 * scene shows whatever time this has, so none needs to know of those keys. */
#ifndef SCREENS_LABS_COMMON_LAB_CLOCK_H
#define SCREENS_LABS_COMMON_LAB_CLOCK_H

#include "run/virtual_clock.h"
#include "screens/labs/common/lab_keys.h"

#define SECOND VIRTUAL_FREQUENCY
#define GAME_STEP (SECOND / STEPS_PER_SECOND)

typedef struct {
    SDL_Scancode pause, back, forward, restart;
} ClockKeys;

#define USUAL_CLOCK_KEYS                                                                                     \
    ((ClockKeys){SDL_SCANCODE_P, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, SDL_SCANCODE_R})

typedef struct {
    double real_time; /* at the latest real frame */
    Ticks now;        /* since the scene began */
    bool is_paused;
} LabClock;

static inline double in_seconds(Ticks ticks) {
    return ticks_to_seconds(ticks, SECOND);
}

void lab_clock_restart(LabClock *clock);

/* It stands still under the help. As in the game, a very long real frame is not all caught up. */
void lab_clock_follow(LabClock *clock, const Shell *shell, double real_time);

/* True when the event was one of its keys. A step is `frame` long. */
bool lab_clock_handle(LabClock *clock, ClockKeys keys, const SDL_Event *event, Ticks frame);

/* The keys that every lab has, for it to add its own to. */
LabKeys lab_clock_keys(const LabClock *clock, ClockKeys keys);

#endif

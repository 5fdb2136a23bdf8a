/* When to begin a frame under vsync. Presenting waits for the display, and while it waits no key is heard. A
 * loop that begins each frame at once spends nearly all its time there, so every press is heard a frame late.
 * This one waits for events first, and begins just in time to be ready. */
#ifndef TIMING_VSYNC_H
#define TIMING_VSYNC_H

#include "timing/ticks.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    Ticks period;   /* of the display; 0 while presenting does not wait for it */
    Ticks shown_at; /* when the latest present returned */
    Ticks work;     /* the most that a frame has taken lately */
    double caution; /* a share of the period, for what cannot be timed, such as the GPU: it is learnt from
                       misses */
    int misses;
} Vsync;

/* How long before it is shown a frame is begun; and so, when the next is to be. */
Ticks vsync_lead(const Vsync *vsync);
Ticks vsync_deadline(const Vsync *vsync);

/* A rate to cap the frames at as well. It matters only where a driver claims to wait and does not. */
static inline int vsync_backstop_fps(int refresh) {
    return refresh + refresh / 16 + 1;
}

/* With the times at which a frame was begun, was ready to present, and had been presented. */
void vsync_note_frame(Vsync *vsync, Ticks began, Ticks ready, Ticks shown);

#ifdef __cplusplus
}
#endif

#endif

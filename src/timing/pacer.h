/* Holds a frame rate by absolute deadlines: frame n is due at n / fps. The usual limiter sleeps for one
 * period minus the work, so every late wake-up is lost for good; here a late frame only shortens the next
 * wait. */
#ifndef TIMING_PACER_H
#define TIMING_PACER_H

#include "timing/ticks.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CAP_LOWEST = 5,
    CAP_HIGHEST = 1000,
    CAP_OFF = 0,
    CAP_VSYNC = -1, /* whoever owns the display turns this into a rate */
};

typedef struct {
    Ticks frequency;
    int fps;          /* or CAP_OFF */
    Ticks epoch;      /* when frame 0 was due */
    int64_t frames;   /* since then */
    Ticks last_frame; /* when the latest one really began */
    Ticks stall;      /* when not 0, the length of the next frame */
} Pacer;

Pacer pacer_start(Ticks frequency, int fps, Ticks now);

/* Takes effect on the frame that is being waited for. */
void pacer_set_fps(Pacer *pacer, int fps);

Ticks pacer_deadline(const Pacer *pacer);

/* Call when the wait is over. */
void pacer_begin_frame(Pacer *pacer, Ticks now);

#ifdef __cplusplus
}
#endif

#endif

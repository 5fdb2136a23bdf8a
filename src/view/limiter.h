/* A look-ahead limiter: it keeps sound under a ceiling by turning it down just before each peak.
 *
 * Sound is held back for two short blocks. While one block goes out, the gain slides to a value that is safe
 * both for that block and for the next. So each slide starts and ends safe, and no sample can pass the
 * ceiling. Sound that is under the ceiling already is only delayed, by 3 ms at 44.1 kHz. */
#ifndef VIEW_LIMITER_H
#define VIEW_LIMITER_H

/* 1 dB under full scale, since the wave between two samples can be higher than either. */
#define LIMITER_CEILING 0.89

enum { LIMITER_SIDES = 2, LIMITER_BLOCK_FRAMES = 64, LIMITER_DELAY_FRAMES = 2 * LIMITER_BLOCK_FRAMES };

typedef struct {
    double held[LIMITER_DELAY_FRAMES][LIMITER_SIDES]; /* a ring, whose oldest frame is at `position` */
    int position;
    double filling_peak, waiting_peak; /* of the block that is coming in, and of the one before it */
    double gain, gain_per_frame;
} Limiter;

Limiter limiter_make(void);

/* Works in place on left and right samples in turn, with full scale at 1. Both sides get the same gain. */
void limiter_run(Limiter *limiter, float *samples, int frame_count);

#endif

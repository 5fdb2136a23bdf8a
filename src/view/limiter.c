#include "view/limiter.h"

#include "base/scalar.h"

#include <math.h>

/* The share of the lost gain that comes back in each block: two thirds of it in 0.15 s. Much faster, and the
 * gain would follow each wave of a bass note, which distorts it. */
#define RECOVERY 0.01

Limiter limiter_make(void) {
    return (Limiter){.gain = 1};
}

static void plan_next_block(Limiter *limiter) {
    double peak = scalar_max(limiter->waiting_peak, limiter->filling_peak);
    double safe_gain = LIMITER_CEILING / scalar_max(peak, LIMITER_CEILING);
    double goal = scalar_min(safe_gain, scalar_lerp(limiter->gain, 1, RECOVERY));
    limiter->gain_per_frame = (goal - limiter->gain) / LIMITER_BLOCK_FRAMES;
    limiter->waiting_peak = limiter->filling_peak;
    limiter->filling_peak = 0;
}

/* A mod's WAV file of floats can hold any number, or none. */
static double tamed(float sample) {
    enum { WILDEST = 1000 };
    return isnan(sample) ? 0 : scalar_clamp(sample, -WILDEST, WILDEST);
}

void limiter_run(Limiter *limiter, float *samples, int frame_count) {
    for (int frame = 0; frame < frame_count; frame++, samples += LIMITER_SIDES) {
        double *held = limiter->held[limiter->position];
        limiter->gain += limiter->gain_per_frame;
        for (int side = 0; side < LIMITER_SIDES; side++) {
            double incoming = tamed(samples[side]);
            samples[side] = (float)(held[side] * limiter->gain);
            held[side] = incoming;
            limiter->filling_peak = scalar_max(limiter->filling_peak, fabs(incoming));
        }
        limiter->position = (limiter->position + 1) % LIMITER_DELAY_FRAMES;
        if (limiter->position % LIMITER_BLOCK_FRAMES == 0) plan_next_block(limiter);
    }
}

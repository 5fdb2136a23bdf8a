#include "timing/vsync.h"

#include <stdbool.h>

/* As shares of the period: what is always kept in hand, and the most that one frame can add. */
enum { SPARE_DIVISOR = 10, RISE_DIVISOR = 8 };

/* In frames. The more misses there have been, the longer each is remembered, so they become rare. */
enum { WORK_MEMORY = 128, CAUTION_MEMORY = 1200, MOST_DOUBLINGS = 6 };

Ticks vsync_lead(const Vsync *vsync) {
    return ticks_min(vsync->work + vsync->period / SPARE_DIVISOR +
                         (Ticks)(vsync->caution * (double)vsync->period),
                     vsync->period);
}

Ticks vsync_deadline(const Vsync *vsync) {
    return vsync->shown_at + vsync->period - vsync_lead(vsync);
}

void vsync_note_frame(Vsync *vsync, Ticks began, Ticks ready, Ticks shown) {
    Ticks period = vsync->period;
    Ticks due = vsync->shown_at + period;
    bool could_have_been_ready = began < due && ready - began < period;
    if (could_have_been_ready && shown > due + period / 2) {
        vsync->caution = fmin(vsync->caution + 1.0 / RISE_DIVISOR, 1);
        vsync->misses += vsync->misses < MOST_DOUBLINGS;
    }
    vsync->caution = fmax(vsync->caution - 1.0 / (CAUTION_MEMORY << vsync->misses), 0);
    /* One long frame, as when a level is loaded, says little about the next. */
    Ticks work = ticks_min(ready - began, vsync->work + period / RISE_DIVISOR);
    vsync->work = ticks_min(ticks_max(work, vsync->work - vsync->work / WORK_MEMORY), period);
    vsync->shown_at = shown;
}

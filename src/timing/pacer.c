#include "timing/pacer.h"

/* More than 1/20 s behind, the schedule starts afresh: catching up would be a visible burst of frames. */
enum { LATENESS_DIVISOR = 20 };

static void restart_schedule(Pacer *pacer) {
    pacer->epoch = pacer->last_frame;
    pacer->frames = 0;
}

Pacer pacer_start(Ticks frequency, int fps, Ticks now) {
    return (Pacer){.frequency = frequency, .fps = fps, .epoch = now, .last_frame = now};
}

void pacer_set_fps(Pacer *pacer, int fps) {
    if (fps == pacer->fps) return;
    pacer->fps = fps;
    restart_schedule(pacer);
}

Ticks pacer_deadline(const Pacer *pacer) {
    if (pacer->stall > 0) return pacer->last_frame + pacer->stall;
    if (pacer->fps == CAP_OFF) return pacer->last_frame;
    /* Whole seconds first, so that the product cannot overflow; then the rest, rounded up. */
    int64_t next = pacer->frames + 1;
    return pacer->epoch + next / pacer->fps * pacer->frequency +
           (next % pacer->fps * pacer->frequency + pacer->fps - 1) / pacer->fps;
}

void pacer_begin_frame(Pacer *pacer, Ticks now) {
    Ticks lateness = now - pacer_deadline(pacer);
    pacer->last_frame = now;
    pacer->frames++;
    if (pacer->stall > 0 || lateness < 0 || lateness > pacer->frequency / LATENESS_DIVISOR)
        restart_schedule(pacer);
    pacer->stall = 0;
}

#include "run/virtual_clock.h"

#include "timing/stepper.h"

VirtualClock virtual_clock_start(int cap, double seconds, double jitter, uint64_t seed, Script script) {
    return (VirtualClock){.end = ticks_from_seconds(seconds, VIRTUAL_FREQUENCY),
                          .cap = cap,
                          .pacer = pacer_start(VIRTUAL_FREQUENCY, cap, 0),
                          .jitter = jitter,
                          .random = {~seed},
                          .script = script};
}

static Ticks jittered_frame(VirtualClock *clock) {
    double seconds = (1 + random_between(&clock->random, -clock->jitter, clock->jitter)) / clock->cap;
    Ticks length = ticks_from_seconds(seconds, VIRTUAL_FREQUENCY);
    return length < 1 ? 1 : ticks_min(length, VIRTUAL_FREQUENCY / SLOWEST_FPS);
}

bool virtual_clock_next(VirtualClock *clock) {
    if (clock->now >= clock->end) return false;
    script_pace(&clock->script, clock->now, &clock->cap, &clock->pacer);
    pacer_set_fps(&clock->pacer, clock->cap);
    bool jitters = clock->jitter > 0 && clock->pacer.stall == 0;
    clock->now =
        ticks_min(jitters ? clock->now + jittered_frame(clock) : pacer_deadline(&clock->pacer), clock->end);
    pacer_begin_frame(&clock->pacer, clock->now);
    return true;
}

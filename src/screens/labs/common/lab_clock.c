#include "screens/labs/common/lab_clock.h"

/* Level with the real frames, virtual ones of the same rate would fall now just before them and now just
 * after, and smooth motion would judder. So the clock is kept a little past a frame's start. */
#define LEAD (SECOND / 300)

void lab_clock_restart(LabClock *clock) {
    clock->now = LEAD;
}

void lab_clock_follow(LabClock *clock, const Shell *shell, double real_time) {
    double elapsed = scalar_clamp(real_time - clock->real_time, 0, 1.0 / SLOWEST_FPS);
    if (!clock->is_paused && shell->cover == COVER_NONE) clock->now += ticks_from_seconds(elapsed, SECOND);
    clock->real_time = real_time;
}

static void step(LabClock *clock, int frames, Ticks frame) {
    clock->now = ticks_max(clock->now / frame + frames, 0) * frame + ticks_min(LEAD, frame / 5);
    clock->is_paused = true;
}

bool lab_clock_handle(LabClock *clock, ClockKeys keys, const SDL_Event *event, Ticks frame) {
    if (keys_pressed(event) == keys.pause)
        clock->is_paused = !clock->is_paused;
    else if (keys_pressed(event) == keys.restart)
        lab_clock_restart(clock);
    else if (keys_pressed_or_repeated(event) == keys.back)
        step(clock, -1, frame);
    else if (keys_pressed_or_repeated(event) == keys.forward)
        step(clock, 1, frame);
    else
        return false;
    return true;
}

LabKeys lab_clock_keys(const LabClock *clock, ClockKeys keys) {
    const LabKey common[] = {
        {SDL_SCANCODE_ESCAPE, LAB_BUTTON(B), "leave", .help = "Leave the lab"},
        {SDL_SCANCODE_F1, LAB_BUTTON(BACK), "keys", .help = "These keys"},
        {keys.pause, LAB_BUTTON(START), clock->is_paused ? "go on" : "pause", .help = "Pause, or go on"},
        {keys.back, LAB_BUTTON(LEFTSTICK), "", .help = "One step back"},
        {keys.forward, LAB_BUTTON(RIGHTSTICK), "step", .help = "One step forward"},
        {keys.restart, LAB_BUTTON(X), "again", .help = "Play it from the start"},
    };
    LabKeys listed = {0};
    for (int i = 0; i < COUNT_OF(common); i++) {
        lab_keys_add(&listed, common[i]);
        listed.items[i].is_common = listed.items[i].is_on_strip = true;
    }
    return listed;
}

#include "run/simulate.h"

static void start(Run *run, Content *content, WorldOptions world, Motion motion) {
    content_expect_no_errors(content);
    RunOptions options = {world, motion, .frequency = VIRTUAL_FREQUENCY};
    run_start(run, &content->level, options, start_at_beginning(&content->level), 0);
}

void simulate_start(Run *run, Content *content, Motion motion) {
    start(run, content, (WorldOptions){.seed = 1}, motion);
}

void simulate(Run *run, Content *content, const char *text, Motion motion, Pace pace, double seconds) {
    simulate_with(run, content, (WorldOptions){.seed = 1}, text, motion, pace, seconds);
}

void simulate_with(Run *run, Content *content, WorldOptions options, const char *text, Motion motion,
                   Pace pace, double seconds) {
    Script script;
    File file = {"script", {(const uint8_t *)text, strlen(text)}, .exists = true};
    script_read(&script, file, VIRTUAL_FREQUENCY, false, &content->diagnostics);
    start(run, content, options, motion);
    run_follow_script(run, &script);
    for (VirtualClock clock = virtual_clock_start(pace.fps, seconds, pace.jitter, 1, script);
         virtual_clock_next(&clock);)
        run_frame(run, clock.now);
}

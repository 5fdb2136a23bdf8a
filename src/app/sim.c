#include "app/launch.h"
#include "app/report.h"

#define USUAL_SECONDS 600

int command_sim(const Invocation *invocation) {
    Stage *stage = ARENA_NEW(invocation->diagnostics->arena, Stage, 1);
    VirtualClock clock;
    int status = launch_virtual(stage, &clock, invocation, USUAL_SECONDS);
    if (status != EXIT_DONE) return status;

    while (stage_is_running(stage) && launch_next_frame(&clock, &invocation->options))
        run_frame(&stage->run, clock.now);
    report_print_json(&stage->run);
    launch_record(stage, invocation);
    stage_close(stage);
    return invocation->diagnostics->errors > 0 ? EXIT_BAD_FILE : EXIT_DONE;
}

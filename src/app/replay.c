#include "run/replay.h"
#include "app/launch.h"
#include "app/loop.h"
#include "app/report.h"

static int verify(const Invocation *invocation) {
    const char *path = invocation->options.arguments[0];
    Run *run = ARENA_NEW(invocation->diagnostics->arena, Run, 1);
    uint64_t last_hash;
    Content *content = replay_open(run, &last_hash, path, invocation->game_folder, invocation->diagnostics);
    if (!content) return EXIT_BAD_FILE;

    int differs_at = replay_verify(run, last_hash);
    report_print_json(run);
    if (differs_at != NONE)
        diagnostics_error(invocation->diagnostics, (Place){.file = path},
                          "step %d is the first found to differ from the recording, %.3f s in; hashes are "
                          "kept every %d steps",
                          differs_at, recording_seconds(&run->recording, differs_at), STEPS_PER_HASH);
    run_free(run);
    content_free(content);
    return differs_at == NONE ? EXIT_DONE : EXIT_BAD_FILE;
}

int command_replay(const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (options->verify) return verify(invocation);

    Watch *watch = ARENA_NEW(invocation->diagnostics->arena, Watch, 1);
    if (!watch_load(watch, options->arguments[0], invocation->game_folder, invocation->diagnostics))
        return EXIT_BAD_FILE;
    Director *director = launch_window(invocation);
    if (!director) {
        stage_close(&watch->stage);
        return EXIT_BAD_FILE;
    }
    director_watch(director, watch);
    loop_run(director, (Script){0}, options->seconds);
    if (options->json && director_run(director)->world) report_print_json(director_run(director));
    director_close(director);
    return EXIT_DONE;
}

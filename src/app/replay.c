#include "run/replay.h"
#include "app/launch.h"
#include "app/loop.h"
#include "app/report.h"

static bool verify_stage(const Replay *replay, int index, Diagnostics *diagnostics) {
    Run *run = ARENA_NEW(diagnostics->arena, Run, 1);
    uint64_t last_hash;
    Content *content = replay_open_stage(run, &last_hash, replay, index, diagnostics);
    if (!content) return false;

    int differs_at = replay_verify(run, last_hash);
    report_print_json(run);
    const ReplaySummary *summary = &replay->series.summary;
    const char *where =
        *summary->mode ? arena_format(diagnostics->arena, "in stage %d, ", summary->first_stage + index + 1)
                       : "";
    if (differs_at != NONE)
        diagnostics_error(diagnostics, (Place){.file = arena_format(diagnostics->arena, "%s", replay->path)},
                          "%sstep %d is the first found to differ from the recording, %.3f s in; hashes are "
                          "kept every %d steps",
                          where, differs_at, recording_seconds(&run->recording, differs_at), STEPS_PER_HASH);
    run_free(run);
    content_free(content);
    return differs_at == NONE;
}

/* It prints a report for each stage, up to the first that fails. */
static int verify(const Invocation *invocation) {
    Replay replay;
    bool holds = replay_read(&replay, invocation->options.arguments[0], invocation->game_folder,
                             invocation->diagnostics);
    for (int i = 0; holds && i < replay.series.summary.stage_count; i++)
        holds = verify_stage(&replay, i, invocation->diagnostics);
    replay_free(&replay);
    return holds ? EXIT_DONE : EXIT_BAD_FILE;
}

int command_replay(const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (options->verify) return verify(invocation);

    Watch *watch = ARENA_NEW(invocation->diagnostics->arena, Watch, 1);
    if (!watch_load(watch, options->arguments[0], invocation->game_folder, invocation->diagnostics))
        return EXIT_BAD_FILE;
    Director *director = launch_window(invocation);
    if (!director) {
        watch_close(watch, NULL);
        return EXIT_BAD_FILE;
    }
    director_watch(director, watch);
    loop_run(director, (Script){0}, options->seconds);
    if (options->json && director_run(director)->world) report_print_json(director_run(director));
    director_close(director);
    return EXIT_DONE;
}

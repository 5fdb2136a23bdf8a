#include "app/launch.h"
#include "app/loop.h"
#include "app/report.h"
#include "platform/counter.h"
#include "run/replay.h"

static bool skips_title(const Options *options) {
    return options->argument_count > 0 || options->world.editing || options->input_path ||
           options->autopilot || options->column != NONE || options->checkpoint != NONE ||
           options->level_number > 1 || options->ship || options->weapon || options->power > 0;
}

int command_play(const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (options->argument_count > 0 && replay_is_file(options->arguments[0]))
        return command_replay(invocation);
    Script script;
    if (!launch_can_record(invocation) || !launch_read_script(&script, invocation, counter_frequency()))
        return EXIT_BAD_FILE;

    /* Files come first, so that a bad level is reported whether or not there is a display. */
    Launch launch = {0};
    int status = skips_title(options) ? launch_load(&launch, invocation) : EXIT_DONE;
    if (status != EXIT_DONE) return status;
    Director *director = launch_window(invocation);
    if (!director) {
        content_free(launch.content);
        playlist_close(&launch.playlist);
        return EXIT_BAD_FILE;
    }
    director->options.script = script;
    if (launch.content)
        director_play(director, launch.playlist, launch.content, launch.start);
    else if (!director_show_title(director))
        status = EXIT_BAD_FILE;
    if (status == EXIT_DONE) {
        loop_run(director, script, options->seconds);
        if (options->json && director_run(director)->world) report_print_json(director_run(director));
        fflush(stdout); /* a script need not wait while the sound and the window close */
        /* Only the stand-in for a level that never loaded has no file. */
        if (director->play.stage.content && !*director->play.stage.run.level->file) status = EXIT_BAD_FILE;
    }
    return director_close(director) ? status : EXIT_BAD_FILE;
}

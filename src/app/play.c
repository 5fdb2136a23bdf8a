#include "app/launch.h"
#include "app/loop.h"
#include "app/report.h"
#include "platform/counter.h"

static bool skips_title(const Options *options) {
    return options->argument_count > 0 || options->world.editing || options->input_path ||
           options->autopilot || options->column != NONE || options->checkpoint != NONE ||
           options->level_number > 1;
}

static bool open_shell(Shell *shell, const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (!shell_open(shell, invocation->game_folder, options->picture, invocation->diagnostics)) return false;
    shell->display =
        (Display){.cap = options->cap, .shows_xray = options->xray, .shows_panel = options->panel};
    shell->motion = options->motion;
    shell_set_muted(shell, options->mute);
    if (options->fullscreen) window_toggle_fullscreen(&shell->window);
    return true;
}

int command_play(const Invocation *invocation) {
    const Options *options = &invocation->options;
    Director *director = ARENA_NEW(invocation->diagnostics->arena, Director, 1);
    Script script;
    if (!launch_read_script(&script, invocation, counter_frequency())) return EXIT_BAD_FILE;
    director->options =
        (PlayOptions){launch_run_options(options, counter_frequency()), options->autopilot, script};
    /* A person gets a new game each time, and a script the same one as in `sim`. */
    if (!options->has_seed && !options->input_path && !options->autopilot)
        director->options.run.world.seed = (uint64_t)counter_now();

    /* Files come first, so that a bad level is reported whether or not there is a display. */
    Launch launch = {0};
    int status = skips_title(options) ? launch_load(&launch, invocation) : EXIT_DONE;
    if (status != EXIT_DONE) return status;

    if (!open_shell(&director->shell, invocation)) {
        content_free(launch.content);
        playlist_close(&launch.playlist);
        status = EXIT_BAD_FILE;
    } else if (launch.content) {
        director_play(director, launch.playlist, launch.content, launch.where);
    } else if (!director_show_title(director)) {
        status = EXIT_BAD_FILE;
    }
    if (status == EXIT_DONE) {
        loop_run(director, script, options->seconds);
        if (options->json && director_run(director)->world) report_print_json(director_run(director));
    }
    director_close(director);
    return status;
}

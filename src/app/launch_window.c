/* Opens the window: the saved settings first, and the command line's flags over them. */
#include "app/launch.h"

#include "platform/counter.h"
#include "platform/signals.h"

bool launch_is_experiment(const Options *options) {
    return options->input_path || options->autopilot || options->json || options->seconds >= 0;
}

/* These are the saved settings that would change what happens. */
static void set_aside_preferences(Shell *shell) {
    static const Setting settings[] = {SETTING_DIFFICULTY, SETTING_SPEED, SETTING_AUTOFIRE,
                                       SETTING_AUTO_GUARD, SETTING_CAP};
    for (int i = 0; i < COUNT_OF(settings); i++)
        shell_override(shell, settings[i], settings_usual().values[settings[i]]);
}

static void apply_flags(Shell *shell, const Options *options) {
    if (launch_is_experiment(options)) set_aside_preferences(shell);
    shell->display =
        (Display){options->has_cap ? options->cap : shell->display.cap, .shows_xray = options->xray,
                  .panel = options->panel ? PANEL_FULL : PANEL_NONE};
    if (options->has_picture) shell_override(shell, SETTING_PICTURE, (int)options->picture);
    if (options->has_difficulty) shell_override(shell, SETTING_DIFFICULTY, options->world.difficulty);
    if (options->mute) shell_override(shell, SETTING_MUTE, true);
    if (options->fullscreen) shell_override(shell, SETTING_FULLSCREEN, true);
    shell->motion = options->motion;
}

Director *launch_window(const Invocation *invocation) {
    const Options *options = &invocation->options;
    Director *director = ARENA_NEW(invocation->diagnostics->arena, Director, 1);
    Shell *shell = &director->shell;
    signals_hold();
    if (!shell_open(shell, invocation->game_folder, invocation->diagnostics)) {
        shell_close(shell);
        return NULL;
    }
    apply_flags(shell, options);
    director->options = (PlayOptions){launch_run_options(options, counter_frequency()),
                                      launch_piloting(options), .record_path = options->record_path,
                                      .draws_seed = !options->has_seed && !launch_is_experiment(options)};
    director->options.run.world.difficulty = (Difficulty)shell_setting(shell, SETTING_DIFFICULTY);
    director->title.team = options->world.is_coop ? TEAM_COOP : TEAM_SOLO;
    return director;
}

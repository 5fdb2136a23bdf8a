#include "app/launch.h"
#include "app/loop.h"
#include "app/report.h"
#include "content/tiled/tiled_reader.h"
#include "platform/counter.h"
#include "platform/folders.h"
#include "run/replay.h"
#include "screens/play/modes.h"
#include "workshop/share_code.h"
#include "workshop/shelf.h"

static bool changes_start(const Options *options) {
    return options->column != NONE || options->checkpoint != NONE || options->level_number > 1 ||
           options->weapon || options->power > 0 || options->upgrades.count > 0;
}

static bool skips_title(const Options *options) {
    return options->argument_count > 0 || options->world.editing || options->input_path ||
           options->autopilot || options->ship || changes_start(options);
}

/* One of the game's own series counts as it does from the title, so that a run from a link is saved. */
static Purpose purpose_of(const Options *options, const Mod *mod) {
    bool counts = !mod->folder && !changes_start(options) && !launch_is_experiment(options) &&
                  !options->world.is_versus && options->world.scenery == SCENERY_CELLS;
    return counts ? mode_of_series(mod->series).purpose : PURPOSE_TRIAL;
}

/* The file that --edit is to open in the editor. NULL for a Tiled map, a zip or an endless run, and for a run
 * that is scripted or reported: those are roamed. */
static const char *level_to_edit(const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (!options->world.editing || launch_is_experiment(options)) return NULL;
    Mod mod;
    mod_open(&mod, options->argument_count > 0 ? options->arguments[0] : NULL, invocation->game_folder,
             &(Diagnostics){.arena = invocation->diagnostics->arena});
    if (options->level_number > mod.level_count || mod.is_actors || mod_is_generated(&mod) ||
        mod.files.finder.archive)
        return NULL;
    File file = file_set_read(&mod.files, mod.levels[options->level_number - 1]);
    return file.problem || tiled_is_map(file.bytes) ? NULL : file.path;
}

static int edit(const Invocation *invocation, const char *path) {
    const Options *options = &invocation->options;
    Director *director = launch_window(invocation);
    if (!director) return EXIT_BAD_FILE;
    director->options.run.world.editing = false;
    bool is_open = director_edit(director, path, invocation->diagnostics);
    if (is_open) editor_go_to(&director->editor, options->column, options->checkpoint);
    if (is_open) loop_run(director, (Script){0}, options->seconds);
    return director_close(director) && is_open ? EXIT_DONE : EXIT_BAD_FILE;
}

/* A link or a code becomes a file, which takes its place among the arguments. */
static bool receive(const Invocation *invocation) {
    const char **what = invocation->options.arguments;
    if (!what || !share_code_find(*what) || disk_stamp(*what).kind != DISK_MISSING) return true;
    *what = shelf_receive(folders_user(invocation->diagnostics->arena), *what, invocation->diagnostics);
    return *what != NULL;
}

int command_play(const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (!receive(invocation)) return EXIT_BAD_FILE;
    if (options->argument_count > 0 && replay_is_file(options->arguments[0]))
        return command_replay(invocation);
    const char *edited = level_to_edit(invocation);
    if (edited) return edit(invocation, edited);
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
    if (launch.content && launch.playlist.open->mod.series == SERIES_DAILY && !options->has_difficulty)
        director->options.run.world.difficulty = DIFFICULTY_NORMAL;
    if (launch.content)
        director_play(director, purpose_of(options, &launch.playlist.open->mod), launch.playlist,
                      launch.content, launch.start);
    else if (!director_show_title(director))
        status = EXIT_BAD_FILE;
    if (status == EXIT_DONE) {
        loop_run(director, script, options->seconds);
        const Run *run = director_run(director);
        if (options->json && run->world)
            report_print(run, run == &director->play.stage.run ? &director->play.playlist : NULL);
        fflush(stdout); /* a script need not wait while the sound and the window close */
        /* Only the stand-in for a level that never loaded has no file. */
        if (director->play.stage.content && !*director->play.stage.run.level->file) status = EXIT_BAD_FILE;
    }
    return director_close(director) ? status : EXIT_BAD_FILE;
}

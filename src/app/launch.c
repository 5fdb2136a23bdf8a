#include "app/launch.h"

#include "app/report.h"
#include "base/spelling.h"
#include "endless/seed.h"
#include "files/document.h"
#include "game/player.h"
#include "game/start.h"
#include "platform/counter.h"
#include "platform/signals.h"
#include "run/replay.h"
#include "screens/play/modes.h"

static int choose_weapon(Loadout *loadout, const Level *level, const Options *options) {
    if (options->weapon) {
        char name[WORD_LIMIT];
        word_fold(name, options->weapon, options->weapon + strlen(options->weapon));
        loadout->weapon = level_find(level, ROLE_BIT(ROLE_WEAPON), name);
        Spelling spelling = spelling_of(name);
        for (int i = 0; i < level->kind_count; i++)
            if (level->kinds[i].role == ROLE_WEAPON) spelling_offer(&spelling, level->kinds[i].name);
        if (loadout->weapon == NONE)
            return usage_error("there is no weapon '%s'%s", options->weapon, spelling_advice(&spelling));
    }
    int levels = ship_top_power(level, loadout->weapon) + 1;
    if (options->power > levels)
        return usage_error("there is no power %d: this weapon's are 1 to %d", options->power, levels);
    if (options->power > 0) loadout->power = options->power - 1;
    return EXIT_DONE;
}

static int refuse_ship(const Level *level, const char *name) {
    char offered[200] = "";
    for (int i = 0; i < level->ships.count; i++)
        snprintf(offered + strlen(offered), sizeof offered - strlen(offered), "%s%s", i > 0 ? ", " : "",
                 level->kinds[level->ships.items[i].kind].name);
    return usage_error("this level does not offer the ship '%s'; %s%s", name,
                       *offered ? "it has " : "list the choices under [level], as 'ships = a, b'", offered);
}

static int choose_start(Launch *launch, const Options *options) {
    const Level *level = &launch->content->level;
    if (options->ship && strcmp(level->kinds[level->ship].name, launch->playlist.ship) != 0)
        return refuse_ship(level, options->ship);
    if (options->checkpoint > level->checkpoint_count)
        return usage_error("there is no checkpoint %d: this level has %d", options->checkpoint,
                           level->checkpoint_count);
    if (options->column >= level->grid.columns)
        return usage_error("there is no column %d: this level's are 0 to %d", options->column,
                           level->grid.columns - 1);
    launch->start = options->column != NONE ? start_at_column(level, options->column)
                                            : start_at_checkpoint(level, int_max(options->checkpoint, 0));
    int status = choose_weapon(&launch->start.loadouts[0], level, options);
    launch->start.loadouts[1] = launch->start.loadouts[0];
    return status;
}

/* Someone at an editor wants the window open, with the error in it, and not to have to start again. */
static Content *empty_sky(const char *game_folder) {
    static const char text[] =
        "[level]\nname = Waiting for a save\nscroll = 0\nmusic = none\n[map]\n\n.\n.\n.\n.\n.....S\n";
    Content *content = content_create(NULL, game_folder);
    file_set_provide(&content->files, "", (Bytes){(const uint8_t *)text, sizeof text - 1});
    content_read(content, "", false);
    if (content->diagnostics.errors == 0) return content;
    content_free(content);
    return NULL;
}

static int load_chosen(Launch *launch, const Invocation *invocation) {
    const Options *options = &invocation->options;
    const char *what = options->argument_count > 0 ? options->arguments[0] : NULL;
    if (!playlist_open(&launch->playlist, what, invocation->game_folder)) return EXIT_BAD_FILE;
    const Mod *mod = &launch->playlist.open->mod;
    if (!playlist_has_level(&launch->playlist, options->level_number - 1))
        return usage_error("there is no level %d: this has %d", options->level_number, mod->level_count);
    if (options->upgrades.count > 0 && !mod_is_generated(mod))
        return usage_error(
            "--upgrades is for an endless run; a level lists its own under [level], as 'upgrades = a, b'");
    bool draws_seed =
        options->command == COMMAND_PLAY && !options->has_seed && !launch_is_experiment(options);
    playlist_set_seed(&launch->playlist, draws_seed ? seed_draw(counter_now()) : options->world.seed);
    launch->playlist.upgrades = names_copy(&launch->playlist.arena, options->upgrades);
    if (options->ship) word_fold_whole(launch->playlist.ship, options->ship);
    launch->content = playlist_load(&launch->playlist, options->level_number - 1);
    if (launch->content) return choose_start(launch, options);
    if (options->world.editing && options->command == COMMAND_PLAY && what)
        launch->content = empty_sky(invocation->game_folder);
    if (!launch->content) return EXIT_BAD_FILE;
    launch->start = start_at_beginning(&launch->content->level);
    return EXIT_DONE;
}

int launch_load(Launch *launch, const Invocation *invocation) {
    *launch = (Launch){0};
    int status = load_chosen(launch, invocation);
    if (status == EXIT_DONE) return status;
    content_free(launch->content);
    playlist_close(&launch->playlist);
    return status;
}

bool launch_read_script(Script *script, const Invocation *invocation, Ticks frequency) {
    const Options *options = &invocation->options;
    *script = (Script){0};
    if (!options->input_path) return true;
    File file = {.path = options->input_path, .exists = true};
    file.problem = disk_read(invocation->diagnostics->arena, file.path, &file.bytes);
    return script_read(script, file, frequency, options->command == COMMAND_PLAY, invocation->diagnostics);
}

static bool report_record_problem(const Invocation *invocation, const char *problem) {
    if (problem)
        diagnostics_error(invocation->diagnostics, (Place){.file = invocation->options.record_path},
                          "cannot write the replay: %s", problem);
    return problem != NULL;
}

bool launch_can_record(const Invocation *invocation) {
    const char *path = invocation->options.record_path;
    return !path || !report_record_problem(invocation, replay_check_destination(path));
}

static const char *record(const Stage *stage, const Playlist *playlist, const char *path) {
    const Mod *mod = &playlist->open->mod;
    if (mod->series == SERIES_LIST) return replay_save(&stage->run, stage->content, path);
    const char *mode = mod->folder ? mod->name : mode_of_series(mod->series).name;
    return replay_append(&stage->run, stage->content, path,
                         (SeriesPlace){mode, playlist->seed, playlist->index});
}

void launch_record(const Stage *stage, const Playlist *playlist, const Invocation *invocation) {
    const char *path = invocation->options.record_path;
    if (!path || report_record_problem(invocation, record(stage, playlist, path))) return;
    const Recording *recording = &stage->run.recording;
    if (recording->is_full)
        diagnostics_warning(invocation->diagnostics, (Place){.file = path},
                            "a replay has room for only the first %.0f s of this run",
                            recording_seconds(recording, recording->steps));
}

RunOptions launch_run_options(const Options *options, Ticks frequency) {
    return (RunOptions){options->world,
                        options->motion,
                        frequency,
                        {.after_step = options->trace ? report_print_json : NULL}};
}

Piloting launch_piloting(const Options *options) {
    return (Piloting){options->autopilot, options->reaction_milliseconds / 1000, options->no_guard};
}

static double seconds_to_run(const Options *options, const Mod *mod) {
    enum { FOR_A_LEVEL = 600, FOR_A_SERIES = 7200 };
    if (options->seconds >= 0) return options->seconds;
    return options->command != COMMAND_SIM ? 0 : mod->series == SERIES_LIST ? FOR_A_LEVEL : FOR_A_SERIES;
}

int launch_virtual(Stage *stage, Playlist *playlist, VirtualClock *clock, const Invocation *invocation) {
    const Options *options = &invocation->options;
    Script script;
    if (!launch_can_record(invocation) || !launch_read_script(&script, invocation, VIRTUAL_FREQUENCY))
        return EXIT_BAD_FILE;
    Launch launch;
    int status = launch_load(&launch, invocation);
    if (status != EXIT_DONE) return status;
    *playlist = launch.playlist;

    RunOptions run_options = launch_run_options(options, VIRTUAL_FREQUENCY);
    run_options.world.seed = playlist->seed;
    stage_open(stage, launch.content, run_options, launch_piloting(options), launch.start, 0);
    run_follow_script(&stage->run, &script);
    run_configure(&stage->run,
                  (RunSettings){options->motion, .assists.holds_scroll = options->world.editing});
    *clock = virtual_clock_start(options->cap, seconds_to_run(options, &playlist->open->mod),
                                 options->jitter_percent / 100, options->world.seed, script);
    if (options->record_path) signals_hold();
    return EXIT_DONE;
}

bool launch_next_frame(VirtualClock *clock, const Options *options) {
    return !(options->record_path && signals_ask_to_stop()) && virtual_clock_next(clock);
}

/* Starts a race against a replay. One of a lone level is raced in the very level that it carries. One of a
 * mode starts that mode, with its seed. */
#include "screens/director.h"

#include "run/replay_files.h"
#include "run/replay_library.h"
#include "screens/play/modes.h"

/* Or NULL. It plays the Run to its end. */
static const char *reason_not_to_race(Run *run, uint64_t last_hash) {
    const WorldOptions *options = &run->recording.options;
    if (options->rules != RULES_NEWEST)
        return "it was played by the rules of an earlier Deltawing, so it can only be watched";
    if (options->editing) return "it is a flight from the editor, in which nothing hurts";
    if (world_is_versus(run->world)) return "it is a match between two players";
    return replay_verify(run, last_hash) == NONE ? NULL : "it no longer plays as it was recorded";
}

/* The campaign's own copy, with the playlist at it, if that plays by the same files; or else NULL. */
static Content *load_todays(Playlist *campaign, const Content *recorded) {
    const Mod *mod = &campaign->open->mod;
    snprintf(campaign->ship, sizeof campaign->ship, "%s", recorded->ship);
    for (int i = 0; i < mod->level_count; i++) {
        if (strcmp(mod->levels[i], recorded->level_name) != 0) continue;
        Content *content = content_load_for_ship(mod, i, campaign->ship);
        campaign->index = i;
        if (content->diagnostics.errors == 0 &&
            replay_files_checksum(&content->files) == replay_files_checksum(&recorded->files))
            return content;
        content_free(content);
    }
    return NULL;
}

/* A friend's replay could start anywhere and with anything, so only one's own best makes it practice. */
static bool is_own_best(const Shell *shell, const char *path) {
    Arena arena = {0};
    bool is_own = shell->profile.folder &&
                  replay_library_entry(&arena, shell->profile.folder, path).kind == ENTRY_STAGE_BEST;
    arena_free(&arena);
    return is_own;
}

/* It takes over the Content. */
static void race_level(Director *director, const char *path, const Recording *recording, Content *content) {
    Playlist playlist;
    if (!playlist_open(&playlist, NULL, director->shell.game_folder)) {
        playlist_close(&playlist);
        content_free(content);
        return;
    }
    Content *todays = is_own_best(&director->shell, path) ? load_todays(&playlist, content) : NULL;
    if (todays) content_free(content);
    PlayOptions options = director->options;
    options.run.world = recording->options;
    options.draws_seed = false;
    options.ghost_path = path;
    StartState start = recording->start;
    start.tally.score = 0;
    Scorekeeper keeper = scorekeeper_open(todays ? PURPOSE_PRACTICE : PURPOSE_TRIAL,
                                          recording->options.is_coop ? TEAM_COOP : TEAM_SOLO);
    director_begin_play(director, options, keeper, playlist, todays ? todays : content, start);
}

static Download race_mode(Director *director, const Replay *replay) {
    const ReplaySummary *summary = &replay->series.summary;
    ScreenRequest request = {REQUEST_PLAY,
                             .what = summary->mode,
                             .purpose = mode_named(summary->mode).purpose,
                             .team = summary->is_coop ? TEAM_COOP : TEAM_SOLO,
                             .ghost_path = replay->path,
                             .has_seed = true,
                             .seed = summary->seed,
                             .difficulty = summary->difficulty};
    if (request.purpose != PURPOSE_TRIAL) return director_try_to_play(director, request);
    shell_announce(&director->shell, "This cannot be raced: this Deltawing has no mode '%s'", summary->mode);
    return 0;
}

Download director_try_to_race(Director *director, const char *path) {
    Shell *shell = &director->shell;
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Run *run = ARENA_NEW(&arena, Run, 1);
    Replay replay;
    uint64_t last_hash = 0;
    Content *content = replay_read(&replay, path, shell->game_folder, &diagnostics)
                           ? replay_open_stage(run, &last_hash, &replay, 0, &diagnostics)
                           : NULL;
    const char *reason = content ? reason_not_to_race(run, last_hash) : diagnostics.items[0].cause;
    Download awaited = content ? 0 : remote_awaited();
    if (!content || reason) {
        shell_announce(shell, "This cannot be raced: %.170s", reason);
        if (!awaited) shell_sound(shell, MENU_SOUND_REFUSE);
    } else if (*replay.series.summary.mode) {
        awaited = race_mode(director, &replay);
    } else {
        race_level(director, replay.path, &run->recording, content);
        content = NULL;
    }
    run_free(run);
    content_free(content);
    replay_free(&replay);
    arena_free(&arena);
    return awaited;
}

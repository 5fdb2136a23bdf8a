#include "screens/play/replay_keeper.h"

#include "run/replay_library.h"
#include "screens/play/modes.h"

static const char *numbered(Arena *arena, const char *path, int number) {
    if (number == 1) return path;
    const char *dot = strrchr(path_name(path), '.');
    int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    return arena_format(arena, "%.*s-%d%s", stem, path, number, path + stem);
}

bool replay_keeper_save(const Stage *stage, Shell *shell, const char *record_path, int level_number) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const char *folder = shell->profile.folder;
    const char *last =
        folder && stage->run.recording.steps > 0 ? replay_library_last_path(&arena, folder) : NULL;
    const char *problem = last ? replay_save(&stage->run, stage->content, last) : NULL;
    if (problem)
        diagnostics_warning(&diagnostics, (Place){.file = last}, "cannot keep the last run: %s", problem);

    const char *asked = record_path ? numbered(&arena, record_path, level_number) : NULL;
    problem = asked ? replay_save(&stage->run, stage->content, asked) : NULL;
    if (problem)
        diagnostics_error(&diagnostics, (Place){.file = asked}, "cannot write the replay: %s", problem);

    diagnostics_print(&diagnostics, stderr);
    if (diagnostics.count > 0)
        shell_announce(shell, "%.190s", diagnostics.items[diagnostics.count - 1].cause);
    arena_free(&arena);
    return !problem;
}

static void warn(Shell *shell, const char *what, const char *problem) {
    if (!problem) return;
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    diagnostics_warning(&diagnostics, (Place){.file = path_join(&arena, shell->profile.folder, LIBRARY_KEPT)},
                        "cannot keep %s: %s", what, problem);
    diagnostics_print(&diagnostics, stderr);
    shell_announce(shell, "%.190s", diagnostics.items[0].cause);
    arena_free(&arena);
}

void replay_keeper_end_level(const Scorekeeper *keeper, const Stage *stage, Shell *shell, uint64_t seed,
                             int index) {
    const char *folder = shell->profile.folder;
    const char *mode = mode_of_purpose(keeper->purpose).name;
    Arena arena = {0};
    if (folder && mode) {
        warn(shell, "this run",
             replay_library_append(&arena, folder, &stage->run, stage->content,
                                   (SeriesPlace){mode, seed, index}));
    } else if (folder && scorekeeper_counts_level(keeper, stage->run.world)) {
        ReplaySeries series;
        const char *problem = replay_as_series(&arena, &stage->run, stage->content, &series);
        warn(shell, "this best",
             problem ? problem : replay_library_offer(&arena, folder, &series, &(bool){0}));
    }
    arena_free(&arena);
}

bool replay_keeper_end_run(const Scorekeeper *keeper, Shell *shell, uint64_t seed, bool is_won) {
    const char *folder = shell->profile.folder;
    const char *mode = mode_of_purpose(keeper->purpose).name;
    if (!folder || !mode || !scorekeeper_is_ranked(keeper)) return false;
    Arena arena = {0};
    ReplaySeries series = {0};
    bool is_best = false;
    const char *problem = replay_series_read(
        &arena, replay_library_latest_path(&arena, folder, mode, keeper->team == TEAM_COOP), &series);
    series.summary.is_won &= is_won;
    if (!problem && series.summary.seed != seed) problem = "another run has taken its place";
    if (!problem) problem = replay_library_offer(&arena, folder, &series, &is_best);
    warn(shell, "this run", problem);
    arena_free(&arena);
    return is_best && !problem;
}

void replay_keeper_receive(Shell *shell, const char *path) {
    Arena arena = {0};
    ReplaySeries series;
    if (shell->profile.folder && !replay_series_read(&arena, path, &series))
        warn(shell, "a copy of this replay", replay_library_receive(&arena, shell->profile.folder, path));
    arena_free(&arena);
}

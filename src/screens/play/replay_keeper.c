#include "screens/play/replay_keeper.h"

#include "platform/folders.h"
#include "run/replay.h"

const char *replay_keeper_last_run_path(Arena *arena) {
    const char *folder = folders_user(arena);
    return folder ? path_join(arena, folder, "last" REPLAY_ENDING) : NULL;
}

static const char *numbered(Arena *arena, const char *path, int number) {
    if (number == 1) return path;
    const char *dot = strrchr(path_name(path), '.');
    int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    return arena_format(arena, "%.*s-%d%s", stem, path, number, path + stem);
}

bool replay_keeper_save(const Stage *stage, Shell *shell, const char *record_path, int level_number) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const char *last = stage->run.recording.steps > 0 ? replay_keeper_last_run_path(&arena) : NULL;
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

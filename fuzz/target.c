#include "fuzz/target.h"

#include "base/scalar.h"
#include "fuzz/dictionary.h"
#include "fuzz/readers.h"
#include "fuzz/require.h"
#include "fuzz/stand_in.h"

#include <glob.h>
#include <string.h>

static const Target TARGETS[] = {
    {"level",
     attempt_level,
     {SAMPLE_MOD "/*.level", "assets/template/*.level", "tests/content/kept/rules-2/*.level"},
     true},
    {"actors",
     attempt_actors,
     {SAMPLE_MOD "/*.actors", "assets/template/*.actors", "levels/court.actors"},
     true},
    {"mod", attempt_mod, {SAMPLE_MOD "/mod.ini", "assets/template/mod.ini", "levels/mod.ini"}, true},
    {"piece", attempt_piece, {SAMPLE_PIECES "/*.level"}, true},
    {"tmx", attempt_tiled, {"tests/content/tiled/kept/*.tmx"}, false},
    {"tmj", attempt_tiled, {"tests/content/tiled/kept/*.tmj"}, false},
    {"replay", attempt_replay, {0}, false},
    {"series", attempt_series, {0}, false},
    {"zip", attempt_zip, {0}, false},
    {"code", attempt_code, {0}, false},
    {"manuscript", attempt_manuscript, {"assets/template/mod.ini"}, false},
    {"settings", attempt_settings, {"tests/*/kept/settings*.ini"}, false},
    {"scores", attempt_scores, {"tests/*/kept/scores*.ini"}, false},
    {"progress", attempt_progress, {"tests/*/kept/progress*.ini"}, false},
    {"run", attempt_saved_run, {"tests/profile/kept/runs/coop-endless.ini"}, false},
    {"reached", attempt_reached, {"tests/profile/kept/runs/reached.ini"}, false},
    {"script", attempt_script, {0}, false},
    {"shapes", attempt_shapes, {0}, false},
};

const Target *target_at(int index) {
    return index < COUNT_OF(TARGETS) ? &TARGETS[index] : NULL;
}

const Target *target_named(const char *name) {
    for (int i = 0; name && i < COUNT_OF(TARGETS); i++)
        if (strcmp(TARGETS[i].name, name) == 0) return &TARGETS[i];
    return NULL;
}

static void copy_seeds(Arena *arena, const char *pattern, int *count) {
    glob_t found;
    if (glob(path_join(arena, PROJECT_FOLDER, pattern), 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Bytes seed;
        REQUIRE(!disk_read(arena, found.gl_pathv[i], &seed));
        REQUIRE(
            !disk_replace(arena_format(arena, "seeds/%d-%s", ++*count, path_name(found.gl_pathv[i])), seed));
    }
    globfree(&found);
}

void target_prepare(const Target *target) {
    stand_in_write();
    Arena arena = {0};
    REQUIRE(!disk_make_folder("seeds"));
    int count = 0;
    for (int i = 0; i < SEED_PATTERNS && target->seeds[i]; i++)
        copy_seeds(&arena, target->seeds[i], &count);
    copy_seeds(&arena, arena_format(&arena, "fuzz/seeds/%s/*", target->name), &count);
    copy_seeds(&arena, arena_format(&arena, "tests/fuzz/kept/%s/*", target->name), &count);
    if (target->attempt == attempt_replay) replay_write_seeds();
    if (target->attempt == attempt_series) series_write_seeds();
    dictionary_write("words.dict", "seeds", target->follows_schema || target->attempt == attempt_tiled);
    arena_free(&arena);
}

bool target_attempt(const Target *target, Bytes input) {
    uint8_t *copy = calloc(input.size + 1, 1);
    REQUIRE(copy);
    if (input.size > 0) memcpy(copy, input.data, input.size);
    bool was_read = target->attempt((Bytes){copy, input.size});
    free(copy);
    return was_read;
}

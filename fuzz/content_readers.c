#include "fuzz/readers.h"
#include "fuzz/require.h"
#include "fuzz/soundness.h"
#include "fuzz/stand_in.h"
#include "fuzz/workout.h"

#include <string.h>

#define NEXT_FILE "\n==> "
#define MOD_FOLDER "mod"

static bool read_and_play(Content *content, const char *name, Bytes input) {
    stand_in_read(content, name, false);
    return workout(content, input);
}

bool attempt_level(Bytes input) {
    Content *content = content_create(NULL, STAND_IN);
    file_set_provide(&content->files, "fuzz.level", input);
    return read_and_play(content, "fuzz.level", input);
}

/* The input takes the place of the sample's own actor file, in one of its two levels. */
bool attempt_actors(Bytes input) {
    Content *content = content_create(NULL, STAND_IN);
    File file = {"cast.actors", input, .exists = true, .name = "cast.actors"};
    file_set_restore(&content->files, file);
    file.name = GAME_PREFIX "cast.actors";
    file_set_restore(&content->files, file);
    return read_and_play(content, input.size % 3 == 0 ? "court.level" : "flight.level", input);
}

bool attempt_mod(Bytes input) {
    REQUIRE(!disk_make_folder(MOD_FOLDER) && !disk_replace(MOD_FOLDER "/" MOD_FILE, input));
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod mod;
    bool is_whole =
        mod_open(&mod, input.size % 2 ? MOD_FOLDER : MOD_FOLDER "/" MOD_FILE, STAND_IN, &diagnostics);
    require_printable(&diagnostics);
    REQUIRE(!is_whole || mod.level_count > 0);
    if (is_whole && !mod.is_actors) {
        Content *content = content_create(mod.folder, STAND_IN);
        stand_in_read(content, mod.levels[mod.level_count - 1], mod.has_mod_file);
        workout(content, input);
    }
    arena_free(&arena);
    return is_whole;
}

bool attempt_tiled(Bytes input) {
    Content *content = content_create(NULL, STAND_IN);
    Arena *arena = &content->arena;
    const char *end = (const char *)input.data + input.size;
    const char *name = "map";
    for (const char *text = (const char *)input.data, *next;; text = next) {
        next = strstr(text, NEXT_FILE);
        size_t size = (size_t)((next ? next : end) - text);
        file_set_provide(&content->files, name,
                         (Bytes){(const uint8_t *)arena_text(arena, text, size), size});
        if (!next) break;
        next += strlen(NEXT_FILE);
        name = arena_text(arena, next, strcspn(next, "\n"));
        next += strlen(name);
    }
    static const char listing[] = "project";
    if (strstr((const char *)input.data, NEXT_FILE "project\n"))
        file_set_provide(&content->files, "*.tiled-project",
                         (Bytes){(const uint8_t *)listing, sizeof listing});
    return read_and_play(content, "map", input);
}

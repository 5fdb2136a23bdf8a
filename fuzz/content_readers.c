#include "endless/splice.h"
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

bool attempt_piece(Bytes input) {
    const char *names[] = {"fuzz.level", "opening.level", "pass.level", "rest.level", "stand.level"};
    Content *content = content_create(NULL, STAND_IN);
    Arena *arena = &content->arena;
    Diagnostics diagnostics = {.arena = arena};
    Mod mod = {
        .levels = names, .level_count = COUNT_OF(names), .files = file_set_open(arena, NULL, STAND_IN)};
    for (int i = 0; i < mod.level_count; i++) {
        Bytes bytes = input;
        REQUIRE(i == 0 ||
                !disk_read(arena, path_join(arena, PROJECT_FOLDER "/" SAMPLE_PIECES, names[i]), &bytes));
        file_set_provide(&mod.files, names[i], bytes);
    }
    Pieces pieces = pieces_read(&mod, &diagnostics);
    require_printable(&diagnostics);
    if (diagnostics.errors > 0) {
        content_free(content);
        return false;
    }
    Plan plan = plan_stage(pieces, input.size, 1 + (int)(input.size % 12), 0, &pieces.items[0]);
    TextBuffer text = {.arena = arena};
    splice_stage(&text, &plan, (Names){0}, (Names){0});
    file_set_provide(&content->files, names[0], (Bytes){(const uint8_t *)text.text, text.length});
    read_and_play(content, names[0], input);
    return true;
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

#include "platform/folders.h"

#include "base/scalar.h"

#include <SDL.h>
#include <string.h>

#define PROGRAM_NAME "deltawing"
#define DATA_VARIABLE "DELTAWING_DATA"

/* A build that is only ever unpacked has neither of these, and looks just beside itself. */
#ifdef SOURCE_FOLDER
#define IS_UNPACKED false
#else
#define IS_UNPACKED true
#define SOURCE_FOLDER ""
#define INSTALLED_FOLDER ""
#endif

static bool has_file(Arena *arena, const char *folder, const char *name) {
    SDL_RWops *file = SDL_RWFromFile(arena_format(arena, "%s/%s", folder, name), "rb");
    if (file) SDL_RWclose(file);
    return file != NULL;
}

static const char *parent_of(Arena *arena, const char *folder) {
    size_t length = strlen(folder);
    while (length > 0 && folder[--length] != '/' && folder[length] != '\\') {
    }
    return arena_text(arena, folder, length);
}

static const char *installed_folder(Arena *arena, const char *program_folder) {
    const char *rest = INSTALLED_FOLDER;
    for (; strncmp(rest, "../", 3) == 0; rest += 3)
        program_folder = parent_of(arena, program_folder);
    return arena_format(arena, "%s/%s", program_folder, rest);
}

const char *folders_find_game(Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    char *base = SDL_GetBasePath();
    const char *beside = base ? parent_of(arena, base) : ".";
    SDL_free(base);
    const char *above = parent_of(arena, beside);
    const char *chosen = SDL_getenv(DATA_VARIABLE);
    bool is_chosen = chosen && *chosen;
    const char *candidates[] = {is_chosen ? chosen : beside, above, installed_folder(arena, beside),
                                SOURCE_FOLDER};
    const char *tried = "";
    for (int i = 0; i < (is_chosen || IS_UNPACKED ? 1 : COUNT_OF(candidates)); i++) {
        if (has_file(arena, candidates[i], "levels/mod.ini") &&
            has_file(arena, candidates[i], "assets/ui/logo.png"))
            return arena_format(arena, "%s", candidates[i]);
        tried = arena_format(arena, "%s%s%s", tried, i > 0 ? ", " : "", candidates[i]);
    }
    diagnostics_error(diagnostics, (Place){.file = "deltawing"},
                      "cannot find the game's levels/ and assets/ folders; looked in %s; %sset " DATA_VARIABLE
                      " to the folder that holds them",
                      tried, IS_UNPACKED ? "unpack the whole zip first, or " : "");
    return NULL;
}

const char *folders_program(Arena *arena) {
    char *base = SDL_GetBasePath();
    const char *whole = arena_format(arena, "%s" PROGRAM_NAME, base ? base : "");
    SDL_free(base);
    const char *path = SDL_getenv("PATH");
    bool is_on_path = path && strstr(arena_format(arena, ":%s:", path),
                                     arena_format(arena, ":%s:", parent_of(arena, whole)));
    return is_on_path ? PROGRAM_NAME : whole;
}

const char *folders_user(Arena *arena) {
    char *path = SDL_GetPrefPath("", "deltawing");
    const char *copy = path ? arena_format(arena, "%s", path) : NULL;
    SDL_free(path);
    return copy;
}

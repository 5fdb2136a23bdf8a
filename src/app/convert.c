#include "app/commands.h"
#include "base/utf8.h"
#include "content/tiled/classes.h"
#include "content/tiled/write/map_writer.h"

#define MAP_ENDING ".tmx"

/* Whether anything but the level itself came from its own folder, and not from the game's. */
static bool needs_own_folder(const Content *content) {
    const FileSet *set = &content->files;
    for (int i = 0; i < set->file_count; i++) {
        const File *file = &set->files[i];
        bool is_listing = strchr(file->name, '*') != NULL;
        if (file->exists && !file->is_games && !is_listing && !path_is_absolute(file->name) &&
            strcmp(file->name, content->level_name) != 0)
            return true;
    }
    return false;
}

/* The map must see the definitions that the level saw, and no others. NULL when it will without being told.
 */
static const char *choose_home(Arena *arena, const Content *content, const char *map_path) {
    bool map_is_in_mod;
    const char *map_home = mod_folder_of(arena, map_path, &map_is_in_mod);
    const char *level_home = content->files.mod_folder;
    if (level_home && path_is_same_folder(arena, map_home, level_home) && map_is_in_mod == content->in_mod)
        return NULL;
    if (!needs_own_folder(content)) return map_is_in_mod ? "none" : NULL;
    const char *way = path_between(arena, path_folder(arena, map_path), level_home);
    return way && content->in_mod ? path_join(arena, way, MOD_FILE) : way;
}

static void describe(Arena *arena, const char *map_path, MapPlan plan) {
    printf("wrote %s\n", utf8_printable_copy(arena, map_path));
    printf("wrote %s/: the pictures that Tiled shows\n",
           utf8_printable_copy(arena, path_join(arena, path_folder(arena, map_path), plan.tiles_folder)));
    if (plan.home)
        printf("The map takes its actors from %s, as the level did. To use those beside it, delete its "
               "property '" HOME_PROPERTY "'.\n",
               strcmp(plan.home, "none") == 0 ? "the game alone" : utf8_printable_copy(arena, plan.home));
}

static bool write_map(const Content *content, const char *map_path, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    const char *folder = path_folder(arena, map_path);
    const char *name = path_name(map_path);
    Bundle bundle = {.diagnostics = diagnostics};
    /* The way from the map to the level's mod can be found only once the map's folder is there. */
    if (!bundle_write(&bundle, folder)) return false;
    MapPlan plan = {name, arena_format(arena, "%.*s-tiles", (int)(strlen(name) - strlen(MAP_ENDING)), name),
                    .home = choose_home(arena, content, map_path)};
    map_write(&bundle, content, plan);
    if (bundle.files[0].bytes.size > FILE_SIZE_LIMIT)
        diagnostics_error(diagnostics, (Place){.file = map_path},
                          "this would be larger than the limit of %d MB", FILE_SIZE_LIMIT >> 20);
    if (diagnostics->errors > 0 ||
        !bundle_is_clear(&bundle, folder, true,
                         "'convert' never overwrites; delete it, or choose another name") ||
        !bundle_write(&bundle, folder))
        return false;
    describe(arena, map_path, plan);
    return true;
}

int command_convert(const Invocation *invocation) {
    Diagnostics *diagnostics = invocation->diagnostics;
    const char *level_path = invocation->options.arguments[0];
    const char *map_path = invocation->options.arguments[1];
    const char *ending = strrchr(path_name(map_path), '.');
    if (!ending || SDL_strcasecmp(ending, MAP_ENDING) != 0)
        return usage_error("the map's name must end in " MAP_ENDING
                           ", and '%s' does not; Tiled can save it in other formats",
                           map_path);

    Mod mod;
    if (!mod_open(&mod, level_path, invocation->game_folder, diagnostics)) return EXIT_BAD_FILE;
    if (!mod.is_lone_file || mod.is_actors) {
        diagnostics_error(diagnostics, (Place){.file = level_path}, "this is %s; give one .level file",
                          mod.is_actors ? "an actor file" : "a whole mod");
        return EXIT_BAD_FILE;
    }
    Content *content = content_load(&mod, 0);
    if (content->text)
        diagnostics_print(&content->diagnostics, stderr);
    else
        diagnostics_error(diagnostics, (Place){.file = level_path},
                          "this is already one of Tiled's files; give a text level");
    bool is_done =
        content->text && content->diagnostics.errors == 0 && write_map(content, map_path, diagnostics);
    content_free(content);
    return is_done ? EXIT_DONE : EXIT_BAD_FILE;
}

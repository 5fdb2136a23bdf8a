#include "app/commands.h"
#include "base/utf8.h"
#include "content/tiled/write/map_writer.h"
#include "content/tiled/write/project_writer.h"
#include "platform/folders.h"

#define TEMPLATE_FOLDER "template"
#define TEXT_LEVEL "first.level"
#define TILED_LEVEL "first.tmx"
#define PROJECT_NAME "deltawing"
#define TILES_FOLDER "tiled"

static void add_tiled_level(Bundle *bundle, const char *game_folder) {
    Arena *arena = bundle->diagnostics->arena;
    Content *content = content_create(path_join(arena, game_folder, "assets/" TEMPLATE_FOLDER), game_folder);
    content_read(content, TEXT_LEVEL, true);
    if (content->diagnostics.errors == 0) {
        map_write(
            bundle, content,
            (MapPlan){TILED_LEVEL, TILES_FOLDER, .has_project = true, .least_columns = 2 * VIEW_COLUMNS});
        project_write(bundle, (ProjectPlan){PROJECT_NAME, TILED_LEVEL, TILES_FOLDER, folders_program(arena)});
    } else {
        diagnostics_print(&content->diagnostics, stderr);
        diagnostics_error(bundle->diagnostics, (Place){.file = game_folder},
                          "the game's own files are damaged");
    }
    content_free(content);
}

static const char *listing_tiled_level(Arena *arena, const char *mod_file) {
    const char *name = strstr(mod_file, TEXT_LEVEL);
    return name ? arena_format(arena, "%.*s" TILED_LEVEL "%s", (int)(name - mod_file), mod_file,
                               name + strlen(TEXT_LEVEL))
                : mod_file;
}

static void add_template(Bundle *bundle, const char *game_folder, bool is_tiled) {
    Arena *arena = bundle->diagnostics->arena;
    FileSet files = file_set_open(arena, NULL, game_folder);
    DiskList names = file_set_browse(&files, arena, TEMPLATE_FOLDER);
    if (names.count == 0)
        diagnostics_error(bundle->diagnostics, (Place){.file = game_folder},
                          "the game's assets/" TEMPLATE_FOLDER " is missing");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.names[i];
        File file = file_set_read(&files, path_join(arena, TEMPLATE_FOLDER, name));
        if (file.problem)
            diagnostics_error(bundle->diagnostics, (Place){.file = file.path}, "cannot read this: %s",
                              file.problem);
        else if (is_tiled && strcmp(name, TEXT_LEVEL) == 0)
            add_tiled_level(bundle, game_folder);
        else if (is_tiled && strcmp(name, MOD_FILE) == 0)
            bundle_add_text(bundle, name, listing_tiled_level(arena, (const char *)file.bytes.data));
        else
            bundle_add(bundle, name, file.bytes);
    }
}

int command_new(const Invocation *invocation) {
    Arena *arena = invocation->diagnostics->arena;
    const char *folder = invocation->options.arguments[0];
    if (!*folder) return usage_error("the folder's name is empty");
    Bundle bundle = {.diagnostics = invocation->diagnostics};
    add_template(&bundle, invocation->game_folder, invocation->options.tiled);
    if (invocation->diagnostics->errors > 0 ||
        !bundle_is_clear(&bundle, folder, false, "'new' never overwrites; choose another folder") ||
        !bundle_write(&bundle, folder))
        return EXIT_BAD_FILE;

    const char *shown = utf8_printable_copy(arena, folder);
    for (int i = 0; i < bundle.count; i++)
        if (!strchr(bundle.files[i].name, '/'))
            printf("wrote %s\n", path_join(arena, shown, bundle.files[i].name));
    const char *quote = strpbrk(folder, " '()&;") ? "\"" : "";
    if (invocation->options.tiled)
        printf("wrote %s: the tilesets and their pictures\n\nOpen it in Tiled, where F5 plays the map and "
               "F6 shows each save at once:\n"
               "  tiled %s%s%s\n",
               path_join(arena, shown, TILES_FOLDER "/"), quote,
               path_join(arena, shown, PROJECT_NAME ".tiled-project"), quote);
    else
        printf("\nOpen " TEXT_LEVEL
               " in a text editor, and see each save at once with:\n  deltawing %s%s%s --edit\n",
               quote, shown, quote);
    return EXIT_DONE;
}

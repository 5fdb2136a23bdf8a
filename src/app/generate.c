#include "app/commands.h"
#include "app/json.h"
#include "base/utf8.h"
#include "endless/generator.h"
#include "endless/seed.h"

#include <inttypes.h>

/* A lone piece stands for the run that it belongs to: its mod's, or else the game's. */
static bool open_run(Mod *mod, const char **piece, const Invocation *invocation) {
    Diagnostics *diagnostics = invocation->diagnostics;
    const Options *options = &invocation->options;
    const char *what = options->argument_count > 0 ? options->arguments[0] : mod_series_name(SERIES_ENDLESS);
    if (!mod_open(mod, what, invocation->game_folder, diagnostics)) return false;
    if (mod_is_generated(mod)) return true;
    if (!mod->is_lone_file) {
        diagnostics_error(diagnostics, (Place){.file = what},
                          "this mod has no pieces; give its mod.ini a line such as 'pieces = FOLDER'");
        return false;
    }
    const char *name = mod->levels[0];
    bool is_in_mod = mod->has_mod_file && mod->files.home_folder;
    if (!mod_open(mod, is_in_mod ? mod->folder : mod_series_name(SERIES_ENDLESS), invocation->game_folder,
                  diagnostics))
        return false;
    for (int i = 0; i < mod->level_count && mod_is_generated(mod); i++)
        if (strcmp(mod->levels[i], name) == 0) *piece = mod->levels[i];
    if (!*piece)
        diagnostics_error(
            diagnostics, (Place){.file = what},
            "this is not one of a mod's pieces; put it in a folder that mod.ini names with 'pieces ='");
    return *piece != NULL;
}

/* The last line of what is saved, by which a stage that nobody has touched is known. */
static const char *seal_of(Arena *arena, Bytes text) {
    return arena_format(arena,
                        "\n; Generated as %016" PRIx64
                        ". Once this file is changed, 'generate' will not replace it.\n",
                        bytes_checksum(text));
}

static bool is_someones_work(Arena *arena, const char *path) {
    Bytes old;
    if (disk_stamp(path).kind != DISK_FILE) return false;
    if (disk_read(arena, path, &old)) return true;
    size_t seal_size = strlen(seal_of(arena, old));
    if (old.size < seal_size) return old.size > 0;
    Bytes text = {old.data, old.size - seal_size};
    return !bytes_have_at(old, text.size, seal_of(arena, text));
}

static const char *save(Arena *arena, const char *path, Bytes text) {
    if (is_someones_work(arena, path))
        return "there is already a file here, which was not generated or has been edited since";
    const char *sealed = arena_format(arena, "%s%s", (const char *)text.data, seal_of(arena, text));
    return disk_replace(path, (Bytes){(const uint8_t *)sealed, strlen(sealed)});
}

static void print_result(Content *stage, StageOrder order, const Options *options) {
    const Level *level = &stage->level;
    if (!options->json) {
        printf("wrote %s: %s, %d by %d tiles\n", utf8_printable_copy(&stage->arena, options->output_path),
               utf8_printable_copy(&stage->arena, level->name), level->grid.columns, level->grid.rows);
        return;
    }
    fputs("{\"level\":", stdout);
    json_print_text(level->name);
    printf(",\"seed\":%" PRIu64 ",\"depth\":%d,\"hash\":\"%016" PRIx64 "\"}\n", order.seed, order.depth,
           bytes_checksum(generator_text(stage)));
}

int command_generate(const Invocation *invocation) {
    const Options *options = &invocation->options;
    Mod mod;
    StageOrder order = {options->world.seed, options->level_number, .upgrades = options->upgrades};
    if (!open_run(&mod, &order.piece, invocation)) return EXIT_BAD_FILE;
    if (mod.series == SERIES_DAILY) order.seed = seed_of_day(time(NULL));
    Content *stage = generator_finish(generator_begin(&mod, order));
    diagnostics_print(&stage->diagnostics, stderr);
    bool is_made = stage->diagnostics.errors == 0;
    const char *problem = is_made ? save(&stage->arena, options->output_path, generator_text(stage)) : NULL;
    if (problem)
        diagnostics_error(invocation->diagnostics, (Place){.file = options->output_path},
                          "cannot write this: %s", problem);
    else if (is_made)
        print_result(stage, order, options);
    content_free(stage);
    return is_made && !problem ? EXIT_DONE : EXIT_BAD_FILE;
}

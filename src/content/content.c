#include "content/content.h"

#include "content/tiled/tiled_reader.h"

static Loader loader_for(Content *content) {
    return (Loader){.arena = &content->arena,
                    .files = &content->files,
                    .diagnostics = &content->diagnostics,
                    .level = &content->level,
                    .ship = content->ship,
                    .old_rules = content->old_rules,
                    .does_without_art = content->does_without_art};
}

Content *content_create(const char *mod_folder, const char *game_folder) {
    Arena arena = {0};
    Content *content = ARENA_NEW(&arena, Content, 1);
    content->arena = arena;
    content->files = file_set_open(&content->arena, mod_folder, game_folder);
    content->diagnostics.arena = &content->arena;
    content->ship = "";
    return content;
}

static void warn_of_outside_files(Content *content) {
    const FileSet *set = &content->files;
    for (const File *file = set->files; file < set->files + set->file_count; file++)
        if (file->is_outside)
            diagnostics_warning(
                &content->diagnostics, (Place){.file = file->path},
                "this is outside the %s's folder, and may be private: %s", content->in_mod ? "mod" : "level",
                file->use == FILE_PLAYED
                    ? "a replay leaves it out, and needs it to stay here unchanged; move it in to share one"
                    : "a replay leaves it out, and a copy of the folder will lack it");
}

void content_read(Content *content, const char *name, bool in_mod) {
    content->level_name = arena_format(&content->arena, "%s", name);
    content->in_mod = in_mod;
    Loader loader = loader_for(content);
    File file = file_set_read(&content->files, name);
    content->level.file = file.path;
    if (tiled_is_map(file.bytes)) {
        tiled_read(&loader, content->level_name, in_mod);
    } else {
        content->text = ARENA_NEW(&content->arena, TextLevel, 1);
        level_read(&loader, file, in_mod, content->text);
    }
    warn_of_outside_files(content);
    content->is_cut_short = loader.out_of_room || diagnostics_full(&content->diagnostics);
}

Content *content_load(const Mod *mod, int level_index) {
    return content_load_for_ship(mod, level_index, "");
}

Content *content_load_for_ship(const Mod *mod, int level_index, const char *ship) {
    return content_load_unsaved(mod, level_index, ship, (Bytes){0});
}

Content *content_load_unsaved(const Mod *mod, int level_index, const char *ship, Bytes text) {
    Content *content = content_create(mod->folder, mod->game_folder);
    if (text.data) {
        const char *copy = arena_text(&content->arena, (const char *)text.data, text.size);
        const char *name = arena_format(&content->arena, "%s", mod->levels[level_index]);
        file_set_provide(&content->files, name, (Bytes){(const uint8_t *)copy, text.size});
    }
    content->ship = arena_format(&content->arena, "%s", ship);
    Loader loader = loader_for(content);
    if (mod->is_actors && !text.data)
        definitions_read_file(&loader, mod->levels[level_index], mod->has_mod_file);
    else
        content_read(content, mod->levels[level_index], mod->has_mod_file);
    return content;
}

void content_free(Content *content) {
    if (!content) return;
    Arena arena = content->arena; /* a copy, since the Content is inside it */
    arena_free(&arena);
}

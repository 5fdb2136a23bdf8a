#include "content/mod.h"

#include "base/utf8.h"
#include "content/mod_file.h"
#include "content/tiled/tiled_reader.h"

#include <string.h>

static const struct {
    const char *name, *file;
} GAMES_SERIES[] = {[SERIES_ENDLESS] = {GAME_PREFIX "endless", "endless.ini"},
                    [SERIES_DAILY] = {GAME_PREFIX "daily", "endless.ini"},
                    [SERIES_RUSH] = {GAME_PREFIX "boss-rush", "boss-rush.ini"}};

const char *mod_series_name(Series series) {
    return GAMES_SERIES[series].name;
}

static void use_folder(Mod *mod, const char *folder) {
    mod->files = file_set_open(mod->files.arena, folder, mod->game_folder);
    mod->folder = mod->files.mod_folder;
}

bool mod_is_folder(Arena *arena, const char *folder) {
    return disk_stamp(finder_find(&(Finder){.arena = arena}, folder, MOD_FILE)).kind != DISK_MISSING;
}

static const char *advice_for_folder(Arena *arena, const char *folder) {
    const char *misnamed =
        finder_find_misnamed(&(Finder){.arena = arena}, folder, MOD_FILE, ".txt .ini .rtf .cfg");
    if (misnamed) return arena_format(arena, "rename %s to " MOD_FILE, misnamed);
    /* Unzipping often puts a mod one folder deeper than was meant. */
    DiskList inside = disk_list(arena, folder, "");
    for (int i = 0; i < inside.count; i++) {
        const char *inner = path_join(arena, folder, inside.names[i]);
        if (mod_is_folder(arena, inner)) return arena_format(arena, "did you mean '%s'?", inner);
    }
    return "'deltawing new FOLDER' writes one to start from";
}

static void open_folder(Mod *mod, const char *folder, Diagnostics *diagnostics) {
    use_folder(mod, folder);
    /* Asked for even when it is missing, so that the FileSet notices it coming back. */
    file_set_read(&mod->files, MOD_FILE);
    if (mod_is_folder(diagnostics->arena, folder))
        mod_file_read(mod, MOD_FILE, diagnostics);
    else
        diagnostics_error(diagnostics, (Place){.file = folder},
                          "this folder is not a mod: it has no " MOD_FILE " to list its levels; %s",
                          advice_for_folder(diagnostics->arena, folder));
}

static void open_zip(Mod *mod, const char *path, Diagnostics *diagnostics) {
    use_folder(mod, path);
    const Archive *archive = mod->files.finder.archive;
    if (archive && archive->problem)
        diagnostics_error(diagnostics, (Place){.file = path}, "cannot open this zip: %s", archive->problem);
    else if (!file_set_read(&mod->files, OWN_PREFIX MOD_FILE).exists)
        diagnostics_error(diagnostics, (Place){.file = path},
                          "this zip is not a mod: it has no " MOD_FILE
                          " to list its levels; zip a mod's whole folder");
    else
        mod_file_read(mod, MOD_FILE, diagnostics);
}

/* A file's folder, by a path that ends in that folder's name, as "." and ".." do not. */
static const char *named_folder_of(Arena *arena, const char *path) {
    const char *folder = path_folder(arena, path);
    const char *whole = *path_name(folder) == '.' ? disk_whole_path(arena, folder) : NULL;
    return whole ? whole : folder;
}

const char *mod_folder_of(Arena *arena, const char *path, bool *is_in_mod) {
    const char *folder = path_folder(arena, path);
    *is_in_mod = mod_is_folder(arena, folder);
    if (*is_in_mod || !mod_is_folder(arena, path_join(arena, folder, ".."))) return folder;
    const char *subfolder = named_folder_of(arena, path);
    if (!*path_name(subfolder) || *path_name(subfolder) == '.') return folder;
    *is_in_mod = true;
    return path_folder(arena, subfolder);
}

static void open_lone_file(Mod *mod, const char *path, Arena *arena) {
    const char *folder = path_folder(arena, path);
    const char *name = path_name(path);
    use_folder(mod, mod_folder_of(arena, path, &mod->has_mod_file));
    if (strcmp(mod->folder, folder) != 0)
        name = path_join(arena, path_name(named_folder_of(arena, path)), name);
    mod->is_lone_file = true;
    mod_add_level(mod, name);
}

static void open_file(Mod *mod, const char *path, Diagnostics *diagnostics) {
    /* Whatever is wrong with the file is reported when it is read in earnest. */
    Arena scratch = {0};
    Diagnostics ignored = {.arena = &scratch};
    File file = {.path = path, .exists = true};
    file.problem = disk_read(&scratch, path, &file.bytes);
    Document document = {0};
    if (!tiled_is_map(file.bytes)) document_read(&document, file, &ignored);

    if (document_find(&document, "mod")) {
        use_folder(mod, path_folder(diagnostics->arena, path));
        mod_file_read(mod, path_name(path), diagnostics);
    } else {
        open_lone_file(mod, path, diagnostics->arena);
        for (int role = 0; role < ROLE_COUNT; role++)
            mod->is_actors |= document_find(&document, role_name((Role)role)) != NULL;
        if (document_find(&document, "level") || document_find(&document, "map")) mod->is_actors = false;
    }
    arena_free(&scratch);
}

static void open_shipped_level(Mod *mod, const char *name, Diagnostics *diagnostics) {
    char word[WORD_LIMIT];
    word_fold_whole(word, name);
    for (char *space = word; (space = strchr(space, ' '));)
        *space = '-';
    for (int series = SERIES_ENDLESS; series <= SERIES_RUSH; series++) {
        const char *whole = GAMES_SERIES[series].name;
        if (strcmp(word, whole) != 0 && strcmp(word, whole + strlen(GAME_PREFIX)) != 0) continue;
        mod_file_read(mod, GAMES_SERIES[series].file, diagnostics);
        mod->series = (Series)series;
        return;
    }
    mod->is_lone_file = true;
    if (*word && name == path_name(name) && mod_add_level_if_found(mod, word)) return;
    diagnostics_error(diagnostics, (Place){.file = name},
                      "there is no such file or folder, and none of the game's levels has this name%s",
                      mod_advice_for_level(mod, name));
}

/* So that renaming the one level that the editor has made renames its mod too. */
static void take_name_of_level(Mod *mod) {
    Arena scratch = {0};
    Document document;
    Entry entry;
    document_read(&document, file_set_read(&mod->files, mod->levels[0]), &(Diagnostics){.arena = &scratch});
    const Section *section = document_find(&document, "level");
    if (section && section_find_entry(section, "name", &entry))
        mod->name = utf8_printable_copy(mod->files.arena, entry.value);
    arena_free(&scratch);
}

bool mod_open(Mod *mod, const char *what, const char *game_folder, Diagnostics *diagnostics) {
    int errors_before = diagnostics->errors;
    *mod = (Mod){.author = "", .about = "", .game_folder = game_folder, .files.arena = diagnostics->arena};
    mod->shelf = ARENA_NEW(diagnostics->arena, Level, 1);
    use_folder(mod, NULL);
    if (!what)
        mod_file_read(mod, MOD_FILE, diagnostics);
    else if (disk_stamp(what).kind == DISK_FOLDER)
        open_folder(mod, what, diagnostics);
    else if (archive_is_file(what))
        open_zip(mod, what, diagnostics);
    else if (disk_stamp(what).kind != DISK_MISSING)
        open_file(mod, what, diagnostics);
    else
        open_shipped_level(mod, what, diagnostics);
    if ((!mod->name || !*mod->name) && !mod->is_lone_file && mod->level_count == 1) take_name_of_level(mod);
    if (!mod->name || !*mod->name)
        mod->name = arena_format(diagnostics->arena, "%s", what ? path_name(what) : "");
    return diagnostics->errors == errors_before;
}

#include "content/mod.h"

#include "base/scalar.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "content/misnamed.h"
#include "content/text/schema.h"
#include "content/tiled/tiled_reader.h"

#include <string.h>

static const char *const LEVEL_ENDINGS[] = {".level", ".tmx", ".tmj"};

enum { LEVELS_LIMIT = 1000 };

static const struct {
    const char *name, *file;
} GAMES_SERIES[] = {[SERIES_ENDLESS] = {GAME_PREFIX "endless", "endless.ini"},
                    [SERIES_DAILY] = {GAME_PREFIX "daily", "endless.ini"},
                    [SERIES_RUSH] = {GAME_PREFIX "boss-rush", "boss-rush.ini"}};

const char *mod_series_name(Series series) {
    return GAMES_SERIES[series].name;
}

static void add_level(Mod *mod, const char *name) {
    *ARENA_APPEND(mod->files.arena, mod->levels, mod->level_count) =
        arena_format(mod->files.arena, "%s", name);
}

static void use_folder(Mod *mod, const char *folder) {
    mod->files = file_set_open(mod->files.arena, folder, mod->game_folder);
    mod->folder = mod->files.mod_folder;
}

bool mod_is_level_name(const char *name) {
    for (int i = 0; i < COUNT_OF(LEVEL_ENDINGS); i++)
        if (disk_name_ends_in(name, LEVEL_ENDINGS[i])) return true;
    return false;
}

/* The end of the message that there is no such level. */
static const char *advice_for_level(Mod *mod, const char *typed) {
    Arena *arena = mod->files.arena;
    FileSet nearby = file_set_open(arena, mod->folder ? mod->folder : ".", mod->game_folder);
    Spelling spelling = spelling_of(typed);
    DiskList all = file_set_browse(&nearby, arena, "");
    for (int i = 0; i < all.count; i++) {
        if (!mod_is_level_name(all.names[i])) continue;
        const char *stem =
            arena_text(arena, all.names[i], (size_t)(strrchr(all.names[i], '.') - all.names[i]));
        if (strcmp(stem, typed) == 0) return arena_format(arena, "; did you mean '%s'?", all.names[i]);
        spelling_offer(&spelling, strchr(typed, '.') ? all.names[i] : stem);
    }
    for (int series = SERIES_ENDLESS; series <= SERIES_RUSH && !mod->has_mod_file; series++)
        spelling_offer(&spelling, GAMES_SERIES[series].name + strlen(GAME_PREFIX));
    const char *misnamed = misnamed_advice(&nearby, WANTED_TEXT, typed);
    return *misnamed ? misnamed : arena_format(arena, "%s", spelling_advice(&spelling));
}

/* A level's name may leave out its ending. */
static bool add_level_if_found(Mod *mod, const char *written) {
    Arena *arena = mod->files.arena;
    const char *name = path_with_slashes(arena, written);
    for (int i = 0; i <= COUNT_OF(LEVEL_ENDINGS); i++) {
        const char *whole =
            arena_format(arena, "%s%s", name, i < COUNT_OF(LEVEL_ENDINGS) ? LEVEL_ENDINGS[i] : "");
        if (!file_set_read(&mod->files, whole).exists) continue;
        add_level(mod, whole);
        return true;
    }
    return false;
}

static bool has_room(const Mod *mod, int listed, Place place, Diagnostics *diagnostics) {
    if (listed <= LEVELS_LIMIT && mod->files.arena->used <= LEVEL_MEMORY_LIMIT) return true;
    diagnostics_error(diagnostics, place, "a mod may list at most %d levels, of %d MB in all", LEVELS_LIMIT,
                      LEVEL_MEMORY_LIMIT >> 20);
    return false;
}

/* A piece of the mod's takes the place of the game's of the same name. */
static bool add_pieces(Mod *mod, const Entry *entry, NameTable *added, Diagnostics *diagnostics) {
    Arena *arena = mod->files.arena;
    const char *folder = path_cleaned(arena, path_with_slashes(arena, entry->value));
    bool is_top = mod->folder && strcmp(folder, ".") == 0; /* where the game has levels, and no pieces */
    DiskList found = is_top ? finder_list(&mod->files.finder, mod->folder, "")
                            : file_set_browse(&mod->files, arena, folder);
    bool has_any = false;
    for (int i = 0; i < found.count; i++) {
        if (!disk_name_ends_in(found.names[i], ".level")) continue;
        const char *name = path_join(arena, folder, found.names[i]);
        const char *folded = disk_name_folded(arena, name);
        if (name_table_find(added, folded) == NONE) {
            if (!has_room(mod, mod->level_count + 1, entry->key_place, diagnostics)) return false;
            name_table_set(added, arena, folded, 0);
            file_set_read(&mod->files, name);
            add_level(mod, name); /* even a link to nowhere, which the generator reports */
        }
        has_any = true;
    }
    if (!has_any)
        diagnostics_error(diagnostics, entry->value_place,
                          "there is no folder '%s' with .level files in it, in the mod or the game",
                          entry->value);
    return has_any;
}

static void read_piece_list(Mod *mod, const Section *section, Diagnostics *diagnostics) {
    Arena *arena = mod->files.arena;
    NameTable added = {0};
    Lines lines = section->lines;
    mod->series = SERIES_ENDLESS;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
        if (strcmp(entry.key, "pieces") == 0 && !add_pieces(mod, &entry, &added, diagnostics)) return;
        if (strcmp(entry.key, "level") == 0)
            diagnostics_error(
                diagnostics, entry.key_place,
                "a mod has levels or pieces, and not both; give this level a [piece] section, and "
                "put it with the others");
        if (strcmp(entry.key, "actors") != 0) continue;
        const char *name = path_with_slashes(arena, entry.value);
        *ARENA_APPEND(arena, mod->actors, mod->actors_count) = name;
        if (!file_set_read(&mod->files, name).exists)
            diagnostics_error(diagnostics, entry.value_place,
                              "there is no file '%s' in the mod's folder or the game's", entry.value);
    }
}

static void read_level_list(Mod *mod, const Section *section, Diagnostics *diagnostics) {
    Lines lines = section->lines;
    int listed = 0;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
        if (strcmp(entry.key, "actors") == 0)
            diagnostics_warning(
                diagnostics, entry.key_place,
                "'actors' does nothing here without 'pieces'; put it under a level's [level]");
        if (strcmp(entry.key, "level") != 0) continue;
        if (!has_room(mod, ++listed, entry.key_place, diagnostics)) return;
        if (*entry.value && add_level_if_found(mod, entry.value)) continue;
        diagnostics_error(diagnostics, entry.value_place,
                          "there is no level '%s' in the mod's folder or the game's%s", entry.value,
                          strchr(entry.value, ',') ? "; give each level a line of its own"
                                                   : advice_for_level(mod, entry.value));
    }
    if (listed == 0)
        diagnostics_error(diagnostics, section->place,
                          "this mod lists no levels; add a line such as level = first.level");
}

static void warn_of_unlisted(Mod *mod, const Section *section, Diagnostics *diagnostics) {
    DiskList levels = finder_list(&mod->files.finder, mod->folder, "");
    for (int i = 0; i < levels.count && diagnostics->errors == 0; i++) {
        bool is_listed = false;
        for (int j = 0; j < mod->level_count; j++)
            is_listed |=
                strcmp(path_name(file_set_read(&mod->files, mod->levels[j]).path), levels.names[i]) == 0;
        if (!is_listed && mod_is_level_name(levels.names[i]))
            diagnostics_warning(diagnostics, section->place,
                                "%s is in the folder but is never played; add 'level = %s'", levels.names[i],
                                levels.names[i]);
    }
}

static void read_mod_file(Mod *mod, const char *name, Diagnostics *diagnostics) {
    Document document;
    mod->has_mod_file = true;
    if (!document_read(&document, file_set_read(&mod->files, name), diagnostics)) return;
    const Section *section = document_find(&document, "mod");
    if (!section) {
        diagnostics_error(diagnostics, (Place){document.file, 1, 1, NULL},
                          "this needs a line that says [mod] at the top");
        return;
    }
    if (!section_check_format(section, diagnostics)) return;
    for (Entry entry; lines_next_entry(&document.preamble, &entry, diagnostics);)
        diagnostics_error(diagnostics, entry.key_place, "'%s' belongs under [mod]", entry.key);
    for (const Section *other = document.sections; other < document.sections + document.count; other++)
        if (other != section)
            diagnostics_error(
                diagnostics, other->place,
                "this file has one [mod] section and no other; actors go in a file that ends in .actors");
    Loader loader = {
        .arena = diagnostics->arena, .files = &mod->files, .diagnostics = diagnostics, .level = mod->shelf};
    keys_preset(&loader, schema_of_mod(), mod, section->place);
    keys_read(&loader, schema_of_mod(), mod, section);
    if (section_find_entry(section, "pieces", &(Entry){0}))
        read_piece_list(mod, section, diagnostics);
    else
        read_level_list(mod, section, diagnostics);
    mod->ending = ending_read(&loader, section);
    if (mod->folder && !mod_is_generated(mod)) warn_of_unlisted(mod, section, diagnostics);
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
        read_mod_file(mod, MOD_FILE, diagnostics);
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
        read_mod_file(mod, MOD_FILE, diagnostics);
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
    add_level(mod, name);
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
        read_mod_file(mod, path_name(path), diagnostics);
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
        read_mod_file(mod, GAMES_SERIES[series].file, diagnostics);
        mod->series = (Series)series;
        return;
    }
    mod->is_lone_file = true;
    if (*word && name == path_name(name) && add_level_if_found(mod, word)) return;
    diagnostics_error(diagnostics, (Place){.file = name},
                      "there is no such file or folder, and none of the game's levels has this name%s",
                      advice_for_level(mod, name));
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
        read_mod_file(mod, MOD_FILE, diagnostics);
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

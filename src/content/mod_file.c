#include "content/mod_file.h"

#include "base/scalar.h"
#include "base/spelling.h"
#include "content/misnamed.h"
#include "content/text/schema.h"

#include <string.h>

static const char *const LEVEL_ENDINGS[] = {".level", ".tmx", ".tmj"};

enum { LEVELS_LIMIT = 1000 };

void mod_add_level(Mod *mod, const char *name) {
    *ARENA_APPEND(mod->files.arena, mod->levels, mod->level_count) =
        arena_format(mod->files.arena, "%s", name);
}

bool mod_is_level_name(const char *name) {
    for (int i = 0; i < COUNT_OF(LEVEL_ENDINGS); i++)
        if (disk_name_ends_in(name, LEVEL_ENDINGS[i])) return true;
    return false;
}

const char *mod_advice_for_level(Mod *mod, const char *typed) {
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
        spelling_offer(&spelling, mod_series_name((Series)series) + strlen(GAME_PREFIX));
    const char *misnamed = misnamed_advice(&nearby, WANTED_TEXT, typed);
    return *misnamed ? misnamed : arena_format(arena, "%s", spelling_advice(&spelling));
}

bool mod_add_level_if_found(Mod *mod, const char *written) {
    Arena *arena = mod->files.arena;
    const char *name = path_with_slashes(arena, written);
    for (int i = 0; i <= COUNT_OF(LEVEL_ENDINGS); i++) {
        const char *whole =
            arena_format(arena, "%s%s", name, i < COUNT_OF(LEVEL_ENDINGS) ? LEVEL_ENDINGS[i] : "");
        if (!file_set_read(&mod->files, whole).exists) continue;
        mod_add_level(mod, whole);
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
            mod_add_level(mod, name); /* even a link to nowhere, which the generator reports */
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
        if (*entry.value && mod_add_level_if_found(mod, entry.value)) continue;
        diagnostics_error(diagnostics, entry.value_place,
                          "there is no level '%s' in the mod's folder or the game's%s", entry.value,
                          strchr(entry.value, ',') ? "; give each level a line of its own"
                                                   : mod_advice_for_level(mod, entry.value));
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

void mod_file_read(Mod *mod, const char *name, Diagnostics *diagnostics) {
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
    for (const Section *other = document.sections; other && other < document.sections + document.count;
         other++)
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

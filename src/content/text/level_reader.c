#include "content/text/level_reader.h"

#include "content/field.h"
#include "content/placing.h"
#include "content/text/kinds_reader.h"
#include "content/text/map_reader.h"
#include "content/text/schema.h"
#include "content/theme.h"

#include <string.h>

typedef struct {
    KindsReader kinds;
    NameTable declared_paths;
} ActorFiles;

static void declare_file(ActorFiles *actors, File file) {
    Loader *loader = actors->kinds.loader;
    if (name_table_find(&actors->declared_paths, file.path) != NONE) return;
    name_table_set(&actors->declared_paths, loader->arena, file.path, 0);
    Document document;
    if (loader_has_room(loader, 3 * file.bytes.size, (Place){.file = file.path}) &&
        document_read(&document, file, loader->diagnostics))
        kinds_declare(&actors->kinds, &document, false);
}

static ActorFiles declare_folders(Loader *loader, bool in_mod) {
    ActorFiles actors = {.kinds = {.loader = loader}};
    DiskList names = file_set_list(loader->files, ".actors", in_mod);
    for (int i = 0; i < names.count && !loader->out_of_room; i++)
        declare_file(&actors, file_set_read(loader->files, names.names[i]));
    return actors;
}

static void declare_named_files(ActorFiles *actors, const Section *section) {
    Loader *loader = actors->kinds.loader;
    Lines lines = section->lines;
    for (Entry entry;
         lines_next_entry(&lines, &entry, NULL) && loader_has_room(loader, 0, entry.key_place);) {
        if (strcmp(entry.key, "actors") != 0) continue;
        File file = file_set_read(loader->files, entry.value);
        if (!file.problem)
            declare_file(actors, file);
        else
            diagnostics_error(loader->diagnostics, entry.value_place, "cannot read '%s': %s", entry.value,
                              file.problem);
    }
}

/* The last [level] section's entry for this key. */
static bool find_setting(const Document *document, const char *key, Entry *entry) {
    bool found = false;
    for (const Section *section = NULL; document_next(document, "level", &section);)
        found |= section_find_entry(section, key, entry);
    return found;
}

static void check_settings(Loader *loader, const Document *document) {
    Level *level = loader->level;
    Entry entry = {.value_place = {level->file, 1, 1, NULL}};
    if (level->mode == MODE_PONG) level->scroll_speed = 0;
    if (level->scroll_speed > 0 && level->scroll_speed < 1 && find_setting(document, "scroll", &entry))
        diagnostics_error(loader->diagnostics, entry.value_place,
                          "scroll is in pixels per second, and must be 0 or at least 1");
    if (!level->name || !*level->name) {
        const char *name = path_name(level->file);
        const char *dot = strrchr(name, '.');
        level->name =
            arena_text(loader->arena, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
    }
    const PongRules *pong = &level->pong;
    bool lacks_one =
        level->ship == NONE || pong->paddle == NONE || pong->opponent == NONE || pong->ball == NONE;
    if (lacks_one && loader->diagnostics->errors == 0)
        diagnostics_error(loader->diagnostics, entry.value_place,
                          "the ship, paddles and ball cannot be 'none'");
    const Section *court = document_find(document, "pong");
    if (court && level->mode != MODE_PONG)
        diagnostics_warning(loader->diagnostics, court->place,
                            "[pong] does nothing without 'mode = pong' under [level]");
}

static Theme read_settings(Loader *loader, const Document *document) {
    Level *level = loader->level;
    Entry entry = {.value_place = {.file = level->file}};
    keys_preset(loader, schema_of_level(), level, entry.value_place);
    keys_preset(loader, schema_of_pong(), level, entry.value_place);
    for (const Section *section = NULL; document_next(document, "level", &section);)
        keys_read(loader, schema_of_level(), level, section);
    for (const Section *section = NULL; document_next(document, "pong", &section);)
        keys_read(loader, schema_of_pong(), level, section);
    check_settings(loader, document);

    const char *usual = level->mode == MODE_PONG ? "gate" : "cavern";
    if (!find_setting(document, "music", &entry))
        level->music = loader_sound(loader, "music", usual, entry.value_place);
    char theme[WORD_LIMIT];
    bool has_theme = find_setting(document, "theme", &entry);
    word_fold(theme, entry.value, entry.value + strlen(entry.value));
    return theme_load(loader, has_theme ? theme : usual, entry.value_place);
}

static const Mark *find_start(Loader *loader, const MapContents *map) {
    const Mark *start = NULL;
    for (const Mark *mark = map->marks; mark && mark < map->marks + map->mark_count; mark++) {
        if (mark->symbol->type != SYMBOL_START) continue;
        if (!start) {
            start = mark;
            continue;
        }
        Place first = level_place(loader->level, start->column, start->row);
        diagnostics_error(loader->diagnostics, level_place(loader->level, mark->column, mark->row),
                          "a second start; the first is at line %d, column %d", first.line, first.column);
    }
    return start;
}

static void place_start(Loader *loader, const Mark *start) {
    const Level *level = loader->level;
    Vec2 at = start ? level_cell_centre(level, start->column, start->row) : vec2(0, 0);
    Place missing = level->blocks ? level->blocks[0].heading : level_place(level, 0, 0);
    placing_set_start(loader, start ? &at : NULL,
                      start ? level_place(level, start->column, start->row) : missing);
}

static void place_marks(Loader *loader, const MapContents *map, bool *placed) {
    const Level *level = loader->level;
    for (const Mark *mark = map->marks; mark && mark < map->marks + map->mark_count; mark++) {
        Vec2 at = level_cell_centre(level, mark->column, mark->row);
        Place place = level_place(level, mark->column, mark->row);
        if (mark->symbol->type == SYMBOL_CHECKPOINT) placing_add_checkpoint(loader, at, place);
        if (mark->symbol->type != SYMBOL_KIND) continue;
        placing_add(loader, mark->symbol->kind, at, place);
        placed[mark->symbol->kind] = true;
    }
    if (map->painted && level->mode == MODE_SHOOTER) field_paint(loader, map->painted);
}

/* The level's own waves and cues may give a column in place of a character in the map. */
static void place_by_column(Loader *loader, const KindsReader *kinds, int first_own_kind,
                            const bool *placed) {
    const Level *level = loader->level;
    for (int i = 0; i < level->kind_count; i++) {
        const Kind *kind = &level->kinds[i];
        if (kind->role != ROLE_WAVE && kind->role != ROLE_CUE) continue;
        const Section *section = kinds_section(kinds, i);
        Vec2 at = level_cell_centre(level, kind->column, kind->row);
        bool is_own = i >= first_own_kind;
        if (kind->column >= 0 && is_own)
            placing_add(loader, i, at,
                        section_place_of(section, kind->row >= level->grid.rows ? "row" : "column"));
        else if (kind->column >= 0)
            diagnostics_warning(loader->diagnostics, section_place_of(section, "column"),
                                "a column does nothing in an actor file; move this %s into a level",
                                section->type);
        else if (is_own && loader->diagnostics->errors == 0 && !placed[i] && !kinds_is_base(kinds, i))
            diagnostics_warning(
                loader->diagnostics, section->place,
                "nothing sets this %s off; give it a column, or a character in the legend and map",
                section->type);
    }
}

static void warn_of_unseen_map(Loader *loader) {
    const Level *level = loader->level;
    if (level->mode == MODE_PONG &&
        (level->written_columns > VIEW_COLUMNS || level->written_rows > VIEW_ROWS))
        diagnostics_warning(loader->diagnostics, level->blocks[0].heading,
                            "a Pong court is %d by %d tiles; the rest of this %d by %d map is not played on",
                            VIEW_COLUMNS, VIEW_ROWS, level->written_columns, level->written_rows);
    else if (level->scroll_speed == 0 && level->written_columns > VIEW_COLUMNS)
        diagnostics_warning(
            loader->diagnostics, level->blocks[0].heading,
            "with scroll = 0 only the %d columns round the start are played on, and this map has %d",
            VIEW_COLUMNS, level->written_columns);
}

static bool read_document(Loader *loader, const char *name, Document *document) {
    File file = file_set_read(loader->files, name);
    loader->level->file = file.path;
    if (!document_read(document, file, loader->diagnostics)) return false;
    for (const Section *section = NULL; document_next(document, "level", &section);)
        if (!section_check_format(section, loader->diagnostics)) return false;
    if (document->count > 0) return true;
    diagnostics_error(loader->diagnostics, (Place){file.path, 1, 1, NULL},
                      "this is not a level: it has no line that says [level] or [map]");
    return false;
}

void level_read(Loader *loader, const char *name, bool in_mod) {
    Level *level = loader->level;
    Diagnostics *diagnostics = loader->diagnostics;
    Document document;
    if (!read_document(loader, name, &document)) return;

    ActorFiles actors = declare_folders(loader, in_mod);
    for (const Section *section = NULL; document_next(&document, "level", &section);)
        declare_named_files(&actors, section);
    int first_own_kind = level->kind_count;
    kinds_declare(&actors.kinds, &document, true);
    kinds_read(&actors.kinds);
    loader_load_stock(loader);
    Theme theme = read_settings(loader, &document);
    bool kinds_are_whole = diagnostics->errors == 0;

    Legend legend = legend_read(loader, &document);
    MapContents map = {0};
    if (!map_read(loader, &document, &legend, &map)) return;
    if (level->mode == MODE_SHOOTER && level->written_columns == 0 && diagnostics->errors == 0)
        diagnostics_warning(diagnostics, level_place(level, 0, 0),
                            "this level has no rows under a [map], so it is empty");
    warn_of_unseen_map(loader);
    const Mark *start = find_start(loader, &map);
    /* A shooter's map can be laid out, and so checked further, whatever else is wrong, so long as its ship is
     * whole. */
    bool has_ship = level->ship != NONE && level->kinds[level->ship].hitbox.masks;
    if (!kinds_are_whole && (level->mode == MODE_PONG || !has_ship)) return;

    bool *placed = ARENA_NEW(loader->arena, bool, level->kind_count);
    place_start(loader, start);
    place_marks(loader, &map, placed);
    place_by_column(loader, &actors.kinds, first_own_kind, placed);
    placing_finish(loader);
    if (diagnostics->errors == 0) theme_dress(loader, theme);
}

void actors_read(Loader *loader, const char *name, bool in_mod) {
    ActorFiles actors = declare_folders(loader, in_mod);
    File file = file_set_read(loader->files, name);
    loader->level->file = file.path;
    declare_file(&actors, file);
    kinds_read(&actors.kinds);
}

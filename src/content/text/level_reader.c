#include "content/text/level_reader.h"

#include "content/doors.h"
#include "content/field.h"
#include "content/media.h"
#include "content/placing.h"
#include "content/text/piece_reader.h"
#include "content/text/settings.h"
#include "content/text/signal_check.h"
#include "content/text/upgrades.h"

static const Mark *find_start(Loader *loader, const MapContents *map) {
    const Mark *start = NULL;
    for (int i = 0; i < map->mark_count; i++) {
        const Mark *mark = &map->marks[i];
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
    for (int i = 0; i < map->mark_count; i++) {
        const Mark *mark = &map->marks[i];
        Vec2 at = level_cell_centre(level, mark->column, mark->row);
        Place place = level_place(level, mark->column, mark->row);
        if (mark->symbol->type == SYMBOL_CHECKPOINT) placing_add_checkpoint(loader, at, place);
        if (mark->symbol->type != SYMBOL_KIND) continue;
        placing_add(loader, mark->symbol->kind, at, place);
        placed[mark->symbol->kind] = true;
    }
    if (map->painted) field_paint(loader, &level->grid, map->painted);
}

/* The level's own waves and cues may give a column in place of a character in the map. One that has neither,
 * and waits for a signal or a time, does so from the start. */
static void place_by_column(Loader *loader, const Definitions *definitions, const bool *placed) {
    const KindsReader *kinds = &definitions->kinds;
    const Level *level = loader->level;
    for (int i = 0; i < level->kind_count; i++) {
        Kind *kind = &level->kinds[i];
        if (kind->role != ROLE_WAVE && kind->role != ROLE_CUE) continue;
        const Section *section = kinds_section(kinds, i);
        bool is_own = i >= definitions->first_own_kind;
        if (is_own && kind->column < 0 && !placed[i] && kind_waits(kind))
            kind->column = (int)(level->start.x / TILE_SIDE);
        Vec2 at = level_cell_centre(level, kind->column, kind->row);
        if (kind->column >= 0 && is_own)
            placing_add(loader, i, at,
                        section_place_of(section, kind->row >= level->grid.rows ? "row" : "column"));
        else if (kind->column >= 0)
            diagnostics_warning(loader->diagnostics, section_place_of(section, "column"),
                                "a column does nothing in an actor file; move this %s into a level",
                                section->type);
        else if (is_own && loader->diagnostics->errors == 0 && !placed[i] && !kinds_is_base(kinds, i))
            diagnostics_warning(loader->diagnostics, section->place,
                                "nothing sets this %s off; give it a column, a character in the legend and "
                                "map, or 'after = SIGNAL'",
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

static bool read_document(Loader *loader, File file, Document *document) {
    if (!document_read(document, file, loader->diagnostics)) return false;
    for (const Section *section = NULL; document_next(document, "level", &section);)
        if (!section_check_format(section, loader->diagnostics)) return false;
    if (document->count > 0) return true;
    diagnostics_error(loader->diagnostics, (Place){file.path, 1, 1, NULL}, "this is not a level: %s",
                      file.bytes.size == 0 ? "it is empty"
                                           : "it has no line that says [level] or [map], and does not start "
                                             "as a Tiled map does, with < or {");
    return false;
}

void level_read(Loader *loader, File file, bool in_mod, TextLevel *text) {
    Level *level = loader->level;
    Diagnostics *diagnostics = loader->diagnostics;
    const Document *document = &text->document;
    if (!read_document(loader, file, &text->document)) return;

    text->definitions = definitions_declare(loader, document, in_mod);
    kinds_read(&text->definitions.kinds);
    media_load_stock(loader);
    text->theme = settings_read(loader, document);
    piece_check(loader, document);
    bool kinds_are_whole = diagnostics->errors == 0;

    text->legend = legend_read(loader, document);
    if (!map_read(loader, document, &text->legend, &text->map)) return;
    if (level->mode == MODE_SHOOTER && level->written_columns == 0 && diagnostics->errors == 0)
        diagnostics_warning(diagnostics, level_place(level, 0, 0),
                            "this level has no rows under a [map], so it is empty");
    warn_of_unseen_map(loader);
    const Mark *start = find_start(loader, &text->map);
    /* A shooter's map can be laid out, and so checked further, whatever else is wrong, so long as its ship is
     * whole. */
    bool has_ship = level->ship != NONE && level->kinds[level->ship].hitbox.masks;
    if (!kinds_are_whole && (level->mode == MODE_PONG || !has_ship)) return;

    bool *placed = ARENA_NEW(loader->arena, bool, level->kind_count);
    if (text->map.painted && kinds_are_whole) doors_lay(loader, &level->grid, text->map.painted);
    place_start(loader, start);
    place_marks(loader, &text->map, placed);
    place_by_column(loader, &text->definitions, placed);
    upgrades_apply(&text->definitions.kinds);
    placing_finish(loader);
    signals_check(&text->definitions.kinds);
    if (diagnostics->errors == 0) theme_apply(loader, text->theme);
}

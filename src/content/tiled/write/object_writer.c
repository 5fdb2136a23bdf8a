#include "content/tiled/write/object_writer.h"

#include "base/scalar.h"
#include "content/text/list_value.h"
#include "content/text/schema.h"
#include "content/tiled/classes.h"
#include "content/tiled/model/tileset.h"

#include <stdlib.h>
#include <string.h>

/* Definitions that are not placed stand in a row above the map. */
enum { SHELF_Y = -48, SHELF_GAP = 64 };

typedef enum { IN_ACTORS, IN_PATHS, IN_WAVES, ON_SHELF } ObjectLayer;

typedef struct {
    const Original *original;
    const Tilesets *tilesets;
    TextBuffer layers[OBJECT_LAYER_COUNT];
    int *mark_counts; /* for each kind */
    Vec2 *first_seen; /* likewise: where its first character is, or for a path, its first follower */
    int next_id, shelf_x;
} ObjectWriter;

static void open_object(ObjectWriter *writer, ObjectLayer layer, int id, const Kind *defined, TileHandle tile,
                        Vec2 at) {
    TextBuffer *out = &writer->layers[layer];
    text_format(out, "  <object id=\"%d\"", id);
    if (defined && *defined->name)
        text_format(out, " name=\"%s\"", markup_escaped(out->arena, defined->name));
    if (defined) text_format(out, " type=\"%s\"", role_name(defined->role));
    if (tile.gid) text_format(out, " gid=\"%u\"", (unsigned)tile.gid);
    text_format(out, " x=\"%.0f\" y=\"%.0f\"", at.x, at.y);
    if (tile.gid) text_format(out, " width=\"%d\" height=\"%d\"", tile.width, tile.height);
}

static void add_placed(ObjectWriter *writer, ObjectLayer layer, TileHandle tile, Vec2 at) {
    open_object(writer, layer, writer->next_id++, NULL, tile, at);
    text_format(&writer->layers[layer], "/>\n");
}

/* In a text map an enemy is mounted only from the very next cell, and a Tiled map would reach further. */
static void add_floating(ObjectWriter *writer, TileHandle tile, Vec2 at) {
    open_object(writer, IN_ACTORS, writer->next_id++, NULL, tile, at);
    text_format(&writer->layers[IN_ACTORS],
                ">\n   <properties>\n    <property name=\"" SETTLES_PROPERTY
                "\" type=\"bool\" value=\"false\"/>\n   </properties>\n  </object>\n");
}

static bool is_wave_or_cue(const Kind *kind) {
    return kind->role == ROLE_WAVE || kind->role == ROLE_CUE;
}

/* A wave or cue of the level's own that has one character is defined where that is. */
static bool is_defined_at_mark(const ObjectWriter *writer, int index) {
    const Kind *kind = &writer->original->level->kinds[index];
    return original_object_id(writer->original, index) > 0 && is_wave_or_cue(kind) && kind->column < 0 &&
           writer->mark_counts[index] == 1;
}

static void add_mark(ObjectWriter *writer, Mark mark) {
    const Level *level = writer->original->level;
    Vec2 at = level_cell_centre(level, mark.column, mark.row);
    if (mark.symbol->type == SYMBOL_CHECKPOINT)
        add_placed(writer, IN_ACTORS, writer->tilesets->checkpoint, at);
    if (mark.symbol->type != SYMBOL_KIND || is_defined_at_mark(writer, mark.symbol->kind)) return;
    const Kind *kind = &level->kinds[mark.symbol->kind];
    TileHandle tile = writer->tilesets->of_kind[mark.symbol->kind];
    bool seeks_ceiling = kind->role == ROLE_ENEMY && kind->enemy.mounted &&
                         !grid_solid(&level->grid, mark.column, mark.row + 1);
    bool hangs = seeks_ceiling && grid_solid(&level->grid, mark.column, mark.row - 1);
    if (hangs) tile.gid |= (int)FLIP_DOWN;
    if (seeks_ceiling && !hangs)
        add_floating(writer, tile, at);
    else
        add_placed(writer, is_wave_or_cue(kind) ? IN_WAVES : IN_ACTORS, tile, at);
}

static bool survives_saving(double number) {
    char saved[32];
    snprintf(saved, sizeof saved, "%g", number);
    return strtod(saved, NULL) == number;
}

/* NULL when it has no points of its own, or any that Tiled would round: it keeps six digits. */
static const char *polyline_of(Arena *arena, const Section *section) {
    Diagnostics none = {.arena = arena};
    Loader loader = {.arena = arena, .diagnostics = &none};
    Points points = {0};
    Lines lines = section->lines;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);)
        if (strcmp(entry.key, "points") == 0) list_read_points(&loader, &entry, &points, true);
    TextBuffer text = {.arena = arena};
    for (int i = 0; i < points.count; i++) {
        Vec2 point = points.items[i];
        if (!survives_saving(point.x) || !survives_saving(point.y)) return NULL;
        text_format(&text, "%s %g,%g", i == 0 ? "0,0" : "", point.x, point.y);
    }
    return text.text;
}

static ObjectLayer place_definition(ObjectWriter *writer, int index, TileHandle tile, Vec2 *at) {
    const Level *level = writer->original->level;
    const Kind *kind = &level->kinds[index];
    *at = writer->first_seen[index];
    if (is_wave_or_cue(kind) && kind->column >= 0) *at = level_cell_centre(level, kind->column, kind->row);
    if (is_wave_or_cue(kind) && (kind->column >= 0 || is_defined_at_mark(writer, index))) return IN_WAVES;
    if (kind->role == ROLE_PATH && at->x > 0) return IN_PATHS;
    int width = int_max(tile.width + TILE_SIDE, SHELF_GAP);
    *at = vec2(writer->shelf_x + width / 2.0, SHELF_Y - tile.height / 2.0);
    writer->shelf_x += width;
    return ON_SHELF;
}

static void add_definition(ObjectWriter *writer, int index) {
    const Original *original = writer->original;
    const Kind *kind = &original->level->kinds[index];
    Section section = *kinds_section(&original->text->definitions.kinds, index);
    TileHandle tile = writer->tilesets->of_kind[index];
    if (!*kind->name)
        tile = kind->role == ROLE_WAVE ? writer->tilesets->of_wave[kind->wave.actor] : writer->tilesets->cue;
    const char *polyline = kind->role == ROLE_PATH ? polyline_of(original->arena, &section) : NULL;
    Vec2 at;
    ObjectLayer layer = place_definition(writer, index, tile, &at);
    open_object(writer, layer, original_object_id(original, index), kind, tile, at);

    TextBuffer properties = {.arena = original->arena};
    original_write_keys(original, &properties, 4, &(Document){.sections = &section, .count = 1}, section.type,
                        schema_of_role(kind->role),
                        (const char *[]){"format", polyline ? "points" : NULL, NULL});
    TextBuffer *out = &writer->layers[layer];
    text_format(out, ">\n");
    if (properties.text) text_format(out, "   <properties>\n%s   </properties>\n", properties.text);
    if (polyline) text_format(out, "   <polyline points=\"%s\"/>\n", polyline);
    text_format(out, "%s  </object>\n", polyline || tile.gid ? "" : "   <point/>\n");
}

static void survey(ObjectWriter *writer) {
    const Level *level = writer->original->level;
    const MapContents *map = &writer->original->text->map;
    for (int i = 0; i < map->mark_count; i++) {
        Mark mark = map->marks[i];
        if (mark.symbol->type == SYMBOL_KIND && writer->mark_counts[mark.symbol->kind]++ == 0)
            writer->first_seen[mark.symbol->kind] = level_cell_centre(level, mark.column, mark.row);
    }
    for (int i = level->placement_count - 1; i >= 0; i--) {
        const Kind *kind = &level->kinds[level->placements[i].kind];
        int path = kind->role == ROLE_WAVE                         ? kind->wave.path
                   : keys_find(schema_of_role(kind->role), "path") ? kind->movement.path
                                                                   : NONE;
        if (path != NONE) writer->first_seen[path] = level->placements[i].at;
    }
}

int objects_write(const Original *original, const Tilesets *tilesets, TextBuffer *out, int first_layer_id) {
    static const char *const layers[OBJECT_LAYER_COUNT][2] = {{"Actors", "#3fd8ea"},
                                                              {"Paths", "#d0a8ff"},
                                                              {"Waves and cues", "#d0a8ff"},
                                                              {"Definitions", "#879dbe"}};
    const Level *level = original->level;
    ObjectWriter writer = {original, tilesets,
                           .mark_counts = ARENA_NEW(original->arena, int, level->kind_count),
                           .first_seen = ARENA_NEW(original->arena, Vec2, level->kind_count),
                           .next_id = original_object_id(original, level->kind_count)};
    for (int i = 0; i < OBJECT_LAYER_COUNT; i++) {
        writer.layers[i].arena = original->arena;
        text_format(&writer.layers[i], " <objectgroup color=\"%s\" id=\"%d\" name=\"%s\">\n", layers[i][1],
                    first_layer_id + i, layers[i][0]);
    }
    text_format(&writer.layers[ON_SHELF], "  <properties>\n   <property name=\"" PLACED_PROPERTY
                                          "\" type=\"bool\" value=\"false\"/>\n  </properties>\n");

    survey(&writer);
    for (int i = original->text->definitions.first_own_kind; i < level->kind_count; i++)
        if (!level->kinds[i].is_copy) add_definition(&writer, i);
    if (level->mode == MODE_SHOOTER) add_placed(&writer, IN_ACTORS, tilesets->start, level->start);
    for (int i = 0; i < original->text->map.mark_count; i++)
        add_mark(&writer, original->text->map.marks[i]);
    /* From the bottom up, so that the layer for actors is the first that Tiled lists. */
    for (int i = OBJECT_LAYER_COUNT - 1; i >= 0; i--)
        text_format(out, "%s </objectgroup>\n", writer.layers[i].text);
    return writer.next_id;
}

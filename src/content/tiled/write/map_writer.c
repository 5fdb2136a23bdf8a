#include "content/tiled/write/map_writer.h"

#include "base/scalar.h"
#include "content/text/schema.h"
#include "content/tiled/classes.h"
#include "content/tiled/write/object_writer.h"

#include <string.h>

enum { TILE_LAYER_COUNT = 2 };

static void write_settings(const Original *original, TextBuffer *out, MapPlan plan) {
    const Level *level = original->level;
    const Document *document = &original->text->document;
    bool is_pong = level->mode == MODE_PONG;
    text_format(out, " <properties>\n");
    markup_property(out, 2, "format", (TypedValue){"int", arena_format(out->arena, "%d", FORMAT_VERSION)},
                    NULL);
    if (plan.home)
        markup_property(out, 2, HOME_PROPERTY,
                        (TypedValue){strcmp(plan.home, "none") == 0 ? "string" : "file", plan.home}, NULL);
    markup_property(out, 2, "name", (TypedValue){"string", level->name}, NULL);
    markup_property(out, 2, "theme", (TypedValue){"string", original->text->theme.name}, NULL);
    original_write_keys(original, out, 2, document, "level", schema_of_level(),
                        (const char *[]){"format", "name", "theme", NULL});
    if (is_pong)
        original_write_keys(original, out, 2, document, "pong", schema_of_pong(), (const char *[]){NULL});
    text_format(out, " </properties>\n");
}

static int gid_at(const Original *original, const Tilesets *tilesets, int cell, bool with_rock,
                  bool with_fields) {
    const int *painted = original->text->map.painted;
    if (with_fields && painted && painted[cell]) return tilesets->of_kind[painted[cell] - 1].gid;
    Cell rock = with_rock ? original->level->grid.cells[cell] : CELL_EMPTY;
    return rock == CELL_ROCK ? GID_ROCK : rock == CELL_BREAKABLE ? GID_BREAKABLE : 0;
}

static void write_tiles(const Original *original, const Tilesets *tilesets, TextBuffer *out, int columns,
                        bool with_rock, bool with_fields) {
    const Grid *grid = &original->level->grid;
    text_format(out, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
                with_rock ? 1 : 2, with_rock ? "Rock" : "Fields", columns, grid->rows);
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < columns; column++) {
            int gid = column < grid->columns
                          ? gid_at(original, tilesets, row * grid->columns + column, with_rock, with_fields)
                          : 0;
            text_format(out, "%d%s", gid, column + 1 < columns ? "," : row + 1 < grid->rows ? ",\n" : "\n");
        }
    }
    text_format(out, "</data>\n </layer>\n");
}

void map_write(Bundle *bundle, const Content *content, MapPlan plan) {
    Arena *arena = bundle->diagnostics->arena;
    const Level *level = &content->level;
    Original original = {arena, level, content->text, plan.has_project};
    int map_index = bundle->count;
    bundle_add_text(bundle, plan.name, "");
    Tilesets tilesets = tilesets_write(bundle, level, plan.tiles_folder, plan.has_project);

    TextBuffer body = {.arena = arena};
    write_settings(&original, &body, plan);
    text_format(&body, "%s", tilesets.markup);
    int columns = int_max(level->grid.columns, plan.least_columns);
    bool has_field_layer =
        content->text->map.painted && TILE_LAYER_COUNT * columns * level->grid.rows <= CELL_LIMIT;
    if (has_field_layer) write_tiles(&original, &tilesets, &body, columns, false, true);
    write_tiles(&original, &tilesets, &body, columns, true, !has_field_layer);
    int next_object_id = objects_write(&original, &tilesets, &body, TILE_LAYER_COUNT + 1);

    TextBuffer map = {.arena = arena};
    text_format(&map,
                XML_DECLARATION "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" "
                                "tileheight=\"%d\" infinite=\"0\" parallaxoriginx=\"%d\" "
                                "parallaxoriginy=\"%d\" backgroundcolor=\"#14112b\" nextlayerid=\"%d\" "
                                "nextobjectid=\"%d\">\n%s</map>\n",
                columns, level->grid.rows, TILE_SIDE, TILE_SIDE, VIEW_WIDTH / 2, VIEW_HEIGHT / 2,
                TILE_LAYER_COUNT + OBJECT_LAYER_COUNT + 1, next_object_id, body.text);
    bundle->files[map_index].bytes = (Bytes){(const uint8_t *)map.text, map.length};
}

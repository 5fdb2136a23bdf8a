#include "view/scenery.h"

#include "base/trig.h"

static void draw_whole(const Moment *moment, int picture, Vec2 corner, Paint paint) {
    const Image *image = &moment->level->pictures[picture];
    art_draw_sized(moment->art, &moment->canvas, (Sprite){picture, 1, 0},
                   box_at(corner.x, corner.y, image->width, image->height), paint);
}

void scenery_draw_backdrops(const Moment *moment, Box area, double drift) {
    const Level *level = moment->level;
    canvas_fill(&moment->canvas, area, COLOUR_INK);
    for (int i = 0; i < level->backdrop_count; i++) {
        const Backdrop *backdrop = &level->backdrops[i];
        const Image *image = &level->pictures[backdrop->picture];
        double left =
            area.min.x - fmod((scalar_max(area.min.x, 0) + drift) * backdrop->parallax, image->width);
        int across = (int)ceil((area.max.x - left) / image->width);
        int down = (int)ceil((area.max.y - area.min.y - 0.01) / image->height);
        for (int row = 0; row < down; row++)
            for (int column = 0; column < across; column++)
                draw_whole(moment, backdrop->picture,
                           vec2(left + column * image->width, area.min.y + row * image->height),
                           (Paint){COLOUR_NONE, .upside_down = row % 2});
    }
}

void scenery_draw_fields(const Moment *moment, Box area) {
    const Level *level = moment->level;
    Paint paint = {.colour = colour_faded(COLOUR_NONE, 0.88 + 0.12 * trig_sin(moment->time * 240))};
    for (int i = level_first_patch(level, area.min.x); i < level->patch_count; i++) {
        const ColourField *field = &level->patches[i].field;
        if (field->origin.x > area.max.x) break;
        if (box_overlaps(area, box_at(field->origin.x, field->origin.y, field->width, field->height)))
            draw_whole(moment, level->patches[i].picture, field->origin, paint);
    }
}

/* A tile belongs to the last tileset that starts at or before it, and stands on its cell's bottom left. */
static void draw_tile(const Moment *moment, uint32_t tile, int column, int row) {
    const Level *level = moment->level;
    const Tileset *tileset = &level->tilesets[level->tileset_count - 1];
    while (tileset->first_tile > tile)
        tileset--;
    int place = (int)(tile - tileset->first_tile);
    SDL_Rect source = {place % tileset->columns * tileset->tile_width,
                       place / tileset->columns * tileset->tile_height, tileset->tile_width,
                       tileset->tile_height};
    Vec2 cell = level->grid.tile_size;
    canvas_copy(&moment->canvas, art_texture(moment->art, &moment->canvas, tileset->picture), source,
                box_at(column * cell.x, (row + 1) * cell.y - source.h, source.w, source.h), PAINT_PLAIN);
}

void scenery_draw_tiles(const Moment *moment, Box area) {
    const Level *level = moment->level;
    const Grid *grid = &level->grid;
    CellRange range = grid_core_cells(grid, area);
    for (const TileLayer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        for (int row = int_max(range.first_row, 0); row <= int_min(range.last_row, grid->rows - 1); row++) {
            for (int column = int_max(range.first_column, 0);
                 column <= int_min(range.last_column, grid->columns - 1); column++) {
                int cell = row * grid->columns + column;
                if (layer->tiles[cell] && (!layer->breakable || moment->world->terrain.cells[cell]))
                    draw_tile(moment, layer->tiles[cell], column, row);
            }
        }
    }
}

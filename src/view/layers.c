#include "view/layers.h"

/* One layer, seen from a canvas that has been moved so that the layer's corner is at (0, 0). */
typedef struct {
    const Moment *moment;
    const Layer *layer;
    Canvas canvas;
    Box area;
} Sheet;

static const Tile *shown_tile(const Moment *moment, int index) {
    const Tile *tile = &moment->level->tiles[index];
    if (tile->frame_count == 0) return tile;
    int64_t round = tile->frames[tile->frame_count - 1].ends_at_milliseconds;
    int64_t now = (int64_t)(scalar_max(moment->time, 0) * 1000) % round;
    int low = 0;
    for (int high = tile->frame_count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (tile->frames[middle].ends_at_milliseconds <= now)
            low = middle + 1;
        else
            high = middle;
    }
    return &moment->level->tiles[tile->frames[low].tile];
}

static void draw_tile(const Sheet *sheet, const Tile *tile, Box place, Paint paint) {
    art_draw_part(sheet->moment->art, &sheet->canvas, tile->picture,
                  (SDL_Rect){tile->left, tile->top, tile->width, tile->height}, place, paint);
}

static bool is_broken(const Sheet *sheet, int column, int row) {
    const Layer *layer = sheet->layer;
    Grid grid = world_grid(sheet->moment->world, sheet->moment->level);
    double x = layer->offset.x + (column + 0.5) * layer->grid.cell.x;
    double y = layer->offset.y + (row + 0.5) * layer->grid.cell.y;
    return !grid_solid(&grid, (int)floor(x / grid.tile_size.x), (int)floor(y / grid.tile_size.y));
}

static void draw_cell(const Sheet *sheet, int column, int row) {
    const TileGrid *grid = &sheet->layer->grid;
    uint32_t entry = grid->tiles[row * grid->columns + column];
    if (!entry || (entry & TILE_BREAKS && is_broken(sheet, column, row))) return;
    int index = (int)(entry & ~TILE_BREAKS) - 1;
    const Tile *tile = &sheet->moment->level->tiles[index];
    Vec2 foot = vec2_add(vec2(column * grid->cell.x, (row + 1) * grid->cell.y), tile->shift);
    Box place = box_at(foot.x, foot.y - tile->size.y, tile->size.x, tile->size.y);
    if (box_overlaps(place, sheet->area))
        draw_tile(sheet, shown_tile(sheet->moment, index), place, (Paint){.colour = sheet->layer->tint});
}

static void draw_grid(const Sheet *sheet) {
    const TileGrid *grid = &sheet->layer->grid;
    Box near = box_grown(sheet->area, grid->overhang);
    int left = (int)scalar_clamp(near.min.x / grid->cell.x, 0, grid->columns);
    int top = (int)scalar_clamp(near.min.y / grid->cell.y, 0, grid->rows);
    int right = (int)scalar_clamp(near.max.x / grid->cell.x + 1, 0, grid->columns);
    int bottom = (int)scalar_clamp(near.max.y / grid->cell.y + 1, 0, grid->rows);
    for (int down = 0; down < bottom - top; down++)
        for (int across = 0; across < right - left; across++)
            draw_cell(sheet, grid->leftwards ? right - 1 - across : left + across,
                      grid->upwards ? bottom - 1 - down : top + down);
}

static void draw_stamps(const Sheet *sheet) {
    Stamps stamps = sheet->layer->stamps;
    for (int i = 0; i < stamps.count; i++) {
        const Stamp *stamp = &stamps.items[i];
        double swing =
            stamp->degrees == 0 ? 0 : vec2_length(vec2_sub(stamp->place.max, stamp->place.min)) / 2;
        if (box_overlaps(box_grown(stamp->place, swing), sheet->area))
            draw_tile(sheet, shown_tile(sheet->moment, stamp->tile), stamp->place,
                      (Paint){colour_faded(sheet->layer->tint, stamp->opacity), .degrees = stamp->degrees});
    }
}

static void draw_poster(const Sheet *sheet) {
    Poster poster = sheet->layer->poster;
    const Image *image = &sheet->moment->level->pictures[poster.picture];
    Tile whole = {poster.picture, .width = image->width, .height = image->height};
    Box area = sheet->area;
    double left = poster.repeats_across ? floor(area.min.x / image->width) * image->width : 0;
    double top = poster.repeats_down ? floor(area.min.y / image->height) * image->height : 0;
    int across = poster.repeats_across ? (int)ceil((area.max.x - left) / image->width) : 1;
    int down = poster.repeats_down ? (int)ceil((area.max.y - top) / image->height) : 1;
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            draw_tile(sheet, &whole,
                      box_at(left + (double)column * image->width, top + (double)row * image->height,
                             image->width, image->height),
                      (Paint){.colour = sheet->layer->tint});
}

void layers_draw(const Moment *moment, Box area, Depth depth, Lean lean) {
    const Level *level = moment->level;
    for (int i = 0; i < level->layer_count; i++) {
        const Layer *layer = &level->layers[i];
        if (layer->depth != depth) continue;
        Vec2 corner = vec2(layer->offset.x + lean.from_origin.x * (1 - layer->parallax.x),
                           layer->offset.y + lean.from_origin.y * (1 - layer->parallax.y));
        if (layer->parallax.x != 1) corner.x -= lean.drift * layer->parallax.x;
        Sheet sheet = {moment, layer, moment->canvas, box_moved(area, vec2_negate(corner))};
        sheet.canvas.origin = vec2_sub(sheet.canvas.origin, corner);
        switch (layer->type) {
        case LAYER_TILES: draw_grid(&sheet); break;
        case LAYER_STAMPS: draw_stamps(&sheet); break;
        case LAYER_POSTER: draw_poster(&sheet); break;
        }
    }
}

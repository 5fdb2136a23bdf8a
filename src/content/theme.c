#include "content/theme.h"

#include "base/spelling.h"
#include "content/autotile.h"
#include "content/media.h"
#include "content/misnamed.h"

#define FALLBACK_THEME "cavern"

static const char *const FILE_NAMES[1 + THEME_BACKDROPS] = {"tiles.png", "far.png", "middle.png", "near.png"};

static const char *file_name(Loader *loader, const char *theme, int index) {
    return arena_format(loader->arena, "themes/%s/%s", theme, FILE_NAMES[index]);
}

static void report_unknown(Loader *loader, const char *name, Place place) {
    Spelling spelling = spelling_of(name);
    DiskList themes = file_set_browse(loader->files, loader->arena, "themes");
    const char *known = "";
    for (int i = 0; i < themes.count; i++) {
        spelling_offer(&spelling, themes.names[i]);
        known = arena_format(loader->arena, "%s%s%s", known, i > 0 ? ", " : "", themes.names[i]);
    }
    diagnostics_error(loader->diagnostics, place, "there are no pictures in themes/%s (the themes are %s)%s",
                      name, known, spelling_advice(&spelling));
}

Theme theme_load(Loader *loader, const char *name, Place place) {
    int pictures[1 + THEME_BACKDROPS];
    int own_count = 0;
    for (int i = 0; i <= THEME_BACKDROPS; i++) {
        /* The tiles' pixels can be collided with; the backdrops are only looked at. */
        bool is_own =
            (i == 0 ? file_set_read : file_set_read_decoration)(loader->files, file_name(loader, name, i))
                .exists;
        own_count += is_own;
        if (!is_own)
            misnamed_warn_if_passed_over(loader->files, WANTED_PICTURE, file_name(loader, name, i),
                                         loader->diagnostics);
        pictures[i] = media_load(loader, i == 0 ? MEDIA_PICTURE : MEDIA_DECORATION,
                                 file_name(loader, is_own ? name : FALLBACK_THEME, i), place);
    }
    media_check_pictures(loader);
    if (own_count == 0 && !loader->does_without_art) report_unknown(loader, name, place);

    const Image *sheet = pictures[0] == NONE ? NULL : &loader->level->pictures[pictures[0]];
    if (sheet && (sheet->width != SHEET_COLUMNS * TILE_SIDE || sheet->height != SHEET_ROWS * TILE_SIDE))
        diagnostics_error(
            loader->diagnostics, place,
            "this theme's tiles.png is %d by %d pixels, and must be %d by %d; paint over a copy of "
            "the game's",
            sheet->width, sheet->height, SHEET_COLUMNS * TILE_SIDE, SHEET_ROWS * TILE_SIDE);
    return (Theme){
        arena_format(loader->arena, "%s", name), pictures[0], {{pictures[1], pictures[2], pictures[3]}}};
}

const Mask *theme_masks(Loader *loader, Theme theme) {
    const Image *sheet = media_pixels(loader, theme.tiles);
    Mask *masks = ARENA_NEW(loader->arena, Mask, SHEET_TILES);
    for (int tile = 0; tile < SHEET_TILES; tile++) {
        int first_pixel = (tile / SHEET_COLUMNS * sheet->width + tile % SHEET_COLUMNS) * TILE_SIDE;
        masks[tile] = mask_from_rgba(loader->arena, &sheet->rgba[(size_t)first_pixel * 4], sheet->width * 4,
                                     TILE_SIDE, TILE_SIDE);
    }
    return masks;
}

uint16_t *theme_add_rock(Loader *loader, Theme theme, const Grid *rock) {
    Level *level = loader->level;
    Arena *arena = loader->arena;
    uint32_t first_tile = (uint32_t)level->tile_count + 1;
    for (int i = 0; i < SHEET_TILES; i++)
        *ARENA_APPEND(arena, level->tiles, level->tile_count) =
            (Tile){theme.tiles, i % SHEET_COLUMNS * TILE_SIDE, i / SHEET_COLUMNS * TILE_SIDE, TILE_SIDE,
                   TILE_SIDE,   .size = rock->tile_size};

    int cell_count = rock->columns * rock->rows;
    uint32_t *tiles = ARENA_NEW(arena, uint32_t, cell_count);
    uint16_t *picks = ARENA_NEW(arena, uint16_t, cell_count);
    Autotiler autotiler =
        autotiler_create(arena, rock, level->mode == MODE_SHOOTER && level->scroll_speed > 0);
    for (int cell = 0; cell < cell_count; cell++) {
        int pick = autotiler_pick(&autotiler, cell % rock->columns, cell / rock->columns);
        picks[cell] = (uint16_t)(rock->cells[cell] == CELL_DOOR ? SHEET_WHOLE_TILE : int_max(pick, 0));
        if (pick != NONE)
            tiles[cell] =
                (first_tile + (uint32_t)pick) | (rock->cells[cell] == CELL_BREAKABLE ? TILE_BREAKS : 0);
    }
    *ARENA_APPEND(arena, level->layers, level->layer_count) =
        (Layer){LAYER_TILES, DEPTH_MIDDLE, .parallax = {1, 1}, .tint = TINT_NONE,
                .grid = {tiles, rock->columns, rock->rows, .cell = rock->tile_size}};
    return picks;
}

void theme_apply(Loader *loader, Theme theme) {
    Grid *grid = &loader->level->grid;
    loader->level->backdrops = theme.backdrops;
    loader->level->has_backdrops = true;
    grid->mask_indices = theme_add_rock(loader, theme, grid);
    grid->masks = theme_masks(loader, theme);
}

#include "content/theme.h"

#include "base/spelling.h"
#include "content/autotile.h"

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
        pictures[i] = (i == 0 ? loader_picture : loader_decoration)(
            loader, file_name(loader, is_own ? name : FALLBACK_THEME, i), place);
    }
    if (own_count == 0 && !loader->does_without_art) report_unknown(loader, name, place);

    const Image *sheet = pictures[0] == NONE ? NULL : &loader->level->pictures[pictures[0]];
    if (sheet && (sheet->width != SHEET_COLUMNS * TILE_SIDE || sheet->height != SHEET_ROWS * TILE_SIDE))
        diagnostics_error(
            loader->diagnostics, place,
            "this theme's tiles.png is %d by %d pixels, and must be %d by %d; paint over a copy of "
            "the game's",
            sheet->width, sheet->height, SHEET_COLUMNS * TILE_SIDE, SHEET_ROWS * TILE_SIDE);
    return (Theme){pictures[0], {pictures[1], pictures[2], pictures[3]}};
}

static const Mask *tile_masks(Arena *arena, const Image *sheet) {
    Mask *masks = ARENA_NEW(arena, Mask, SHEET_COLUMNS * SHEET_ROWS);
    for (int tile = 0; tile < SHEET_COLUMNS * SHEET_ROWS; tile++) {
        int first_pixel = (tile / SHEET_COLUMNS * sheet->width + tile % SHEET_COLUMNS) * TILE_SIDE;
        masks[tile] = mask_from_rgba(arena, &sheet->rgba[(size_t)first_pixel * 4], sheet->width * 4,
                                     TILE_SIDE, TILE_SIDE);
    }
    return masks;
}

void theme_dress(Loader *loader, Theme theme) {
    static const double parallax[THEME_BACKDROPS] = {0.125, 0.3, 0.55};
    Level *level = loader->level;
    Arena *arena = loader->arena;
    for (int i = 0; i < THEME_BACKDROPS; i++)
        *ARENA_APPEND(arena, level->backdrops, level->backdrop_count) =
            (Backdrop){theme.backdrops[i], parallax[i]};
    Tileset tileset = {theme.tiles, TILE_SIDE, TILE_SIDE, SHEET_COLUMNS, .first_tile = 1};
    *ARENA_APPEND(arena, level->tilesets, level->tileset_count) = tileset;

    Grid *grid = &level->grid;
    int cell_count = grid->columns * grid->rows;
    uint32_t *lasting = ARENA_NEW(arena, uint32_t, cell_count);
    uint32_t *breakable = ARENA_NEW(arena, uint32_t, cell_count);
    uint16_t *mask_indices = ARENA_NEW(arena, uint16_t, cell_count);
    Autotiler autotiler =
        autotiler_create(arena, grid, level->mode == MODE_SHOOTER && level->scroll_speed > 0);
    for (int cell = 0; cell < cell_count; cell++) {
        int tile = autotiler_pick(&autotiler, cell % grid->columns, cell / grid->columns);
        if (tile == NONE) continue;
        (grid->cells[cell] == CELL_BREAKABLE ? breakable : lasting)[cell] =
            tileset.first_tile + (uint32_t)tile;
        mask_indices[cell] = (uint16_t)tile;
    }
    *ARENA_APPEND(arena, level->layers, level->layer_count) = (TileLayer){lasting, .breakable = false};
    *ARENA_APPEND(arena, level->layers, level->layer_count) = (TileLayer){breakable, .breakable = true};
    grid->masks = tile_masks(arena, &level->pictures[theme.tiles]);
    grid->mask_indices = mask_indices;
}

#include "content/tiled/write/icons.h"

#include "base/scalar.h"

#define WAVE_COLOUR ((Colour){0xd0, 0xa8, 0xff, 255})
#define CUE_COLOUR ((Colour){0xff, 0xd6, 0x54, 255})

enum { LARGEST_ICON = 512 };

static const char *const ARROW[] = {"...#", "..##", ".###", "####", ".###", "..##", "...#", NULL};
static const char *const BUBBLE[] = {".##########.", "#####..#####", "#####..#####", "#####..#####",
                                     "#####..#####", "############", "#####..#####", ".##########.",
                                     "...###......", "...##.......", "...#........", NULL};

/* Its sides are even, so that its centre is on a whole pixel. */
static Image blank(Arena *arena, Vec2 half_size) {
    int width = 2 * (int)scalar_clamp(ceil(half_size.x), 1, LARGEST_ICON / 2.0);
    int height = 2 * (int)scalar_clamp(ceil(half_size.y), 1, LARGEST_ICON / 2.0);
    return (Image){width, height, .rgba = arena_alloc(arena, (size_t)width * (size_t)height, sizeof(Colour))};
}

static void put(const Image *icon, int x, int y, Colour colour) {
    if (x >= 0 && x < icon->width && y >= 0 && y < icon->height && colour.alpha > 0)
        ((Colour *)icon->rgba)[y * icon->width + x] = colour;
}

static void draw_frame(const Image *icon, const Image *strip, int frames, int frame, Vec2 from_centre) {
    Arena scratch = {0};
    const Colour *pixels = (const Colour *)image_with_pixels(&scratch, *strip).rgba;
    int width = strip->width / frames;
    int left = (icon->width - width) / 2 + (int)from_centre.x;
    int top = (icon->height - strip->height) / 2 + (int)from_centre.y;
    for (int y = int_max(-top, 0); y < int_min(strip->height, icon->height - top); y++)
        for (int x = int_max(-left, 0); x < int_min(width, icon->width - left); x++)
            put(icon, left + x, top + y, pixels[y * strip->width + frame * width + x]);
    arena_free(&scratch);
}

static void draw_rows(const Image *icon, const char *const *rows, int left, int top, Colour colour) {
    for (int y = 0; rows[y]; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] == '#') put(icon, left + x, top + y, colour);
}

static void draw_sprite(const Image *icon, const Level *level, const Kind *kind, Vec2 at) {
    if (kind->role == ROLE_ENEMY && kind->enemy.barrel != NONE) {
        const Image *barrel = &level->pictures[kind->enemy.barrel];
        int directions = barrel->width / barrel->height;
        draw_frame(icon, barrel, directions, directions * 5 / 8, vec2_add(at, kind->enemy.muzzle));
    }
    draw_frame(icon, &level->pictures[kind->look.picture], kind->look.frames, kind_frame(kind, 0), at);
}

static Attachments parts_of(const Kind *kind) {
    return kind->role == ROLE_ENEMY ? kind->parts : (Attachments){0};
}

static Image icon_of_actor(Arena *arena, const Level *level, const Kind *kind, Vec2 margin) {
    Attachments parts = parts_of(kind);
    Vec2 half = vec2_scale(kind->look.size, 0.5);
    for (int i = 0; i < parts.count; i++) {
        Vec2 size = level->kinds[parts.items[i].kind].look.size;
        half.x = scalar_max(half.x, fabs(parts.items[i].offset.x) + size.x / 2);
        half.y = scalar_max(half.y, fabs(parts.items[i].offset.y) + size.y / 2);
    }
    Image icon = blank(arena, vec2_add(half, margin));
    draw_sprite(&icon, level, kind, vec2(0, 0));
    for (int i = 0; i < parts.count; i++)
        draw_sprite(&icon, level, &level->kinds[parts.items[i].kind], parts.items[i].offset);
    return icon;
}

Image icon_of_wave(Arena *arena, const Level *level, int actor) {
    Image icon = actor == NONE ? blank(arena, vec2(8, 8))
                               : icon_of_actor(arena, level, &level->kinds[actor], vec2(7, 2));
    for (int x = 0; x < icon.width; x++)
        for (int y = 0; y < icon.height; y += x == 0 || x == icon.width - 1 ? 1 : icon.height - 1)
            put(&icon, x, y, WAVE_COLOUR);
    draw_rows(&icon, ARROW, 2, icon.height / 2 - 4, WAVE_COLOUR);
    draw_rows(&icon, ARROW, icon.width - 6, icon.height / 2 - 4, WAVE_COLOUR);
    return icon;
}

Image icon_of_cue(Arena *arena) {
    Image icon = blank(arena, vec2(8, 8));
    draw_rows(&icon, BUBBLE, 2, 3, CUE_COLOUR);
    return icon;
}

static Image icon_of_frame(Arena *arena, const Image *strip, int frames, int frame) {
    Image icon = blank(arena, vec2(strip->width / 2.0 / frames, strip->height / 2.0));
    draw_frame(&icon, strip, frames, frame, vec2(0, 0));
    return icon;
}

Image icon_of_checkpoint(Arena *arena, const Level *level) {
    return icon_of_frame(arena, &level->pictures[level->stock_pictures[STOCK_CHECKPOINT]],
                         stock_strip(STOCK_CHECKPOINT).frames, 1);
}

Image icon_of_kind(Arena *arena, const Level *level, const Kind *kind) {
    if (role_has_sprite(kind->role)) return icon_of_actor(arena, level, kind, vec2(0, 0));
    if (kind->role == ROLE_WAVE) return icon_of_wave(arena, level, kind->wave.actor);
    return kind->role == ROLE_FIELD ? level->pictures[kind->field.picture] : icon_of_cue(arena);
}

static Colour terrain_pixel(const Level *level, const int *fields, int tile, int x, int y) {
    if (tile == 0)
        return (x * 3 + y * 5) % 13 == 0 ? (Colour){0x56, 0x66, 0x90, 255} : (Colour){0x62, 0x74, 0x9e, 255};
    bool is_joint = y % 4 == 3 || (x + y / 4 * 4) % TILE_SIDE == 7;
    if (tile == 1) return is_joint ? (Colour){0x9a, 0x52, 0x1e, 255} : (Colour){0xe8, 0x96, 0x34, 255};
    Colour colour = level->kinds[fields[tile - 2]].field.colour;
    colour.alpha = (x + y) % 4 == 0 ? 200 : 90;
    return colour;
}

Image icon_of_terrain(Arena *arena, const Level *level, const int *fields, int field_count) {
    int width = (2 + field_count) * TILE_SIDE;
    Colour *pixels = ARENA_NEW(arena, Colour, width * TILE_SIDE);
    for (int i = 0; i < width * TILE_SIDE; i++)
        pixels[i] = terrain_pixel(level, fields, i % width / TILE_SIDE, i % TILE_SIDE, i / width);
    return (Image){width, TILE_SIDE, .rgba = (const uint8_t *)pixels};
}

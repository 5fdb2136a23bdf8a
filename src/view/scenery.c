#include "view/scenery.h"

#include "base/hash.h"
#include "base/trig.h"
#include "view/layers.h"

#define BACKDROP_FADE_SECONDS 1.0

static void draw_backdrops(const Moment *moment, Box area, double drift, int cue) {
    static const double parallax[THEME_BACKDROPS] = {0.125, 0.3, 0.55};
    const Level *level = moment->level;
    const Backdrops *backdrops = cue == NONE ? &level->backdrops : &level->kinds[cue].cue.backdrops;
    for (int i = 0; i < THEME_BACKDROPS && (level->has_backdrops || cue != NONE); i++) {
        const Image *image = &level->pictures[backdrops->pictures[i]];
        double left = area.min.x - fmod((scalar_max(area.min.x, 0) + drift) * parallax[i], image->width);
        int across = (int)ceil((area.max.x - left) / image->width);
        int down = (int)ceil((area.max.y - area.min.y - 0.01) / image->height);
        for (int row = 0; row < down; row++)
            for (int column = 0; column < across; column++)
                art_draw_large(moment->art, &moment->canvas, backdrops->pictures[i],
                               vec2(left + column * image->width, area.min.y + row * image->height), area,
                               (Paint){COLOUR_NONE, .upside_down = row % 2});
    }
}

/* One set gives way to another through darkness. */
void scenery_draw_sky(const Moment *moment, Box area, double drift) {
    const Level *level = moment->level;
    const World *world = moment->world;
    if (level->sky.alpha < 255) canvas_fill(&moment->canvas, area, COLOUR_INK);
    canvas_fill(&moment->canvas, area, level->sky);
    bool is_changing = world && world->backdrop_cue != world->earlier_backdrop_cue;
    double progress = is_changing ? (moment->time - world->backdrop_time) / BACKDROP_FADE_SECONDS : 1;
    draw_backdrops(moment, area, drift,
                   !world           ? NONE
                   : progress < 0.5 ? world->earlier_backdrop_cue
                                    : world->backdrop_cue);
    if (progress < 1)
        canvas_fill(&moment->canvas, area, colour_faded(COLOUR_INK, 1 - fabs(2 * progress - 1)));
}

/* A shut door is edged wherever the next cell is not part of it, so that it reads as one thing. */
static void draw_door_edges(const Moment *moment, int column, int row, Box cell, Colour colour) {
    enum { RIM = 2 };
    const Grid *grid = &moment->level->grid;
    for (int side = 0; side < 4; side++) {
        int across = (side == 1) - (side == 0);
        int down = (side == 3) - (side == 2);
        if (grid_solid(grid, column + across, row + down) &&
            grid->cells[(row + down) * grid->columns + column + across] == CELL_DOOR)
            continue;
        for (int width = RIM; width > 0; width--)
            canvas_fill(&moment->canvas,
                        (Box){{across > 0 ? cell.max.x - width : cell.min.x,
                               down > 0 ? cell.max.y - width : cell.min.y},
                              {across < 0 ? cell.min.x + width : cell.max.x,
                               down < 0 ? cell.min.y + width : cell.max.y}},
                        width == RIM ? colour : COLOUR_INK);
    }
}

/* An open one leaves a trace, so that its shutting is no surprise. */
void scenery_draw_doors(const Moment *moment, Box area) {
    const Level *level = moment->level;
    for (int i = 0; i < level->door_count; i++) {
        const Door *door = &level->doors[i];
        bool is_open = world_door_is_open(moment->world, i);
        Colour colour = level->kinds[door->kind].field.colour;
        for (int j = 0; j < door->cell_count && box_overlaps(door->bounds, area); j++) {
            int column = door->cells[j] % level->grid.columns;
            int row = door->cells[j] / level->grid.columns;
            Box cell =
                box_around(level_cell_centre(level, column, row), vec2_scale(level->grid.tile_size, 0.5));
            if (!box_overlaps(cell, area)) continue;
            art_draw_sized(moment->art, &moment->canvas, sprite_of_stock(level, STOCK_DOOR, is_open), cell,
                           (Paint){.colour = colour});
            if (!is_open) draw_door_edges(moment, column, row, cell, colour);
        }
    }
}

/* A few cells each send a mote the way that they pull, again and again. */
static void draw_currents(const Moment *moment, Box area) {
    enum { RARITY = 7, RUN = 22, TAIL = 7 };
    const Level *level = moment->level;
    for (int row = (int)(area.min.y / TILE_SIDE); row * TILE_SIDE < area.max.y; row++) {
        for (int column = (int)(area.min.x / TILE_SIDE); column * TILE_SIDE < area.max.x; column++) {
            uint64_t luck = hash_mix((uint64_t)column * HASH_GOLDEN_STEP + (uint64_t)row);
            if (luck % RARITY != 0) continue;
            Vec2 from = vec2(column * TILE_SIDE + (double)(luck >> 8 & 7),
                             row * TILE_SIDE + (double)(luck >> 12 & 7));
            const FieldKind *field = level_painted_field(level, from);
            if (!field || vec2_length_squared(field->pull) == 0) continue;
            double progress = fmod(fabs(moment->time) * 1.5 + (double)(luck >> 16 & 255) / 256, 1);
            Vec2 way = vec2_unit(field->pull, field->pull);
            Vec2 at = vec2_advance(from, way, RUN * (progress - 0.5));
            double strength = 4 * progress * (1 - progress);
            canvas_line(&moment->canvas, vec2_advance(at, way, -TAIL), at,
                        colour_faded(field->colour, strength));
            canvas_line(&moment->canvas, vec2_advance(at, way, -1), at,
                        colour_faded(COLOUR_WHITE, 0.7 * strength));
        }
    }
}

void scenery_draw_fields(const Moment *moment, Box area) {
    const Level *level = moment->level;
    /* A chunky picture is for machines with no GPU, where fading triples the cost. So there they do not
     * throb. */
    double strength = moment->canvas.scale > 1 ? 0.88 + 0.12 * trig_sin(moment->time * 240) : 1;
    Paint paint = {.colour = colour_faded(COLOUR_NONE, strength)};
    for (int i = level_first_patch(level, area.min.x); i < level->patch_count; i++) {
        const ColourField *field = &level->patches[i].field;
        if (field->origin.x > area.max.x) break;
        if (box_overlaps(area, box_at(field->origin.x, field->origin.y, field->width, field->height)))
            art_draw_large(moment->art, &moment->canvas, level->patches[i].picture, field->origin, area,
                           paint);
    }
    if (level->painted) draw_currents(moment, area);
}

static Lean lean_of(const Moment *moment, Box area, double drift) {
    return (Lean){vec2_sub(vec2_lerp(area.min, area.max, 0.5), moment->level->parallax_origin), drift};
}

void scenery_draw_backdrops(const Moment *moment, Box area, double drift) {
    scenery_draw_sky(moment, area, drift);
    layers_draw(moment, area, DEPTH_BEHIND, lean_of(moment, area, drift));
}

void scenery_draw_tiles(const Moment *moment, Box area) {
    layers_draw(moment, area, DEPTH_MIDDLE, lean_of(moment, area, 0));
    scenery_draw_doors(moment, area);
}

void scenery_draw_front(const Moment *moment, Box area) {
    layers_draw(moment, area, DEPTH_FRONT, lean_of(moment, area, 0));
}

#include "app/map_picture.h"

#include "pilot/route.h"
#include "view/ball_view.h"
#include "view/cast.h"
#include "view/layers.h"
#include "view/paddle_view.h"
#include "view/plan.h"
#include "view/scenery.h"
#include "view/ships_view.h"
#include "view/xray.h"

enum { MOST_PIXELS = 24 << 20, LONGEST_SIDE = 65535, NUMBERED_EVERY = 20 };

/* Or part of one, where not even one fits. */
static double whole_tiles(double length, double tile) {
    return length < tile ? floor(length) : floor(length / tile) * tile;
}

Box map_picture_area(const Level *level, int first_column, int scale, Diagnostics *diagnostics) {
    Vec2 tile = level->grid.tile_size;
    double longest = floor((double)LONGEST_SIDE / scale);
    double most_area = (double)MOST_PIXELS / (scale * scale);
    Box all = {vec2(first_column * tile.x, 0), vec2(level_extent(level), level_size(level).y)};
    Box area = all;
    area.max.y = scalar_min(all.max.y, whole_tiles(scalar_min(longest, most_area / VIEW_WIDTH), tile.y));
    area.max.x =
        scalar_min(all.max.x, all.min.x + whole_tiles(scalar_min(longest, most_area / area.max.y), tile.x));
    if (area.max.x < all.max.x || area.max.y < all.max.y)
        diagnostics_warning(diagnostics, (Place){.file = level->file},
                            "one picture holds columns %d to %.0f and %.0f rows of this level; --column N "
                            "starts it further along",
                            first_column, area.max.x / tile.x - 1, area.max.y / tile.y);
    return area;
}

static void draw_column_numbers(const Level *level, const Ui *ui, Box area) {
    double tile = level->grid.tile_size.x;
    for (int column = (int)(area.min.x / tile); column < area.max.x / tile; column++) {
        if (column % NUMBERED_EVERY != 0) continue;
        double x = column * tile - area.min.x;
        canvas_fill(&ui->canvas, box_at(x, 0, 1, 7), COLOUR_SILVER);
        ui_text(ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, vec2(x + 3, 2), "%d", column);
    }
}

void map_picture_draw(const Stage *stage, const Ui *ui, Box area, bool with_hitboxes) {
    const Level *level = stage->run.level;
    Moment moment = stage_moment(stage, ui);
    moment.canvas.origin = area.min;
    scenery_draw_sky(&moment, area, 0);
    if (level->has_backdrops) canvas_fill(&moment.canvas, area, colour_faded(COLOUR_INK, 0.45));
    layers_draw(&moment, area, DEPTH_BEHIND, (Lean){0});
    scenery_draw_fields(&moment, area);
    layers_draw(&moment, area, DEPTH_MIDDLE, (Lean){0});
    scenery_draw_doors(&moment, area);
    layers_draw(&moment, area, DEPTH_FRONT, (Lean){0});
    if (with_hitboxes) xray_draw_surfaces(&moment, area);
    cast_draw_checkpoints(&moment, area);

    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Route route = route_prove(&arena, level);
    plan_draw_route(&moment, route.points, route.point_count, route.verdict == ROUTE_BLOCKED);
    if (route.verdict == ROUTE_BLOCKED)
        diagnostics_warning(&diagnostics, level_place(level, route.blocked_column, route.blocked_row),
                            "the ship cannot reach column %d, so the route ends there", route.blocked_column);
    diagnostics_print(&diagnostics, stderr);
    arena_free(&arena);

    plan_draw_actors(&moment, area, 1, with_hitboxes);
    paddle_view_draw(&moment);
    ships_draw(&moment);
    ball_view_draw(&moment);
    plan_draw_marks(&moment, ui, area, true);
    draw_column_numbers(level, ui, area);
}

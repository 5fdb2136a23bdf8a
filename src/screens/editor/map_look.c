/* The map, drawn from the chart so that a stroke shows at once. Only waves and cues come from the Level. */
#include "screens/editor/parts.h"

#include "content/placing.h"
#include "view/cast.h"
#include "view/plan.h"
#include "view/scenery.h"
#include "workshop/wiring.h"

/* How far outside the view something can be and still show. */
enum { OVERHANG_CELLS = 12 };

void map_look_draw_tile(const Editor *editor, const Moment *moment, int place_in_sheet, Box box,
                        double opacity) {
    SDL_Rect source = {place_in_sheet % SHEET_COLUMNS * TILE_SIDE, place_in_sheet / SHEET_COLUMNS * TILE_SIDE,
                       TILE_SIDE, TILE_SIDE};
    if (place_in_sheet != NONE)
        art_draw_part(moment->art, &moment->canvas, editor->work.content->text->theme.tiles, source, box,
                      (Paint){.colour = colour_faded(COLOUR_NONE, opacity)});
}

void map_look_draw_symbol(const Editor *editor, const Moment *moment, const Symbol *symbol, Spot spot,
                          double opacity) {
    const Level *level = moment->level;
    const Kind *kind = symbol->type == SYMBOL_KIND ? &level->kinds[symbol->kind] : NULL;
    Placement placement = {symbol->type == SYMBOL_START ? level->ship : symbol->kind,
                           .at = spot_centre(spot)};
    Box cell = area_box((Area){spot, spot});
    if (kind && kind->role == ROLE_ENEMY && kind->enemy.mounted)
        placing_mount(&editor->likeness.rock, kind, &placement);
    if (symbol->type == SYMBOL_ROCK || symbol->type == SYMBOL_BREAKABLE)
        map_look_draw_tile(editor, moment, SHEET_WHOLE_TILE + (symbol->type == SYMBOL_BREAKABLE ? 16 : 0),
                           cell, opacity);
    else if (symbol->type == SYMBOL_CHECKPOINT)
        art_draw(moment->art, &moment->canvas, sprite_of_stock(level, STOCK_CHECKPOINT, 0), placement.at,
                 (Paint){.colour = colour_faded(COLOUR_NONE, opacity)});
    else if (symbol->type == SYMBOL_START || (kind && role_has_sprite(kind->role)))
        plan_draw_actor(moment, &placement, opacity, false);
    else if (kind && kind_is_door(kind))
        art_draw_sized(moment->art, &moment->canvas, sprite_of_stock(level, STOCK_DOOR, !kind->field.is_shut),
                       cell, (Paint){.colour = colour_faded(kind->field.colour, opacity)});
    else if (kind && kind->role == ROLE_FIELD)
        canvas_fill(&moment->canvas, cell, colour_faded(kind->field.colour, 0.4 * opacity));
}

static void draw_cells(const Editor *editor, const Moment *moment, Box area) {
    const Chart *chart = &editor->work.chart;
    Area shown = area_between(spot_at(area.min), spot_at(area.max));
    for (Spot spot = shown.first; spot.row <= shown.last.row; spot.row++)
        for (spot.column = shown.first.column; spot.column <= shown.last.column; spot.column++)
            if (chart_has(chart, spot))
                map_look_draw_tile(editor, moment,
                                   autotiler_pick(&editor->likeness.autotiler, spot.column, spot.row),
                                   area_box((Area){spot, spot}), 1);
    for (int row = shown.first.row - OVERHANG_CELLS; row <= shown.last.row + OVERHANG_CELLS; row++) {
        for (int column = shown.first.column - OVERHANG_CELLS; column <= shown.last.column + OVERHANG_CELLS;
             column++) {
            const Symbol *symbol = painting_symbol_at(&editor->work, (Spot){column, row});
            if (symbol && symbol->type >= SYMBOL_START)
                map_look_draw_symbol(editor, moment, symbol, (Spot){column, row}, 1);
        }
    }
}

/* A dot at every fourth cell, a line at each screen, and darkness past the end. */
static void draw_guides(const Editor *editor, const Moment *moment, const Ui *ui, Box area) {
    enum { SPACING = 4 * TILE_SIDE };
    double end = editor->work.chart.columns * TILE_SIDE;
    for (int x = (int)ceil(area.min.x / SPACING) * SPACING; x < area.max.x; x += SPACING) {
        for (int y = (int)ceil(area.min.y / SPACING) * SPACING; y < area.max.y; y += SPACING)
            canvas_fill(&moment->canvas, box_at(x, y, 1, 1), colour_faded(COLOUR_STEEL, 0.5));
        if (x % VIEW_WIDTH == 0)
            canvas_fill(&moment->canvas, box_at(x, area.min.y, 1, VIEW_HEIGHT),
                        colour_faded(COLOUR_STEEL, 0.25));
    }
    if (end >= area.max.x) return;
    canvas_fill(&moment->canvas, (Box){{end, area.min.y}, area.max}, colour_faded(COLOUR_INK, 0.75));
    if (painting_can_grow(&editor->work))
        ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_CENTRE},
                     box_at(end - area.min.x + 40, 108, 120, 40),
                     "The end. Paint here, and the level grows.");
}

static void draw_wires(const Moment *moment, Box area) {
    const Level *level = moment->level;
    for (int i = 0; i < level->placement_count && level->door_count > 0; i++) {
        const Placement *placement = &level->placements[i];
        const Door *door = box_contains(box_grown(area, VIEW_WIDTH), placement->at)
                               ? wiring_door_of(level, &level->kinds[placement->kind])
                               : NULL;
        if (door)
            canvas_arrow(&moment->canvas, placement->at, vec2_lerp(door->bounds.min, door->bounds.max, 0.5),
                         COLOUR_GREEN);
    }
}

static void draw_cue_flags(const Moment *moment, Box area) {
    const Level *level = moment->level;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Kind *kind = &level->kinds[placement->kind];
        if (kind->role != ROLE_CUE || level_door_of_cue(level, kind) || !box_contains(area, placement->at))
            continue;
        canvas_fill(&moment->canvas, box_around(placement->at, vec2(4, 4)), COLOUR_INK);
        canvas_fill(&moment->canvas, box_around(placement->at, vec2(3, 3)), COLOUR_YELLOW);
    }
}

static void draw_trail(const FlightTrail *trail, const Moment *moment, Box area) {
    for (int i = 0; i < trail->count; i++) {
        Vec2 at = trail->points[i];
        if (!box_contains(area, at)) continue;
        canvas_fill(&moment->canvas, box_around(at, vec2(1, 1)), colour_faded(COLOUR_CYAN, 0.8));
        if (trail->was_hit[i]) canvas_outline(&moment->canvas, shape_circle(at, 7), COLOUR_PINK);
    }
}

/* Only where it ends: a way that has been found needs no looking at. */
static void draw_blockage(const Route *route, const Moment *moment) {
    enum { LEAD = 24 };
    if (!route || route->verdict != ROUTE_BLOCKED) return;
    int first = int_max(route->point_count - LEAD, 0);
    plan_draw_route(moment, route->points + first, route->point_count - first, true);
}

void map_look_draw(const Editor *editor, const Moment *moment, const Ui *ui) {
    const Level *level = moment->level;
    Box area = box_at(editor->camera.x, editor->camera.y, VIEW_WIDTH, VIEW_HEIGHT);
    scenery_draw_sky(moment, area, 0);
    scenery_draw_fields(moment, area);
    draw_guides(editor, moment, ui, area);
    draw_cells(editor, moment, area);
    for (int side = 0; side < 2 && level_is_match(level); side++) {
        int paddle = side == 0 ? level->pong.paddle : level->pong.opponent;
        if (paddle != NONE)
            cast_draw_kind(moment, &level->kinds[paddle],
                           vec2(side == 0 ? PADDLE_INSET : VIEW_WIDTH - PADDLE_INSET, VIEW_HEIGHT / 2.0), 0,
                           PAINT_PLAIN);
    }
    draw_trail(&editor->trail, moment, area);
    plan_draw_marks(moment, ui, area, false);
    draw_cue_flags(moment, area);
    draw_wires(moment, area);
    draw_blockage(editor->likeness.route, moment);
}

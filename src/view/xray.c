#include "view/xray.h"

#include "content/room.h"
#include "game/actor.h"
#include "game/ball.h"
#include "game/forecast.h"
#include "game/paddle.h"
#include "game/player.h"
#include "game/steering.h"

/* Only the solid pixels at an edge, so that the sprite shows through. */
static void draw_mask(const Canvas *canvas, const Mask *mask, Vec2 corner, Colour colour) {
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            if (!mask_solid(mask, x, y)) continue;
            bool is_inside = mask_solid(mask, x - 1, y) && mask_solid(mask, x + 1, y) &&
                             mask_solid(mask, x, y - 1) && mask_solid(mask, x, y + 1);
            if (!is_inside) canvas_fill(canvas, box_at(corner.x + x, corner.y + y, 1, 1), colour);
        }
    }
}

void xray_draw_body(const Canvas *canvas, Body body, Colour colour) {
    if (!body.compound) {
        draw_mask(canvas, body.mask, body_bounds(body).min, colour);
        canvas_outline(canvas, shape_box(body_bounds(body)), colour_faded(colour, 0.35));
        return;
    }
    for (int i = 0; i < body.compound->count; i++)
        canvas_outline(canvas, shape_moved(body.compound->parts[i], body.at), colour);
}

/* Its bounds at both ends of the step, joined along the two sides that lead. */
static void draw_sweep(const Canvas *canvas, Body body, Vec2 motion, Colour colour) {
    if (vec2_length_squared(motion) < 1) return;
    Box bounds = body_bounds(body);
    Vec2 centre = vec2_lerp(bounds.min, bounds.max, 0.5);
    Vec2 half = vec2_sub(bounds.max, centre);
    Vec2 along = vec2_unit(motion, motion);
    Vec2 aside = vec2(-along.y * half.x, along.x * half.y);
    for (int side = -1; side <= 1; side++) {
        Vec2 end = vec2_advance(centre, aside, side);
        canvas_line(canvas, vec2_sub(end, motion), end, colour_faded(colour, side == 0 ? 0.9 : 0.5));
    }
}

/* The body where it is shown, and behind it the move that it was swept along in one step. */
static void draw_mover(const Moment *moment, Body body, Vec2 previous, Colour colour) {
    Vec2 motion = vec2_sub(body.at, previous);
    body.at = moment_between(moment, previous, body.at);
    draw_sweep(&moment->canvas, body, motion, colour);
    xray_draw_body(&moment->canvas, body, colour);
}

/* Hatches the pixels that have an effect, a different way for each effect. */
static void draw_field(const Moment *moment, const ColourField *field, Box area) {
    enum { SPACING = 6 };
    const Colour colours[EFFECT_COUNT] = {
        [EFFECT_HURT] = COLOUR_PINK, [EFFECT_SLOW] = COLOUR_VIOLET, [EFFECT_RECHARGE] = COLOUR_GREEN};
    Box shown = box_moved(area, vec2_negate(field->origin));
    for (int y = (int)scalar_max(shown.min.y, 0); y < scalar_min(shown.max.y, field->height); y++) {
        for (int x = (int)scalar_max(shown.min.x, 0); x < scalar_min(shown.max.x, field->width); x++) {
            uint32_t effects = field->effects[field->pixels[y * field->width + x]];
            int map_x = (int)field->origin.x + x;
            int map_y = (int)field->origin.y + y;
            const int lines[EFFECT_COUNT] = {
                [EFFECT_HURT] = map_x + map_y, [EFFECT_SLOW] = map_y, [EFFECT_RECHARGE] = map_x};
            for (int effect = 0; effects && effect < EFFECT_COUNT; effect++)
                if (effects & EFFECT_BIT(effect) && lines[effect] % SPACING == 0)
                    canvas_fill(&moment->canvas, box_at(map_x, map_y, 1, 1), colours[effect]);
        }
    }
}

static Box cell_box(const Grid *grid, int column, int row) {
    return box_at(column * grid->tile_size.x, row * grid->tile_size.y, grid->tile_size.x, grid->tile_size.y);
}

/* Only the faces that can be hit: the one between two solid cells is no surface. */
void xray_draw_surfaces(const Moment *moment, Box area) {
    Grid terrain = world_grid(moment->world, moment->level);
    const Grid *grid = &terrain;
    CellRange range = grid_core_cells(grid, area);
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            Box cell = cell_box(grid, column, row);
            bool solid = grid_solid(grid, column, row);
            if (solid != grid_solid(grid, column, row - 1) && row > 0)
                canvas_line(&moment->canvas, cell.min, vec2(cell.max.x, cell.min.y), COLOUR_ORANGE);
            if (solid != grid_solid(grid, column - 1, row) && column > 0)
                canvas_line(&moment->canvas, cell.min, vec2(cell.min.x, cell.max.y), COLOUR_ORANGE);
        }
    }
}

/* The ship's sprite lies across 3×3 cells, of which the nearest 2×2 are tested. */
static void draw_ship_cells(const Moment *moment, const Grid *grid, Vec2 at) {
    CellRange under = grid_core_cells(grid, box_around(at, vec2(SHIP_HALF, SHIP_HALF)));
    CellRange tested = grid_core_cells(grid, ship_core(at));
    for (int row = under.first_row; row <= under.last_row; row++) {
        for (int column = under.first_column; column <= under.last_column; column++) {
            Box cell = cell_box(grid, column, row);
            bool is_tested = column >= tested.first_column && column <= tested.last_column &&
                             row >= tested.first_row && row <= tested.last_row;
            if (is_tested)
                canvas_fill(&moment->canvas, cell, colour_faded(COLOUR_GREEN, 0.5));
            else if (grid_solid(grid, column, row))
                canvas_fill(&moment->canvas, cell, colour_faded(COLOUR_ORANGE, 0.4));
            canvas_outline(&moment->canvas, shape_box(cell),
                           is_tested ? COLOUR_GREEN : colour_faded(COLOUR_SILVER, 0.6));
        }
    }
}

static void draw_ship(const Moment *moment, const Grid *grid, const Player *ship) {
    if (!player_is_flying(ship)) return;
    Vec2 at = moment_between(moment, ship->previous, ship->position);
    if (moment->world->options.scenery == SCENERY_CELLS)
        draw_ship_cells(moment, grid, at);
    else
        xray_draw_body(&moment->canvas, (Body){.mask = ship_silhouette(moment->level), .at = at},
                       COLOUR_GREEN);
    draw_mover(moment, ship_body(moment->level, ship->position), ship->previous, COLOUR_WHITE);
}

static void draw_bullets(const Moment *moment, const Bullets *bullets, Colour colour) {
    for (const Bullet *bullet = bullets->items; bullet < bullets->items + bullets->count; bullet++)
        draw_mover(
            moment, kind_body(&moment->level->kinds[bullet->kind], bullet->position, bullet->age, false),
            bullet->previous, moment->level->kinds[bullet->kind].shot.ball == NONE ? colour : COLOUR_GREEN);
}

static void draw_paddle(const Moment *moment, const Paddle *paddle) {
    Vec2 at = moment_between(moment, paddle->previous, paddle->position);
    Body body = paddle_body(moment->level, paddle, at);
    draw_sweep(&moment->canvas, body, vec2_sub(paddle->position, paddle->previous), COLOUR_GREEN);
    const Compound *shapes = &moment->level->kinds[paddle->kind].hitbox.shapes;
    for (const Shape *part = shapes->parts; part < shapes->parts + shapes->count; part++)
        canvas_outline(&moment->canvas, shape_moved(*part, at),
                       part->kind == SHAPE_BOX ? COLOUR_YELLOW : COLOUR_GREEN);
}

/* With the next second of its course, and the ball again at each place where it will bounce. */
static void draw_ball(const Moment *moment, const Ball *ball) {
    const Level *level = moment->level;
    BallCourse course = forecast_course(moment->world, level, ball, 1, OFF_GUARDS);
    for (int i = 1; i < course.count && ball->speed > 0; i++) {
        canvas_line(&moment->canvas, course.corners[i - 1], course.corners[i],
                    colour_faded(COLOUR_CYAN, 0.45));
        if (course.seconds[i] < 1)
            xray_draw_body(&moment->canvas, ball_body(level, ball, course.corners[i]),
                           colour_faded(COLOUR_CYAN, 0.45));
    }
    draw_mover(moment, ball_body(level, ball, ball->position), ball->previous, COLOUR_CYAN);
}

void xray_draw(const Moment *moment, const Contacts *contacts, Box area) {
    const World *world = moment->world;
    const Level *level = moment->level;
    Grid grid = world_grid(world, level);
    canvas_fill(&moment->canvas, area, colour_faded(COLOUR_INK, 0.5));
    for (int i = level_first_patch(level, area.min.x);
         i < level->patch_count && level->patches[i].field.origin.x <= area.max.x; i++)
        draw_field(moment, &level->patches[i].field, area);
    xray_draw_surfaces(moment, area);
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (actor_is_active(actor))
            draw_mover(moment, actor_body(level, actor, actor->position), actor->previous,
                       actor_is_enemy(level, actor) ? COLOUR_PINK : COLOUR_CYAN);
    draw_bullets(moment, &world->bullets[SIDE_LEFT], COLOUR_CYAN);
    draw_bullets(moment, &world->bullets[SIDE_RIGHT], COLOUR_YELLOW);
    for (int i = 0; i < world->player_count; i++)
        draw_ship(moment, &grid, &world->players[i]);
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open) draw_paddle(moment, paddle);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        draw_ball(moment, ball);
    contacts_draw(contacts, moment);
}

const char *xray_caption(const Moment *moment) {
    if (moment->world->paddles[0].is_open || moment->world->ball_count > 0)
        return "A paddle is two circles and a box. Tails are one step's sweep, arrows normals, faint lines a "
               "ball's course.";
    if (moment->world->options.scenery == SCENERY_PIXELS)
        return "The ship's pixels meet the rock's. Tails are one step's sweep, arrows normals, hatching "
               "fields.";
    return "Of the ship's 3×3 cells only the lit 2×2 meet rock. Tails are one step's sweep, arrows normals, "
           "hatching fields.";
}

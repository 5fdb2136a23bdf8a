#include "game/terrain.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/paddle.h"
#include "game/score.h"

enum { LONGEST_LINE = VIEW_WIDTH + VIEW_HEIGHT / 2 };

static bool is_vacant(const Step *step, Box box) {
    const World *world = step->world;
    box = box_grown(box, 1);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (box_overlaps(box, body_bounds(ball_body(step->level, ball, ball->position)))) return false;
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open &&
            box_overlaps(box, body_bounds(paddle_body(step->level, paddle, paddle->position))))
            return false;
    return true;
}

bool terrain_has_no_room_for(const Step *step, const Placement *placement) {
    const Kind *kind = step_kind(step, placement->kind);
    bool has_waited = placement->after_points > 0 || kind_waits(kind);
    return kind->role == ROLE_BUMPER && has_waited && !step->world->options.editing &&
           !is_vacant(step, body_bounds(kind_body(kind, placement->at, 0, false)));
}

int terrain_bricks_left(const World *world, const Level *level) {
    int count = int_max(level->brick_count - world->terrain.broken_count, 0);
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        count += actor_can_be_beaten(level, actor) && level->kinds[actor->kind].enemy.is_brick;
    return count;
}

void terrain_rebuild(const Step *step) {
    Terrain *terrain = &step->world->terrain;
    int still_broken = 0;
    for (int i = 0; i < terrain->broken_count; i++) {
        int cell = terrain->broken[i];
        Vec2 at = level_cell_centre(step->level, cell % step->grid.columns, cell / step->grid.columns);
        if (is_vacant(step, box_around(at, vec2_scale(step->grid.tile_size, 0.5)))) {
            terrain->cells[cell] = CELL_BREAKABLE;
            step_report(step, (Event){.kind = EVENT_BRICK_REBUILT, .at = at});
        } else {
            terrain->broken[still_broken++] = cell;
        }
    }
    terrain->broken_count = still_broken;
}

Hit terrain_first_rock(const Grid *grid, Vec2 from, Vec2 motion) {
    Shape point = shape_point(vec2(0, 0));
    Compound eye = compound_of(&point, 1);
    return grid_sweep(grid, (Body){.compound = &eye, .at = from}, motion).hit;
}

double terrain_open_distance(const Grid *grid, Vec2 from, Vec2 direction) {
    Hit rock = terrain_first_rock(grid, from, vec2_scale(direction, LONGEST_LINE));
    return LONGEST_LINE * (rock.found ? rock.time : 1);
}

static bool break_cell(const Step *step, int column, int row, Vec2 normal, int score) {
    Terrain *terrain = &step->world->terrain;
    int cell = row * step->grid.columns + column;
    if (!grid_solid(&step->grid, column, row) || terrain->cells[cell] != CELL_BREAKABLE) return false;
    terrain->cells[cell] = CELL_EMPTY;
    terrain->broken[terrain->broken_count++] = cell;
    score_event(step, EARNED_BY_SCENERY,
                (Event){.kind = EVENT_ROCK_BROKEN,
                        .at = level_cell_centre(step->level, column, row),
                        .direction = normal,
                        .score = score});
    return true;
}

bool terrain_break(const Step *step, GridHit hit, Vec2 centre, double reach, int score) {
    Vec2 normal = hit.hit.normal;
    if (!break_cell(step, hit.column, hit.row, normal, score)) return false;
    if (reach <= 0) return true;

    CellRange range = grid_core_cells(&step->grid, box_around(centre, vec2(reach, reach)));
    if (fabs(normal.x) >= fabs(normal.y))
        range.first_column = range.last_column = hit.column;
    else
        range.first_row = range.last_row = hit.row;
    for (int row = range.first_row; row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            break_cell(step, column, row, normal, score);
    return true;
}

#include "content/court_check.h"

#include "base/scalar.h"

#include <limits.h>

/* An actor in one of these roles, of those that are there by the time the player has this many points. */
static bool touches_actor(const Level *level, unsigned roles, Body body, int points) {
    for (int i = 0; i < level->placement_count; i++) {
        const Kind *kind = &level->kinds[level->placements[i].kind];
        if (roles & ROLE_BIT(kind->role) && level->placements[i].after_points <= points &&
            body_overlap(body, kind_body(kind, level->placements[i].at, 0, false)))
            return true;
    }
    return false;
}

bool court_fits_paddle(const Level *level, int kind, double x) {
    Body body = kind_body(&level->kinds[kind], vec2(x, VIEW_HEIGHT / 2.0), 0, false);
    Box bounds = body_bounds(body);
    return bounds.min.y > 0 && bounds.max.y < VIEW_HEIGHT && !grid_overlap(&level->grid, body);
}

static void check_paddle(Loader *loader, int kind, double x, const char *whose) {
    const Level *level = loader->level;
    if (court_fits_paddle(level, kind, x)) return;
    Body body = kind_body(&level->kinds[kind], vec2(x, VIEW_HEIGHT / 2.0), 0, false);
    Box bounds = body_bounds(body);
    Vec2 tile = level->grid.tile_size;
    diagnostics_error(loader->diagnostics, level_place(level, (int)(x / tile.x), (int)(body.at.y / tile.y)),
                      "%s paddle has no room: keep columns %d to %d clear from row %d to row %d", whose,
                      (int)ceil(bounds.min.x / tile.x) - 1, (int)floor(bounds.max.x / tile.x),
                      (int)ceil(bounds.min.y / tile.y) - 1, (int)floor(bounds.max.y / tile.y));
}

/* The free place nearest the middle of the court, between the paddles. */
static bool find_serve(Loader *loader) {
    Level *level = loader->level;
    Vec2 centre = vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT / 2.0);
    double nearest = INFINITY;
    /* With no opponent, it is served from here only when there is no room in front of the paddle. */
    unsigned obstacles = ROLE_BIT(ROLE_BUMPER) | (level->pong.opponent == NONE ? 0 : ROLE_BIT(ROLE_ENEMY));
    for (int y = 2 * TILE_SIDE; y <= VIEW_HEIGHT - 2 * TILE_SIDE; y += TILE_SIDE / 2) {
        for (int x = VIEW_WIDTH / 4; x <= VIEW_WIDTH * 3 / 4; x += TILE_SIDE / 2) {
            Body ball = kind_body(&level->kinds[level->pong.ball], vec2(x, y), 0, false);
            Box bounds = body_bounds(ball);
            double distance = vec2_length_squared(vec2_sub(ball.at, centre));
            if (distance >= nearest || bounds.min.y <= 0 || bounds.max.y >= VIEW_HEIGHT) continue;
            if (grid_overlap(&level->grid, ball) || touches_actor(level, obstacles, ball, INT_MAX)) continue;
            nearest = distance;
            level->pong.serve_from = ball.at;
        }
    }
    if (nearest == INFINITY && level->pong.opponent == NONE)
        level->pong.serve_from = vec2(2 * PADDLE_INSET, centre.y);
    else if (nearest == INFINITY)
        diagnostics_error(loader->diagnostics, level_place(level, VIEW_COLUMNS / 2, VIEW_ROWS / 2),
                          "there is no room to serve the ball in the middle half of the court");
    return nearest < INFINITY;
}

/* Floods the court from the serve, in steps of half a tile. Rightwards is tried first, so an open court is
 * quick. */
static bool can_reach_goal(const Level *level) {
    enum { STEP = TILE_SIDE / 2, COLUMNS = VIEW_WIDTH / STEP + 1, ROWS = VIEW_HEIGHT / STEP + 1 };
    static const int moves[] = {-1, -COLUMNS, COLUMNS, 1};
    Arena scratch = {0};
    Grid rock = level_lasting_rock(&scratch, level);
    bool *is_tried = ARENA_NEW(&scratch, bool, COLUMNS *ROWS);
    int *waiting = ARENA_NEW(&scratch, int, COLUMNS *ROWS + 1);
    int count = 1;
    waiting[0] = (int)level->pong.serve_from.y / STEP * COLUMNS + (int)level->pong.serve_from.x / STEP;
    bool is_reached = false;
    while (count > 0 && !is_reached) {
        int place = waiting[--count];
        int row = place / COLUMNS;
        Body ball =
            kind_body(&level->kinds[level->pong.ball], vec2(place % COLUMNS * STEP, row * STEP), 0, false);
        Box bounds = body_bounds(ball);
        if (ball.at.x == 0 || bounds.min.y < 0 || bounds.max.y > VIEW_HEIGHT || grid_overlap(&rock, ball) ||
            touches_actor(level, ROLE_BIT(ROLE_BUMPER), ball, level->pong.points - 1))
            continue;
        is_reached = ball.at.x == VIEW_WIDTH;
        for (int i = 0; i < COUNT_OF(moves); i++) {
            if (!is_tried[place + moves[i]]) waiting[count++] = place + moves[i];
            is_tried[place + moves[i]] = true;
        }
    }
    arena_free(&scratch);
    return is_reached;
}

static void check_can_end(Loader *loader) {
    const Level *level = loader->level;
    bool has_goal = level->brick_count > 0 || level->has_winning_cue;
    for (int i = 0; i < level->placement_count; i++)
        has_goal |= level_calls_foes(level, &level->kinds[level->placements[i].kind]);
    if (!has_goal)
        diagnostics_warning(
            loader->diagnostics, level_place(level, 0, 0),
            "with no opponent, a court is won when its bricks and enemies are gone, and this one has none");
}

void court_check(Loader *loader) {
    const Level *level = loader->level;
    check_paddle(loader, level->pong.paddle, PADDLE_INSET, "the player's");
    if (level->pong.opponent == NONE) {
        find_serve(loader);
        check_can_end(loader);
        return;
    }
    check_paddle(loader, level->pong.opponent, VIEW_WIDTH - PADDLE_INSET, "the opponent's");
    if (!find_serve(loader) || can_reach_goal(level)) return;
    Vec2 serve = level->pong.serve_from;
    diagnostics_warning(
        loader->diagnostics,
        level_place(level, (int)(serve.x / level->grid.tile_size.x),
                    (int)(serve.y / level->grid.tile_size.y)),
        "no point can be won: rock or bumpers keep the ball, which is served here, from the right "
        "edge; leave a gap of two tiles, or use rock that breaks");
}

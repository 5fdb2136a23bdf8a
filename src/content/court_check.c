#include "content/court_check.h"

static bool touches_bumper(const Level *level, Body body) {
    for (int i = 0; i < level->placement_count; i++) {
        const Kind *kind = &level->kinds[level->placements[i].kind];
        if (kind->role == ROLE_BUMPER &&
            body_overlap(body, kind_body(kind, level->placements[i].at, 0, false)))
            return true;
    }
    return false;
}

static void check_paddle(Loader *loader, int kind, double x, const char *whose) {
    const Level *level = loader->level;
    Body body = kind_body(&level->kinds[kind], vec2(x, VIEW_HEIGHT / 2.0), 0, false);
    Box bounds = body_bounds(body);
    if (bounds.min.y > 0 && bounds.max.y < VIEW_HEIGHT && !grid_overlap(&level->grid, body)) return;
    Vec2 tile = level->grid.tile_size;
    diagnostics_error(loader->diagnostics, level_place(level, (int)(x / tile.x), (int)(body.at.y / tile.y)),
                      "%s paddle has no room: keep columns %d to %d clear from row %d to row %d", whose,
                      (int)ceil(bounds.min.x / tile.x) - 1, (int)floor(bounds.max.x / tile.x),
                      (int)ceil(bounds.min.y / tile.y) - 1, (int)floor(bounds.max.y / tile.y));
}

/* The free place nearest the middle of the court, between the paddles. */
static void find_serve(Loader *loader) {
    Level *level = loader->level;
    Vec2 centre = vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT / 2.0);
    double nearest = INFINITY;
    for (int y = 2 * TILE_SIDE; y <= VIEW_HEIGHT - 2 * TILE_SIDE; y += TILE_SIDE / 2) {
        for (int x = VIEW_WIDTH / 4; x <= VIEW_WIDTH * 3 / 4; x += TILE_SIDE / 2) {
            Body ball = kind_body(&level->kinds[level->pong.ball], vec2(x, y), 0, false);
            Box bounds = body_bounds(ball);
            double distance = vec2_length_squared(vec2_sub(ball.at, centre));
            if (distance >= nearest || bounds.min.y <= 0 || bounds.max.y >= VIEW_HEIGHT) continue;
            if (grid_overlap(&level->grid, ball) || touches_bumper(level, ball)) continue;
            nearest = distance;
            level->pong.serve_from = ball.at;
        }
    }
    if (nearest == INFINITY)
        diagnostics_error(loader->diagnostics, level_place(level, VIEW_COLUMNS / 2, VIEW_ROWS / 2),
                          "there is no room to serve the ball in the middle half of the court");
}

void court_check(Loader *loader) {
    const Level *level = loader->level;
    check_paddle(loader, level->pong.paddle, PADDLE_INSET, "the player's");
    check_paddle(loader, level->pong.opponent, VIEW_WIDTH - PADDLE_INSET, "the opponent's");
    find_serve(loader);
}

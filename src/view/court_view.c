#include "view/court_view.h"

#include "game/court.h"
#include "game/pong.h"
#include "view/cast.h"

#define TRAIL_SECONDS 0.13

enum { TRAIL_LIGHTS = 12, NET_DASH = 8, GOAL_BANDS = 6, APPROACH = 70 };

void court_draw_markings(const Moment *moment) {
    for (int y = NET_DASH / 2; y < VIEW_HEIGHT; y += 2 * NET_DASH)
        canvas_fill(&moment->canvas, box_at(VIEW_WIDTH / 2.0 - 1, y, 2, NET_DASH),
                    colour_faded(COLOUR_STEEL, 0.3));
    for (int band = 0; band < GOAL_BANDS; band++) {
        double opacity = 0.4 / (1 + band * band / 3.0);
        canvas_fill(&moment->canvas, box_at(2 * band, 0, 2, VIEW_HEIGHT), colour_faded(COLOUR_CYAN, opacity));
        canvas_fill(&moment->canvas, box_at(VIEW_WIDTH - 2 - 2 * band, 0, 2, VIEW_HEIGHT),
                    colour_faded(COLOUR_PINK, opacity));
    }
}

/* The ship swings out past its paddle and backs into the cradle. */
static void draw_docking_ship(const Moment *moment, Vec2 cradle) {
    double left = moment->world->pong.dock_seconds / DOCK_SECONDS;
    if (left > 0) left = scalar_min(left + (moment->world->tally.time - moment->time) / DOCK_SECONDS, 1);
    double swing = left * left * (1 - left) * 6.75;
    Vec2 at = vec2(cradle.x + APPROACH * swing - 2 * PADDLE_INSET * left * left * left,
                   cradle.y + APPROACH * left * left * left);
    cast_draw_ship(moment, at, -left, left > 0 ? 0.3 + 0.7 * left : 0, 1);
}

static void draw_ball(const Moment *moment, const Ball *ball) {
    const Pong *pong = &moment->world->pong;
    const Kind *kind = &moment->level->kinds[moment->level->pong.ball];
    Vec2 at = moment_between(moment, ball->previous, ball->position);
    double radius = court_ball_radius(moment->level);
    for (int i = TRAIL_LIGHTS; i > 0 && ball->speed > 0; i--) {
        double ago = TRAIL_SECONDS * i / TRAIL_LIGHTS;
        double strength = 1 - (double)i / (TRAIL_LIGHTS + 1);
        /* Before it last turned, it was not on this line. */
        if (ago <= moment->time - ball->turned_time)
            art_glow(moment->art, &moment->canvas, moment->level,
                     vec2_advance(at, ball->direction, -ball->speed * ago),
                     floor(radius * (0.8 + 1.4 * strength)), colour_faded(kind->look.glow, 0.8 * strength));
    }
    if (ball->speed == 0)
        canvas_outline(&moment->canvas, shape_circle(at, radius + 30 * pong->serve_seconds),
                       colour_faded(COLOUR_YELLOW, 1 - pong->serve_seconds));
    cast_draw_kind(moment, kind, at, moment->time, PAINT_PLAIN);
}

/* Arcs of lightning, which jump to new places twelve times a second. */
static void draw_stun(const Moment *moment, Box paddle) {
    enum { ARCS = 3, KINKS = 6 };
    Random random = {(uint64_t)(fabs(moment->time) * 12)};
    paddle = box_grown(paddle, 3);
    for (int arc = 0; arc < ARCS; arc++) {
        Vec2 from = vec2((paddle.min.x + paddle.max.x) / 2, paddle.min.y);
        for (int kink = 1; kink <= KINKS; kink++) {
            Vec2 to = vec2(random_between(&random, paddle.min.x, paddle.max.x),
                           scalar_lerp(paddle.min.y, paddle.max.y, (double)kink / KINKS));
            canvas_line(&moment->canvas, from, to, arc == 0 ? COLOUR_WHITE : COLOUR_YELLOW);
            from = to;
        }
    }
}

void court_draw_players(const Moment *moment) {
    const Pong *pong = &moment->world->pong;
    for (int side = 0; side < PLAYER_COUNT; side++) {
        const Paddle *paddle = &pong->paddles[side];
        Vec2 at = moment_between(moment, paddle->previous, paddle->position);
        cast_draw_kind(moment, court_paddle_kind(moment->level, side), at, moment->time, PAINT_PLAIN);
        if (side == 0) draw_docking_ship(moment, at);
        if (paddle->stun_seconds > 0) draw_stun(moment, body_bounds(court_paddle(moment->level, side, at)));
    }
    if (pong->dock_seconds > 0 || moment->world->outcome != OUTCOME_RUNNING) return;
    for (int i = 0; i < pong->ball_count; i++)
        draw_ball(moment, &pong->balls[i]);
}

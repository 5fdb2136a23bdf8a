#include "view/rally_view.h"

#include "game/ball.h"
#include "game/paddle.h"
#include "view/cast.h"

#define TRAIL_SECONDS 0.13

enum { TRAIL_LIGHTS = 12 };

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

void rally_draw_paddles(const Moment *moment) {
    const World *world = moment->world;
    for (const Paddle *paddle = world->paddles + PADDLE_CAPACITY; paddle-- > world->paddles;) {
        if (!paddle->is_open) continue;
        Vec2 at = moment_between(moment, paddle->previous, paddle->position);
        cast_draw_kind(moment, &moment->level->kinds[paddle->kind], at, moment->time, PAINT_PLAIN);
        if (paddle->stun_seconds > 0) draw_stun(moment, body_bounds(paddle_body(moment->level, paddle, at)));
    }
}

static void draw_ball(const Moment *moment, const Ball *ball) {
    const Kind *kind = &moment->level->kinds[ball->kind];
    Vec2 at = moment_between(moment, ball->previous, ball->position);
    double radius = ball_radius(moment->level, ball);
    for (int i = TRAIL_LIGHTS; i > 0 && ball->speed > 0; i--) {
        double ago = TRAIL_SECONDS * i / TRAIL_LIGHTS;
        double strength = 1 - (double)i / (TRAIL_LIGHTS + 1);
        /* Before it last turned, it was not on this line. */
        if (ago <= moment->time - ball->turned_time)
            art_glow(moment->art, &moment->canvas, moment->level,
                     vec2_advance(at, ball->direction, -ball->speed * ago),
                     floor(radius * (0.8 + 1.4 * strength)), colour_faded(kind->look.glow, 0.8 * strength));
    }
    double wait = moment->world->match.serve_seconds;
    if (ball->speed == 0)
        canvas_outline(&moment->canvas, shape_circle(at, radius + 30 * wait),
                       colour_faded(COLOUR_YELLOW, 1 - wait));
    cast_draw_kind(moment, kind, at, moment->time, PAINT_PLAIN);
}

void rally_draw_balls(const Moment *moment) {
    const World *world = moment->world;
    if (world->match.dock_seconds > 0 || world->outcome != OUTCOME_RUNNING) return;
    for (int i = 0; i < world->ball_count; i++)
        draw_ball(moment, &world->balls[i]);
}

#include "game/catch.h"

#include "game/ball.h"
#include "game/bounce.h"
#include "game/paddle.h"
#include "game/terrain.h"

/* Nearer the tip than this share of its height, the face is too steep to send a ball forwards. */
#define FACE_SHARE 0.8

static bool has_room(const Step *step, const Ball *ball, const Paddle *paddle, Vec2 at) {
    Body body = ball_body(step->level, ball, at);
    const World *world = step->world;
    for (const Paddle *other = world->paddles; other < world->paddles + PADDLE_CAPACITY; other++)
        if (other->is_open && body_overlap(body, paddle_body(step->level, other, other->position)))
            return false;
    return ball_fits(world, step->level, ball, at) &&
           !terrain_first_rock(&step->grid, paddle->position, vec2_sub(at, paddle->position)).found;
}

/* Slides the ball in from the front at this height, until it touches the paddle. */
static bool put_on_face(const Step *step, Ball *ball, const Paddle *paddle, double y, Vec2 *normal) {
    Body body = paddle_body(step->level, paddle, paddle->position);
    Vec2 run_up = vec2(side_forward(paddle->side) * 2 * (PADDLE_INSET + ball_radius(step->level, ball)), 0);
    Vec2 from = vec2(paddle->position.x + run_up.x, y);
    Vec2 motion = vec2_scale(run_up, -2);
    Hit hit = body_sweep(ball_body(step->level, ball, from), motion, body);
    Vec2 at = vec2_advance(vec2_advance(from, motion, hit.time), hit.normal, CONTACT_GAP);
    if (!hit.found || !has_room(step, ball, paddle, at)) return false;
    ball->position = at;
    *normal = hit.normal;
    return true;
}

void catch_ball(const Step *step, Ball *ball, Paddle *paddle) {
    Box bounds = body_bounds(paddle_body(step->level, paddle, paddle->position));
    double middle = (bounds.min.y + bounds.max.y) / 2;
    double half = (bounds.max.y - middle + ball_radius(step->level, ball)) * FACE_SHARE;
    const double heights[] = {scalar_clamp(ball->position.y, middle - half, middle + half),
                              middle,
                              middle - half / 2,
                              middle + half / 2,
                              middle - half,
                              middle + half};
    Vec2 normal;
    for (int i = 0; i < COUNT_OF(heights); i++) {
        if (!put_on_face(step, ball, paddle, heights[i], &normal)) continue;
        ball->direction.x = -side_forward(paddle->side) * fabs(ball->direction.x);
        ball->speed = scalar_min(ball->speed, ball_kind(step->level, ball)->top_speed);
        ball->has_burst = false;
        bounce_off_paddle(step, ball, paddle, normal);
        return;
    }
    ball->has_burst = true;
}

void catch_shot(const Step *step, const Bullet *bullet, Paddle *paddle, Vec2 offset) {
    Vec2 at = vec2_add(paddle->position, offset);
    Ball *ball = ball_add(step->world, step_kind(step, bullet->kind)->shot.ball, at);
    if (!ball) {
        step_report(step, (Event){.kind = EVENT_SHOT_STOPPED, .at = at});
        return;
    }
    ball->direction = vec2_unit(vec2_sub(bullet->velocity, step->world->carry), vec2(-1, 0));
    ball->speed = ball_kind(step->level, ball)->speed;
    catch_ball(step, ball, paddle);
    ball->previous = vec2_sub(ball->position, vec2_sub(paddle->position, paddle->previous));
}

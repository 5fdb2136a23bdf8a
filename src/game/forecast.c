#include "game/forecast.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/paddle.h"

/* A course that bends is foreseen as straight pieces of this length. */
#define BEND_SECONDS 0.08

enum { MOST_FORESEEN_BOUNCES = 6, MOST_FORESEEN_BENDS = 150, MOST_CORNERS = 8 };

int forecast_most_urgent(const World *world, const Paddle *paddle) {
    int urgent = 0;
    double soonest = INFINITY;
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        double velocity = ball->direction.x * ball->speed;
        if (velocity * side_forward(paddle->side) >= 0) continue;
        double seconds = (paddle->position.x - ball->position.x) / velocity;
        if (seconds < 0 || seconds >= soonest) continue;
        soonest = seconds;
        urgent = i;
    }
    return urgent;
}

bool forecast_arrival(const World *world, const Level *level, const Ball *ball, const Paddle *paddle,
                      double *y) {
    Grid grid = world_grid(world, level);
    Box bounds = body_bounds(paddle_body(level, paddle, paddle->position));
    bounds = box_grown(bounds, ball_radius(level, ball));
    double face_x = paddle->side == SIDE_LEFT ? bounds.max.x : bounds.min.x;
    Box edges = {vec2(-INFINITY, world->view.y), vec2(INFINITY, world->view.y + VIEW_HEIGHT)};
    Ball flying = *ball;
    double longest = ball_may_bend(level, ball) ? BEND_SECONDS / 2 : INFINITY;
    for (int bounces = 0, bends = 0;
         bounces < MOST_FORESEEN_BOUNCES && bends < MOST_FORESEEN_BENDS && ball->speed > 0;) {
        if (flying.direction.x * side_forward(paddle->side) >= 0) return false;
        double to_face = scalar_max((face_x - flying.position.x) / flying.direction.x, 0);
        double distance = scalar_min(to_face, flying.speed * longest);
        Vec2 carried = vec2_scale(world->carry, distance / flying.speed);
        Vec2 motion = vec2_advance(carried, flying.direction, distance);
        Hit wall =
            ball_sweep_walls(&grid, ball_body(level, ball, flying.position), motion, edges, carried).hit;
        if (!wall.found && distance == to_face) {
            *y = flying.position.y + motion.y;
            return true;
        }
        double share = wall.found ? wall.time : 1;
        flying.position =
            vec2_advance(vec2_advance(flying.position, motion, share), wall.normal, CONTACT_GAP);
        face_x += carried.x * share;
        edges = box_moved(edges, vec2_scale(carried, share));
        ball_bend(level, &flying, share * distance / flying.speed);
        flying.direction = vec2_reflect(flying.direction, wall.normal);
        bounces += wall.found;
        bends += !wall.found;
    }
    return false;
}

/* What flies is carried along with the ball, and what stands still is not. */
static Hit first_enemy(const World *world, const Level *level, Body body, Vec2 on_screen, Vec2 carried,
                       Vec2 shift) {
    Hit first = {0};
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        if (!actor_is_tangible(level, actor)) continue;
        bool is_still = actor->position.x == actor->previous.x;
        Body obstacle =
            actor_body(level, actor, is_still ? actor->position : vec2_add(actor->position, shift));
        Hit hit = body_sweep(body, is_still ? vec2_add(on_screen, carried) : on_screen, obstacle);
        if (hit.time > 0 && hit_precedes(hit, first)) first = hit;
    }
    return first;
}

BallCourse forecast_course(const World *world, const Level *level, const Ball *ball, double seconds,
                           GuardsSeen guards) {
    Grid grid = world_grid(world, level);
    Vec2 carry = world->carry;
    Ball flying = *ball;
    bool bends = ball_may_bend(level, ball);
    BallCourse course = {{ball->position}, .count = 1};
    for (double flown = 0; course.count < (bends ? COURSE_CAPACITY : MOST_CORNERS) && flown < seconds;) {
        double end = bends ? scalar_min(flown + BEND_SECONDS, seconds) : seconds;
        Vec2 direction = flying.direction;
        Vec2 corner = course.corners[course.count - 1];
        Vec2 shift = vec2_scale(carry, flown);
        Vec2 on_screen = vec2_scale(direction, flying.speed * (end - flown));
        Vec2 carried = vec2_scale(carry, end - flown);
        Body body = ball_body(level, ball, vec2_add(corner, shift));
        Hit hit = ball_sweep_walls(&grid, body, vec2_add(on_screen, carried),
                                   ball_edges(level, ball, vec2_add(world->view, shift)), carried)
                      .hit;
        Hit enemy = first_enemy(world, level, body, on_screen, carried, shift);
        if (hit_precedes(enemy, hit)) hit = enemy;
        Vec2 outgoing = vec2_reflect(direction, hit.normal);
        for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++) {
            if (!paddle->is_open || (paddle->side == SIDE_LEFT && guards == THROUGH_GUARDS)) continue;
            Hit met =
                body_sweep(body, on_screen, paddle_body(level, paddle, vec2_add(paddle->position, shift)));
            if (met.time == 0 || !hit_precedes(met, hit)) continue;
            hit = met;
            outgoing = paddle_scooped(level, paddle, vec2_reflect(direction, met.normal), met.normal);
        }
        flown = hit.found ? scalar_lerp(flown, end, hit.time) : end;
        corner = vec2_advance(corner, on_screen, hit.found ? hit.time : 1);
        course.seconds[course.count] = flown;
        course.corners[course.count++] = vec2_advance(corner, hit.normal, CONTACT_GAP);
        if (hit.found) flying.direction = ball_with_headway(level, ball, outgoing, hit.normal);
        flying.position = body.at;
        ball_bend(level, &flying, flown - course.seconds[course.count - 2]);
    }
    return course;
}

Crossing forecast_crossing(const BallCourse *course, double x) {
    for (int i = 1; i < course->count; i++) {
        Vec2 from = course->corners[i - 1];
        Vec2 to = course->corners[i];
        if (from.x < x || to.x >= x) continue;
        double share = (from.x - x) / (from.x - to.x);
        return (Crossing){true, scalar_lerp(from.y, to.y, share),
                          scalar_lerp(course->seconds[i - 1], course->seconds[i], share),
                          vec2_unit(vec2_sub(to, from), vec2(-1, 0))};
    }
    return (Crossing){0};
}

#include "game/ball.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/court.h"
#include "game/terrain.h"

enum {
    MOST_CONTACTS = 64, /* for each ball in one step; one that is jammed waits for the next */
    TRUE_BOUNCES = 24,  /* after so many in one rally, each is a little off, so that no rally can repeat */
    WOBBLE_DEGREES = 5,
    WEDGE_PIXELS = 1,
    RETURN_SCORE = 20,
};

typedef enum { MET_WALL, MET_PADDLE, MET_BUMPER } Obstacle;

typedef struct {
    GridHit met;
    Obstacle obstacle;
    int index;   /* the paddle's side, or the bumper's among the actors */
    Vec2 motion; /* the ball's, as the obstacle sees it */
} Contact;

static Contact first_contact(const Step *step, const Ball *ball, double seconds) {
    const World *world = step->world;
    Body body = court_ball(step->level, ball->position);
    Vec2 motion = vec2_scale(ball->direction, ball->speed * seconds);

    Contact first = {court_sweep(&step->grid, body, motion), MET_WALL, NONE, motion};
    for (int side = 0; side < PLAYER_COUNT; side++) {
        const Paddle *paddle = &world->pong.paddles[side];
        Vec2 relative = vec2(motion.x, motion.y - paddle->velocity * seconds);
        Hit hit = body_sweep(body, relative, court_paddle(step->level, side, paddle->position));
        if (hit_precedes(hit, first.met.hit)) first = (Contact){{.hit = hit}, MET_PADDLE, side, relative};
    }
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *bumper = &world->actors.items[i];
        Hit hit = body_sweep(body, motion, actor_body(step->level, bumper, bumper->position));
        if (hit_precedes(hit, first.met.hit)) first = (Contact){{.hit = hit}, MET_BUMPER, i, motion};
    }
    return first;
}

static void advance(Pong *pong, double seconds) {
    for (Ball *ball = pong->balls; ball < pong->balls + pong->ball_count; ball++)
        ball->position = vec2_advance(ball->position, ball->direction, ball->speed * seconds);
    for (int side = 0; side < PLAYER_COUNT; side++)
        pong->paddles[side].position.y += pong->paddles[side].velocity * seconds;
}

/* Leaves the surface, and never so steeply that the rally stalls. A steep ball goes the way the surface
 * leans, which is also the way out of the wedge between a paddle's end and a wall. */
static void leave_surface(const Step *step, Ball *ball, Vec2 wanted, Vec2 normal) {
    Vec2 direction = vec2_unit(wanted, normal);
    if (++ball->bounces > TRUE_BOUNCES)
        direction =
            trig_rotate(direction, random_between(&step->world->random, -WOBBLE_DEGREES, WOBBLE_DEGREES));
    if (vec2_dot(direction, normal) < 0) direction = vec2_reflect(direction, normal);
    if (fabs(direction.x) < LEAST_HEADWAY) {
        double lean = normal.x != 0 ? normal.x : direction.x;
        double climb = sqrt(1 - LEAST_HEADWAY * LEAST_HEADWAY);
        direction = vec2(lean < 0 ? -LEAST_HEADWAY : LEAST_HEADWAY, direction.y < 0 ? -climb : climb);
    }
    ball->direction = direction;
    ball->turned_time = step->world->tally.time;
}

static void speed_up(const Step *step, Ball *ball, double gain) {
    ball->speed = scalar_min(ball->speed + gain, step_kind(step, step->level->pong.ball)->ball.top_speed);
}

/* A paddle that keeps pushing, or pinches the ball against a wall, touches it many times. That is one return.
 */
static void bounce_off_paddle(const Step *step, Ball *ball, int side, Event event) {
    Paddle *paddle = &step->world->pong.paddles[side];
    Vec2 normal = event.direction;
    Vec2 carried = vec2(0, paddle->velocity);
    Vec2 incoming = vec2_sub(vec2_scale(ball->direction, ball->speed), carried);
    Vec2 outgoing = vec2_add(vec2_reflect(incoming, normal), carried);
    if (ball->beside != side) {
        outgoing = vec2_advance(outgoing, carried, court_paddle_kind(step->level, side)->paddle.grip / 100);
        speed_up(step, ball, step_kind(step, step->level->pong.ball)->ball.speed_up);
        ball->beside = side;
        ball->stray_seconds = 0;
        event.kind = EVENT_BALL_MET_PADDLE;
        event.score = side == 0 ? RETURN_SCORE : 0;
        step_report(step, event);
    }
    leave_surface(step, ball, outgoing, normal);
    /* A ball that cannot outrun the paddle holds it up for the rest of the step. */
    if (ball->speed * vec2_dot(ball->direction, normal) <= vec2_dot(carried, normal)) paddle->velocity = 0;
}

static void bounce(const Step *step, Ball *ball, const Contact *contact) {
    Vec2 normal = contact->met.hit.normal;
    Event event = {.kind = EVENT_BALL_MET_WALL,
                   .direction = normal,
                   .at = vec2_advance(ball->position, normal, -court_ball_radius(step->level))};
    switch (contact->obstacle) {
    case MET_PADDLE: bounce_off_paddle(step, ball, contact->index, event); return;
    case MET_WALL:
        if (!terrain_break(step, contact->met, ball->position, 0, TILE_SCORE) && ball->beside == NONE)
            step_report(step, event);
        break;
    case MET_BUMPER: {
        Actor *bumper = &step->world->actors.items[contact->index];
        const BumperKind *kind = &step_kind(step, bumper->kind)->bumper;
        bumper->hurt_age = bumper->age;
        speed_up(step, ball, kind->kick);
        step_report(step,
                    (Event){EVENT_BALL_MET_BUMPER, event.at, normal, bumper->kind, .score = kind->score});
        break;
    }
    }
    leave_surface(step, ball, vec2_reflect(ball->direction, normal), normal);
}

/* In a tight wedge, true bounces could go on for ever without the ball getting anywhere. So the paddle is
 * held up, and the ball squirts out midway between the two surfaces. */
static void escape_wedge(Pong *pong, Ball *ball, Vec2 one_normal, Vec2 other_normal) {
    Vec2 way_out = vec2_unit(vec2_add(one_normal, other_normal), vec2(ball->direction.x < 0 ? -1 : 1, 0));
    if (fabs(way_out.x) >= LEAST_HEADWAY) ball->direction = way_out;
    if (ball->beside != NONE) pong->paddles[ball->beside].velocity = 0;
}

static void notice_getting_clear(const Step *step, Ball *ball) {
    if (ball->beside == NONE) return;
    Body paddle = court_paddle(step->level, ball->beside, step->world->pong.paddles[ball->beside].position);
    Box near = box_grown(body_bounds(paddle), 3 * court_ball_radius(step->level));
    if (ball->position.x < near.min.x || ball->position.x > near.max.x) ball->beside = NONE;
}

/* The ball that meets something first, and what. */
static int first_to_meet(const Step *step, double seconds, Contact *first) {
    const Pong *pong = &step->world->pong;
    int index = NONE;
    for (int i = 0; i < pong->ball_count; i++) {
        Contact contact = first_contact(step, &pong->balls[i], seconds);
        if (!hit_precedes(contact.met.hit, first->met.hit)) continue;
        *first = contact;
        index = i;
    }
    return index;
}

void balls_step(const Step *step) {
    Pong *pong = &step->world->pong;
    double seconds_left = step->dt;
    Vec2 last_normals[BALL_LIMIT] = {0};
    double flown_seconds[BALL_LIMIT] = {0}; /* since then */
    for (int i = 0; i < MOST_CONTACTS * pong->ball_count; i++) {
        Contact contact = {0};
        int index = first_to_meet(step, seconds_left, &contact);
        if (index == NONE) {
            advance(pong, seconds_left);
            break;
        }
        Ball *ball = &pong->balls[index];
        Hit hit = contact.met.hit;
        double closing = -vec2_dot(contact.motion, hit.normal);
        if (closing <= 0) {
            /* Rounding has left it a hair inside something that it is already leaving. */
            ball->position = vec2_advance(ball->position, hit.normal, CONTACT_GAP);
            continue;
        }
        double seconds = seconds_left * scalar_max(hit.time - CONTACT_GAP / closing, 0);
        advance(pong, seconds);
        seconds_left -= seconds;
        for (int other = 0; other < pong->ball_count; other++)
            flown_seconds[other] += seconds;
        notice_getting_clear(step, ball);
        bounce(step, ball, &contact);
        if (vec2_dot(hit.normal, last_normals[index]) < 0 &&
            flown_seconds[index] * ball->speed < WEDGE_PIXELS)
            escape_wedge(pong, ball, hit.normal, last_normals[index]);
        last_normals[index] = hit.normal;
        flown_seconds[index] = 0;
    }
    for (int i = 0; i < pong->ball_count; i++)
        notice_getting_clear(step, &pong->balls[i]);
}

#include "game/ball_flight.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/bounce.h"
#include "game/catch.h"
#include "game/match.h"
#include "game/paddle.h"
#include "game/serve.h"

enum {
    MOST_CONTACTS = 64, /* for each ball in one step; one that is jammed waits for the next */
    WEDGE_PIXELS = 1,
    MOST_PINCHES = 12, /* in a row, by what cannot be held up, before the ball bursts */
};

typedef struct {
    Ball *ball;
    GridHit met;
    Paddle *paddle; /* what was met; a wall, if neither */
    Actor *actor;
    Vec2 velocity; /* the obstacle's, in the map */
} Contact;

/* A ball's latest bounce in this step. */
typedef struct {
    Vec2 normal;
    double seconds_ago;
    int pinches;
} LastBounce;

static Vec2 motion_of(const Step *step, const Ball *ball, double seconds) {
    return vec2_advance(vec2_scale(ball->direction, ball->speed * seconds), step->world->carry, seconds);
}

/* Actors and the view have already made their whole moves, so they are looked at as they were with this many
 * seconds of the step still to go. */
static Contact first_contact(const Step *step, Ball *ball, double seconds) {
    World *world = step->world;
    const Level *level = step->level;
    Body body = ball_body(level, ball, ball->position);
    Vec2 motion = motion_of(step, ball, seconds);

    Vec2 view_velocity = vec2_scale(vec2_sub(world->view, world->previous_view), 1 / step->dt);
    Box edges = ball_edges(level, ball, vec2_advance(world->view, view_velocity, -seconds));
    Contact first = {
        ball, .met = ball_sweep_walls(&step->grid, body, motion, edges, vec2_scale(view_velocity, seconds))};
    if (first.met.row == NONE) first.velocity = view_velocity;

    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++) {
        if (!paddle->is_open) continue;
        Hit hit = body_sweep(body, vec2_advance(motion, paddle->velocity, -seconds),
                             paddle_body(level, paddle, paddle->position));
        if (hit_precedes(hit, first.met.hit))
            first = (Contact){ball, {.hit = hit}, paddle, .velocity = paddle->velocity};
    }
    for (Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++) {
        if (!actor_is_tangible(level, actor)) continue;
        Vec2 velocity = vec2_scale(actor_motion(actor), 1 / step->dt);
        Body obstacle = actor_body(level, actor, vec2_advance(actor->position, velocity, -seconds));
        Hit hit = body_sweep(body, vec2_advance(motion, velocity, -seconds), obstacle);
        if (!hit_precedes(hit, first.met.hit)) continue;
        /* An enemy can appear, or change its shape, on top of a ball. It is struck, and lets the ball out. */
        if (hit.time == 0 && ball->harmless_seconds > 0 && body_overlap(body, obstacle)) continue;
        first = (Contact){ball, {.hit = hit}, .actor = actor, .velocity = velocity};
    }
    return first;
}

static Contact first_contact_of_all(const Step *step, double seconds) {
    World *world = step->world;
    Contact first = {0};
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (ball->has_burst || ball->speed == 0) continue;
        Contact contact = first_contact(step, ball, seconds);
        if (hit_precedes(contact.met.hit, first.met.hit)) first = contact;
    }
    return first;
}

static void advance(const Step *step, double seconds) {
    World *world = step->world;
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!ball->has_burst) ball->position = vec2_add(ball->position, motion_of(step, ball, seconds));
        ball->harmless_seconds = scalar_max(ball->harmless_seconds - seconds, 0);
    }
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open) paddle->position = vec2_advance(paddle->position, paddle->velocity, seconds);
}

static void bounce(const Step *step, const Contact *contact, LastBounce *last) {
    Ball *ball = contact->ball;
    Vec2 normal = contact->met.hit.normal;
    Vec2 on_screen = vec2_sub(contact->velocity, step->world->carry);
    bounce_notice_getting_clear(step, ball);
    if (contact->paddle) {
        bounce_off_paddle(step, ball, contact->paddle, normal);
    } else {
        bool has_bounced = contact->actor ? bounce_off_actor(step, ball, contact->actor, normal)
                                          : bounce_off_wall(step, ball, contact->met);
        if (!has_bounced) return;
        bounce_outrun(step, ball, normal, on_screen);
    }

    bool is_tight = last->seconds_ago * ball->speed < WEDGE_PIXELS;
    bool is_carried = contact->paddle && paddle_is_carried(contact->paddle);
    if (is_tight && vec2_dot(normal, last->normal) < 0) {
        if (is_carried)
            catch_ball(step, ball, contact->paddle);
        else
            bounce_out_of_wedge(step, ball, normal, last->normal);
    }
    bool is_pushed = vec2_length_squared(on_screen) > 0 && (!contact->paddle || is_carried);
    *last = (LastBounce){normal, 0, is_tight ? last->pinches + is_pushed : 0};
    if (last->pinches > MOST_PINCHES) ball->has_burst = true;
}

/* A guard can open, and an enemy's paddle can appear, on top of a ball. */
static void catch_those_inside(const Step *step, Ball *ball) {
    World *world = step->world;
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open && paddle_is_carried(paddle) && !ball->has_burst &&
            body_overlap(ball_body(step->level, ball, ball->position),
                         paddle_body(step->level, paddle, paddle->position)))
            catch_ball(step, ball, paddle);
}

static void fly(const Step *step) {
    World *world = step->world;
    LastBounce lasts[BALL_CAPACITY] = {0};
    double seconds_left = step->dt;
    for (int i = 0; i < MOST_CONTACTS * int_max(world->ball_count, 1); i++) {
        Contact contact = first_contact_of_all(step, seconds_left);
        Ball *ball = contact.ball;
        if (!ball) {
            advance(step, seconds_left);
            return;
        }
        Hit hit = contact.met.hit;
        Vec2 relative = vec2_advance(motion_of(step, ball, seconds_left), contact.velocity, -seconds_left);
        double closing = -vec2_dot(relative, hit.normal);
        if (closing <= 0 && !(contact.actor && actor_is_enemy(step->level, contact.actor))) {
            /* Rounding has left it a hair inside something that it is already leaving. */
            ball->position = vec2_advance(ball->position, hit.normal, CONTACT_GAP);
            continue;
        }
        double seconds = closing > 0 ? seconds_left * scalar_max(hit.time - CONTACT_GAP / closing, 0) : 0;
        advance(step, seconds);
        seconds_left -= seconds;
        for (int other = 0; other < world->ball_count; other++)
            lasts[other].seconds_ago += seconds;
        bounce(step, &contact, &lasts[ball - world->balls]);
    }
}

/* A docked ship goes where its paddle has got to, and a guard ends just where its ship is. */
static void keep_ships_with_paddles(World *world) {
    for (int i = 0; i < world->player_count; i++) {
        Player *ship = &world->players[i];
        Paddle *paddle = &world->paddles[i];
        if (ship->is_docked) {
            ship->previous = paddle->previous;
            ship->position = paddle->position;
        } else {
            paddle->position = ship->position;
        }
    }
}

/* Half of any pull before the flight and half after makes the exact parabola, as for a shot. */
void fly_balls(const Step *step) {
    World *world = step->world;
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        catch_those_inside(step, ball);
        ball->previous = ball->position;
        ball_bend(step->level, ball, step->dt / 2);
    }
    fly(step);
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        ball_bend(step->level, ball, step->dt / 2);
        bounce_notice_getting_clear(step, ball);
    }
    keep_ships_with_paddles(world);
}

static void retire_if_over(const Step *step, int index) {
    World *world = step->world;
    Ball *ball = &world->balls[index];
    Box view = world_view(world);
    bool is_out = ball->position.x < view.min.x || ball->position.x > view.max.x;
    if (world->match.rest_seconds > 0) return;
    ball->stray_seconds += step->dt;
    if (!is_out && !ball->has_burst && ball->stray_seconds <= ball_kind(step->level, ball)->stray_seconds)
        return;
    Event event = {is_out ? EVENT_BALL_LOST : EVENT_BALL_BURST, box_nearest(view, ball->position),
                   .subject = ball->kind, .player = ball->player, .count = ball->returns};
    Side end = ball->position.x < view.min.x ? SIDE_LEFT : SIDE_RIGHT;
    ball_remove(world, index);
    if (is_out && match_concede(step, end, event.at)) return;
    step_report(step, event);
    match_replace_ball(step);
}

/* From the last, since one that is retired gives its place to those after it. */
void retire_balls(const Step *step) {
    for (int i = step->world->ball_count - 1;
         i >= 0 && !match_is_won_by(step, SIDE_LEFT) && !match_is_won_by(step, SIDE_RIGHT); i--)
        retire_if_over(step, i);
    serve_hold_ball(step);
}

/* One step of a bullet's flight, as a move that can be swept. */
#ifndef GAME_FLIGHT_H
#define GAME_FLIGHT_H

#include "game/step.h"

/* Moves the bullet for this long, and gives the move for sweeping. Half of gravity's pull before the move and
 * half after makes the exact parabola at any length of step. */
static inline void flight_begin(const Step *step, Bullet *bullet, double seconds, Shot *flight) {
    const Kind *kind = step_kind(step, bullet->kind);
    double half_pull = kind->shot.gravity * seconds / 2;
    Vec2 motion = vec2(bullet->velocity.x * seconds, (bullet->velocity.y + half_pull) * seconds);
    Body body = kind_body(kind, bullet->position, bullet->age, false);
    /* Field by field: a Body copied whole goes through memory, and stalls the processor. */
    flight->body.compound = body.compound;
    flight->body.mask = body.mask;
    flight->body.at = body.at;
    flight->motion = motion;
    bullet->velocity.y += 2 * half_pull;
    bullet->previous = bullet->position;
    bullet->position = vec2_add(bullet->position, motion);
}

static inline Vec2 flight_contact(const Shot *flight, Hit hit) {
    return vec2_advance(flight->body.at, flight->motion, hit.time);
}

/* Whether two things that made these moves in the same step were ever this near to one another. */
static inline bool flights_come_within(Vec2 from, Vec2 to, Vec2 other_from, Vec2 other_to, double distance) {
    Vec2 apart = vec2_sub(from, other_from);
    Vec2 motion = vec2_sub(vec2_sub(to, other_to), apart);
    double closing = -vec2_dot(apart, motion);
    double share = closing > 0 ? scalar_min(closing / vec2_length_squared(motion), 1) : 0;
    return vec2_length_squared(vec2_advance(apart, motion, share)) < distance * distance;
}

static inline void flight_report_stopped(const Step *step, Vec2 at, Hit hit) {
    step_report(step, (Event){.kind = EVENT_SHOT_STOPPED, .at = at, .direction = hit.normal});
}

#endif

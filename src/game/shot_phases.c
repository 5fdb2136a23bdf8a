#include "game/shot_phases.h"

#include "base/trig.h"
#include "game/flight.h"
#include "game/guidance.h"
#include "game/gun.h"

/* A shot that has stopped still creeps, too slowly to see. That keeps its heading in its velocity, so that a
 * Bullet needs nothing more than a plain one does. */
#define CREEP_SPEED 1e-3

enum { MOST_SPLITS_REPORTED = 12 };

/* The age at which this wait ends. For a signal, that is the end of the step after the one that sent it. */
static double age_at_end(const Step *step, const Bullet *bullet, Wait wait) {
    if (wait.signal == NO_SIGNAL) return wait.seconds > 0 ? wait.seconds : INFINITY;
    const Sendings *sendings = &step->world->signals[wait.signal];
    double ago = step->world->tally.time - sendings->time;
    return sendings->count > 0 && ago > 0 && ago <= bullet->age ? bullet->age : INFINITY;
}

static double age_at_change(const Step *step, const Bullet *bullet) {
    const Kind *kind = step_kind(step, bullet->kind);
    return kind->then != NONE || kind->shot.splits != NONE ? age_at_end(step, bullet, kind->then_after)
                                                           : INFINITY;
}

static double last_age(const Step *step, const Bullet *bullet) {
    return scalar_min(age_at_change(step, bullet),
                      age_at_end(step, bullet, step_kind(step, bullet->kind)->until));
}

/* It flies the chord of its arc, at its mean speed. */
void shot_phases_fly(const Step *step, Side side, Bullet *bullet, Shot *flight) {
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    Vec2 carry = step->world->carry;
    bool is_new = bullet->age <= 0;
    if (!is_new) bullet->velocity = vec2_add(bullet->velocity, step->carry_change);
    double from_age = scalar_max(bullet->age, 0);
    bullet->age += step->dt;
    double seconds = scalar_max(scalar_min(bullet->age, last_age(step, bullet)) - from_age, 0);

    Vec2 on_screen = vec2_sub(bullet->velocity, carry);
    Vec2 heading = is_new && shot->aims ? guidance_aim(step, side, bullet->position)
                                        : vec2_unit(on_screen, vec2(side_forward(side), 0));
    double haste = bullet->player == NONE ? step_difficulty(step).shot_speed : 1;
    double speed = vec2_length(on_screen);
    double goal = shot->to_speed < 0 ? speed : scalar_max(shot->to_speed * haste, CREEP_SPEED);
    double rate = shot->acceleration * haste;
    double changing = rate > 0 ? scalar_min(fabs(goal - speed) / rate, seconds) : 0;
    double end_speed = rate > 0 ? scalar_approach(speed, goal, rate * seconds) : goal;
    double mean_speed = seconds > 0 ? end_speed + (speed - end_speed) * changing / seconds / 2 : 0;

    Vec2 end_heading = heading;
    double half_turn = shot->turn * seconds / 2;
    if (fabs(half_turn) > 0) {
        Vec2 turn = trig_direction(half_turn);
        heading = vec2_turned(heading, turn);
        end_heading = vec2_turned(heading, turn);
        if (fabs(half_turn) > 1e-3) mean_speed *= turn.y / (half_turn * RADIANS_PER_DEGREE);
    }
    bullet->velocity = vec2_advance(carry, heading, mean_speed);
    flight_begin(step, bullet, seconds, flight);
    bullet->velocity = vec2_advance(carry, end_heading, end_speed);
    bullet->velocity.y += shot->gravity * seconds;
}

static void split(const Step *step, Side side, const Bullet *bullet, double seconds_in) {
    int weapon = step_kind(step, bullet->kind)->shot.splits;
    if (bullet->player == NONE) weapon = gun_variant(step->world, step->level, weapon);
    bool may_aim = step_kind(step, weapon)->weapon.pattern == PATTERN_AIMED ||
                   step_kind(step, weapon)->weapon.also != NONE;
    gun_fire_once(step,
                  (GunMount){weapon, bullet->position, bullet->position,
                             may_aim ? guidance_aim(step, side, bullet->position) : vec2(0, 0), side,
                             bullet->player, bullet->is_bolt, .origin = NONE,
                             .heading = vec2_unit(vec2_sub(bullet->velocity, step->world->carry),
                                                  vec2(side_forward(side), 0))},
                  seconds_in);
}

static bool has_ended(const Step *step, const Bullet *bullet) {
    return step_kind(step, bullet->kind)->shot.has_phases && bullet->age >= last_age(step, bullet);
}

/* Each gives up its place before it fills another, so shots that split without end keep the pool full, and no
 * more. */
int shot_phases_change(const Step *step, Side side, int first) {
    Bullets *bullets = &step->world->bullets[side];
    int ended = bullets->count;
    for (int i = bullets->count - 1; i >= first; i--) {
        if (!has_ended(step, &bullets->items[i])) continue;
        Bullet swapped = bullets->items[--ended];
        bullets->items[ended] = bullets->items[i];
        bullets->items[i] = swapped;
    }
    for (int i = bullets->count - 1; i >= ended; i--) {
        Bullet bullet = bullets->items[i];
        bullets->items[i] = bullets->items[--bullets->count];
        const Kind *kind = step_kind(step, bullet.kind);
        if (age_at_change(step, &bullet) > last_age(step, &bullet)) continue;
        double seconds_in = scalar_clamp(step->dt - (bullet.age - last_age(step, &bullet)), 0, step->dt);
        if (kind->then != NONE) {
            Bullet *next = &bullets->items[bullets->count++];
            *next = bullet;
            next->kind = kind->then;
            next->age = -seconds_in;
        }
        if (kind->shot.splits == NONE) continue;
        split(step, side, &bullet, seconds_in);
        if (i < ended + MOST_SPLITS_REPORTED)
            step_report(
                step, (Event){.kind = EVENT_SHOT_SPLIT, .at = bullet.position, .subject = kind->shot.splits});
    }
    return ended;
}

#include "game/risk.h"

#include "game/ship.h"

#define NERVE_PER_GRAZE 0.2
#define NERVE_PER_CLOSE_KILL 0.3
#define NERVE_DRAIN 0.06    /* a second */
#define NERVE_TO_SPARE 0.99 /* above the top multiplier, so that it lasts a while */

int risk_multiplier(const Ship *ship) {
    return 1 + (int)ship->multiplier_bonus;
}

static void raise_multiplier(const Step *step, double gain) {
    Ship *ship = &step->world->ship;
    int top = ship_kind(step->level)->top_multiplier;
    int before = risk_multiplier(ship);
    if (top > 1) ship->multiplier_bonus = scalar_min(ship->multiplier_bonus + gain, top - 1 + NERVE_TO_SPARE);
    if (risk_multiplier(ship) > before)
        step_report(step, (Event){.kind = EVENT_MULTIPLIER_ROSE, .at = ship->position});
}

int risk_score_kill(const Step *step, const Actor *actor) {
    const Ship *ship = &step->world->ship;
    const Kind *kind = step_kind(step, actor->kind);
    int score = kind->enemy.score * risk_multiplier(ship);
    Box sprite = box_around(actor->position, vec2_scale(kind->look.size, 0.5));
    double range = vec2_length(vec2_sub(box_nearest(sprite, ship->position), ship->position));
    if (range >= ship_kind(step->level)->close_range || score == 0 || !ship_can_be_hurt(step->world))
        return score;
    raise_multiplier(step, NERVE_PER_CLOSE_KILL);
    return 2 * score;
}

/* By the nearest that the two came during the step, so that a fast shot grazes at any frame rate. */
void risk_notice_graze(const Step *step, Bullet *bullet, double share_flown) {
    const ShipKind *kind = ship_kind(step->level);
    const Ship *ship = &step->world->ship;
    if (kind->graze == 0 || bullet->has_grazed) return;
    Vec2 from = vec2_sub(bullet->previous, ship->previous);
    Vec2 motion = vec2_sub(vec2_sub(bullet->position, ship->position), from);
    double closing = -vec2_dot(from, motion);
    if (closing >= share_flown * vec2_length_squared(motion))
        return; /* it is still coming, and may yet hit */
    Vec2 nearest = vec2_advance(from, motion, scalar_max(closing, 0) / vec2_length_squared(motion));
    if (!(vec2_length_squared(nearest) < kind->graze * kind->graze) || !ship_can_be_hurt(step->world)) return;

    bullet->has_grazed = true;
    step->world->tally.grazes++;
    step_report(step, (Event){.kind = EVENT_GRAZE,
                              .at = vec2_advance(ship->position, nearest, 0.6),
                              .direction = vec2_unit(nearest, vec2(0, 0)),
                              .score = kind->graze_score * risk_multiplier(ship)});
    raise_multiplier(step, NERVE_PER_GRAZE);
}

void risk_drain(const Step *step) {
    step->world->ship.multiplier_bonus =
        scalar_max(step->world->ship.multiplier_bonus - NERVE_DRAIN * step->dt, 0);
}

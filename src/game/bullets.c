#include "game/bullets.h"

#include "game/flight.h"
#include "game/guidance.h"
#include "game/shot_phases.h"
#include "game/strike.h"

static inline void fly_straight(const Step *step, Bullet *bullet, Shot *flight) {
    bullet->age += step->dt;
    flight_begin(step, bullet, scalar_min(step->dt, bullet->age), flight);
}

static GridHit fly_guided(ShotTargets *targets, Bullet *bullet, Shot *flight) {
    const Step *step = targets->step;
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    if (shot->homing > 0 && guidance_home(step, targets->side, bullet))
        allowance_spend_on_homing(&targets->allowance);
    targets->has_phases |= shot->has_phases;
    if (shot->has_phases)
        shot_phases_fly(step, targets->side, bullet, flight);
    else
        fly_straight(step, bullet, flight);
    if (!shot->rolls) return grid_sweep(&step->grid, flight->body, flight->motion);
    GridHit rock = guidance_roll(step, bullet);
    rock.hit.time = 1;
    flight->motion = vec2_sub(bullet->position, bullet->previous);
    return rock;
}

/* Moves the bullet, and gives its move and the first rock in the way of that. */
static inline void fly(ShotTargets *targets, Bullet *bullet, Shot *flight, GridHit *rock) {
    const Step *step = targets->step;
    if (!step_kind(step, bullet->kind)->shot.is_plain) {
        *rock = fly_guided(targets, bullet, flight);
        return;
    }
    fly_straight(step, bullet, flight);
    *rock = grid_sweep(&step->grid, flight->body, flight->motion);
}

/* The broad phase is quicker when it is asked about many bullets at once. That must never change what
 * happens, so a bullet whose way could depend on what the last one did begins a new batch. */
static int batch_size(const ShotTargets *targets, const Bullet *first, int most) {
    if (targets->allowance.batch > 0) return int_min(targets->allowance.batch, most);
    int count = 1;
    for (; count < int_min(most, SHOT_BATCH); count++) {
        const ShotKind *shot = &step_kind(targets->step, first[count].kind)->shot;
        if (!shot->is_plain && (shot->homing > 0 || shot->rolls || shot->pierce > 0 ||
                                (shot->aims && targets->side == SIDE_LEFT)))
            break;
    }
    return count;
}

/* Copies those that are not spent to `kept`, and gives how many they are. */
static int fly_batch(ShotTargets *targets, Bullet *batch, int count, Bullet *kept) {
    const Step *step = targets->step;
    int broken_before = step->world->terrain.broken_count;
    Shot flights[SHOT_BATCH];
    GridHit rocks[SHOT_BATCH];
    TargetHit hits[SHOT_BATCH];
    if (count < 1) return 0;
    for (int i = 0; i < count; i++)
        fly(targets, &batch[i], &flights[i], &rocks[i]);
    shot_targets_first_hits(targets, flights, count, hits);

    int kept_count = 0;
    for (int i = 0; i < count && (i == 0 || allowance_is_left(&targets->allowance)); i++) {
        /* An earlier bullet may have broken the rock that this one was to meet. */
        if (rocks[i].hit.found && step->world->terrain.broken_count != broken_before)
            rocks[i] = grid_sweep(&step->grid, flights[i].body, flights[i].motion);
        bool may_meet =
            hits[i].hit.found || rocks[i].hit.found || shot_targets_are_near(targets, &batch[i], &flights[i]);
        if (may_meet && strike(targets, &batch[i], &flights[i], hits[i], rocks[i])) continue;
        if (box_contains(targets->area, batch[i].position)) kept[kept_count++] = batch[i];
    }
    return kept_count;
}

static void fly_from(ShotTargets *targets, Bullets *bullets, int first) {
    const Step *step = targets->step;
    bool reorders = step_quirks(step)->reorders_enemy_shots && targets->side == SIDE_RIGHT &&
                    !level_is_match(step->level);
    int kept = first;
    for (int next = first; next < bullets->count && allowance_is_left(&targets->allowance);) {
        int count = batch_size(targets, &bullets->items[next], bullets->count - next);
        kept += fly_batch(targets, &bullets->items[next], count, &bullets->items[kept]);
        next += count;
        if (reorders && kept < next) bullets->items[--next] = bullets->items[--bullets->count];
    }
    bullets->count = kept;
}

/* A phase lasts at least 0.05 s, so this goes round only a few times in the longest step. */
void fly_bullets(const Step *step, Side side) {
    Bullets *bullets = &step->world->bullets[side];
    if (bullets->count == 0) return;
    ShotTargets targets = shot_targets_gather(step, side);
    for (int first = 0; first < bullets->count;) {
        fly_from(&targets, bullets, first);
        first = targets.has_phases ? shot_phases_change(step, side, first) : bullets->count;
    }
}

#include "game/bullets.h"

#include "game/actors.h"
#include "game/ship.h"
#include "game/terrain.h"

/* A bullet is dropped this far outside the view, so it hits nothing that the player cannot see. */
enum { VIEW_MARGIN = 6 };

typedef struct {
    Body body; /* where it starts the step */
    Vec2 motion;
    GridHit rock;
} Flight;

static inline double flight_seconds(const Step *step, const Bullet *bullet) {
    return scalar_min(step->dt, bullet->age + step->dt);
}

/* Half of gravity's pull before the move and half after gives the exact parabola at any length of step. */
static inline double half_pull(const Step *step, const Bullet *bullet) {
    return step_kind(step, bullet->kind)->shot.gravity * flight_seconds(step, bullet) / 2;
}

static inline Vec2 next_motion(const Step *step, const Bullet *bullet) {
    Vec2 velocity = vec2(bullet->velocity.x, bullet->velocity.y + half_pull(step, bullet));
    return vec2_scale(velocity, flight_seconds(step, bullet));
}

static inline Body next_body(const Step *step, const Bullet *bullet) {
    return kind_body(step_kind(step, bullet->kind), bullet->position, bullet->age + step->dt, false);
}

static inline Flight begin_flight(const Step *step, Bullet *bullet) {
    Body body = next_body(step, bullet);
    Vec2 motion = next_motion(step, bullet);
    bullet->velocity.y += 2 * half_pull(step, bullet);
    bullet->age += step->dt;
    bullet->previous = bullet->position;
    bullet->position = vec2_add(bullet->position, motion);
    return (Flight){body, motion, grid_sweep(&step->grid, body, motion)};
}

static Vec2 contact_of(const Flight *flight, Hit hit) {
    return vec2_advance(flight->body.at, flight->motion, hit.time);
}

static void report_stopped(const Step *step, const Flight *flight) {
    step_report(step, (Event){.kind = EVENT_SHOT_STOPPED,
                              .at = contact_of(flight, flight->rock.hit),
                              .direction = flight->rock.hit.normal});
}

static void index_enemies(const Step *step, Box area) {
    World *world = step->world;
    targets_clear(world->targets);
    int count = 0;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        world->actor_indices[count++] = i;
        targets_add(world->targets, actor_body(step->level, actor, actor->previous),
                    vec2_sub(actor->position, actor->previous));
    }
    targets_index(world->targets, area);
}

/* True when the bullet is spent. Rock wins a tie, so that a wall always shields what is behind it. */
static bool strike(const Step *step, const Bullet *bullet, const Flight *flight, TargetHit enemy, Box area) {
    World *world = step->world;
    if (!enemy.hit.found && !flight->rock.hit.found) return false;

    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    bool enemy_is_first = hit_precedes(enemy.hit, flight->rock.hit);
    Vec2 at = contact_of(flight, enemy_is_first ? enemy.hit : flight->rock.hit);
    if (!box_contains(area, at)) return true;
    if (enemy_is_first) {
        Actor *actor = &world->actors.items[world->actor_indices[enemy.target]];
        actors_hurt(step, actor, shot->damage, at);
        if (actor->gone) targets_remove(world->targets, enemy.target);
    } else if (!terrain_break(step, flight->rock, at, shot->dig)) {
        report_stopped(step, flight);
    }
    return true;
}

/* The view over the whole step, since in a long one it moves a long way. */
static Box live_area(const Step *step) {
    const World *world = step->world;
    return box_grown(box_swept(world_view(world), vec2_sub(world->previous_view, world->view)), VIEW_MARGIN);
}

/* Finds what each of the next few bullets is about to hit, which is quicker than asking one by one. */
static void foresee_hits(const Step *step, const Bullet *bullets, int count, TargetHit *hits) {
    Shot shots[SHOT_BATCH];
    for (int i = 0; i < count; i++) {
        /* Field by field: a Body copied whole goes through memory, and stalls the processor. */
        Body body = next_body(step, &bullets[i]);
        shots[i].body.compound = body.compound;
        shots[i].body.mask = body.mask;
        shots[i].body.at = body.at;
        shots[i].motion = next_motion(step, &bullets[i]);
    }
    targets_first_hits(step->world->targets, shots, count, hits);
}

/* True when the bullet flies on. What was foreseen, if anything, holds unless that enemy has since died. */
static bool fly_at_enemies(const Step *step, Bullet *bullet, const TargetHit *foreseen, Box area) {
    const Targets *targets = step->world->targets;
    Flight flight = begin_flight(step, bullet);
    bool holds = foreseen && !(foreseen->hit.found && targets_is_removed(targets, foreseen->target));
    TargetHit enemy = holds ? *foreseen : targets_first_hit(targets, flight.body, flight.motion);
    return !strike(step, bullet, &flight, enemy, area) && box_contains(area, bullet->position);
}

void bullets_fly_at_enemies(const Step *step) {
    Bullets *bullets = &step->world->ship_bullets;
    if (bullets->count == 0) return;
    Box area = live_area(step);
    index_enemies(step, area);
    TargetHit hits[SHOT_BATCH];
    for (int i = 0; i < bullets->count; i++) {
        Bullet *bullet = &bullets->items[i];
        if (i % SHOT_BATCH == 0) foresee_hits(step, bullet, int_min(bullets->count - i, SHOT_BATCH), hits);

        /* The last bullet takes the place of one that is spent, and nothing was foreseen for it. */
        const TargetHit *foreseen = &hits[i % SHOT_BATCH];
        while (i < bullets->count && !fly_at_enemies(step, bullet, foreseen, area)) {
            *bullet = bullets->items[--bullets->count];
            foreseen = NULL;
        }
    }
}

void bullets_fly_at_ship(const Step *step) {
    Bullets *bullets = &step->world->enemy_bullets;
    const Ship *ship = &step->world->ship;
    Box area = live_area(step);
    Body hull = ship_body(step->level, ship->previous);
    Vec2 ship_motion = vec2_sub(ship->position, ship->previous);
    Box ship_reach = box_swept(body_bounds(hull), ship_motion);
    for (int i = 0; i < bullets->count;) {
        Bullet *bullet = &bullets->items[i];
        Flight flight = begin_flight(step, bullet);
        Hit hit = {0};
        if (ship_is_flying(ship) &&
            box_overlaps(ship_reach, box_swept(body_bounds(flight.body), flight.motion)))
            hit = body_sweep(flight.body, vec2_sub(flight.motion, ship_motion), hull);

        if (hit_precedes(hit, flight.rock.hit))
            ship_hurt(step, step_kind(step, bullet->kind)->shot.damage, contact_of(&flight, hit));
        else if (flight.rock.hit.found)
            report_stopped(step, &flight);

        if (hit.found || flight.rock.hit.found || !box_contains(area, bullet->position))
            *bullet = bullets->items[--bullets->count];
        else
            i++;
    }
}

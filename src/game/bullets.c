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

/* Half of gravity's pull before the move and half after gives the exact parabola at any length of step. */
static inline Flight begin_flight(const Step *step, Bullet *bullet) {
    const Kind *kind = step_kind(step, bullet->kind);
    bullet->age += step->dt;
    double seconds = scalar_min(step->dt, bullet->age);
    double half_pull = kind->shot.gravity * seconds / 2;
    Vec2 motion = vec2(bullet->velocity.x * seconds, (bullet->velocity.y + half_pull) * seconds);
    Body body = kind_body(kind, bullet->position, bullet->age, false);
    bullet->velocity.y += 2 * half_pull;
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
static bool strike(const Step *step, const Bullet *bullet, const Flight *flight, Box area) {
    World *world = step->world;
    TargetHit enemy = targets_first_hit(world->targets, flight->body, flight->motion);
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

void bullets_fly_at_enemies(const Step *step) {
    Bullets *bullets = &step->world->ship_bullets;
    if (bullets->count == 0) return;
    Box area = live_area(step);
    index_enemies(step, area);
    for (int i = 0; i < bullets->count;) {
        Bullet *bullet = &bullets->items[i];
        Flight flight = begin_flight(step, bullet);
        if (strike(step, bullet, &flight, area) || !box_contains(area, bullet->position))
            *bullet = bullets->items[--bullets->count];
        else
            i++;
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

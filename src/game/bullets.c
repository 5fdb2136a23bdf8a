#include "game/bullets.h"

#include "game/actors.h"
#include "game/ship.h"
#include "game/terrain.h"

/* A bullet is dropped this far outside the view, so it hits nothing that the player cannot see. */
enum { VIEW_MARGIN = 6 };

/* Moves the bullet, and gives the move for sweeping. Half of gravity's pull before the move and half after
 * makes the exact parabola at any length of step. */
static inline void begin_flight(const Step *step, Bullet *bullet, Shot *flight) {
    const Kind *kind = step_kind(step, bullet->kind);
    bullet->age += step->dt;
    double seconds = scalar_min(step->dt, bullet->age);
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

static Vec2 contact_of(const Shot *flight, Hit hit) {
    return vec2_advance(flight->body.at, flight->motion, hit.time);
}

static void report_stopped(const Step *step, Vec2 at, Hit rock) {
    step_report(step, (Event){.kind = EVENT_SHOT_STOPPED, .at = at, .direction = rock.normal});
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
static bool strike(const Step *step, const Bullet *bullet, const Shot *flight, TargetHit enemy, Box area) {
    World *world = step->world;
    if (enemy.hit.found && targets_is_removed(world->targets, enemy.target))
        enemy = targets_first_hit(world->targets, flight->body, flight->motion);
    GridHit rock = grid_sweep(&step->grid, flight->body, flight->motion);
    if (!enemy.hit.found && !rock.hit.found) return false;

    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    bool enemy_is_first = hit_precedes(enemy.hit, rock.hit);
    Vec2 at = contact_of(flight, enemy_is_first ? enemy.hit : rock.hit);
    if (!box_contains(area, at)) return true;
    if (enemy_is_first) {
        Actor *actor = &world->actors.items[world->actor_indices[enemy.target]];
        step_report_contact(step, at, enemy.hit);
        actors_hurt(step, actor, shot->damage, at);
        if (actor->gone) targets_remove(world->targets, enemy.target);
    } else if (!terrain_break(step, rock, at, shot->dig)) {
        report_stopped(step, at, rock.hit);
    }
    return true;
}

/* The view over the whole step, since in a long one it moves a long way. */
static Box live_area(const Step *step) {
    const World *world = step->world;
    return box_grown(box_swept(world_view(world), vec2_sub(world->previous_view, world->view)), VIEW_MARGIN);
}

/* The broad phase is asked about a batch at a time, which is quicker than one by one. */
void bullets_fly_at_enemies(const Step *step) {
    Bullets *bullets = &step->world->ship_bullets;
    if (bullets->count == 0) return;
    Box area = live_area(step);
    index_enemies(step, area);
    int kept = 0;
    for (int first = 0; first < bullets->count; first += SHOT_BATCH) {
        Bullet *batch = &bullets->items[first];
        int count = int_min(bullets->count - first, SHOT_BATCH);
        Shot flights[SHOT_BATCH];
        TargetHit hits[SHOT_BATCH];
        for (int i = 0; i < count; i++)
            begin_flight(step, &batch[i], &flights[i]);
        targets_first_hits(step->world->targets, flights, count, hits);
        for (int i = 0; i < count; i++)
            if (!strike(step, &batch[i], &flights[i], hits[i], area) && box_contains(area, batch[i].position))
                bullets->items[kept++] = batch[i];
    }
    bullets->count = kept;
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
        Shot flight;
        begin_flight(step, bullet, &flight);
        Hit rock = grid_sweep(&step->grid, flight.body, flight.motion).hit;
        Hit hit = {0};
        if (ship_is_flying(ship) &&
            box_overlaps(ship_reach, box_swept(body_bounds(flight.body), flight.motion)))
            hit = body_sweep(flight.body, vec2_sub(flight.motion, ship_motion), hull);

        if (hit_precedes(hit, rock)) {
            step_report_contact(step, contact_of(&flight, hit), hit);
            ship_hurt(step, step_kind(step, bullet->kind)->shot.damage, contact_of(&flight, hit));
        } else if (rock.found) {
            report_stopped(step, contact_of(&flight, rock), rock);
        }
        if (hit.found || rock.found || !box_contains(area, bullet->position))
            *bullet = bullets->items[--bullets->count];
        else
            i++;
    }
}

#include "game/bullets.h"

#include "game/actors.h"
#include "game/flight.h"
#include "game/guidance.h"
#include "game/risk.h"
#include "game/ship.h"
#include "game/terrain.h"

/* A bullet is dropped this far outside the view, so it hits nothing that the player cannot see. */
enum { VIEW_MARGIN = 6 };

/* What the ship's bullets are flown against. The first `count` of the World's actor_indices are its targets.
 */
typedef struct {
    const Step *step;
    Box area;
    int count;
} Gallery;

/* The view over the whole step, since in a long one it moves a long way. */
static Box live_area(const Step *step) {
    const World *world = step->world;
    return box_grown(box_swept(world_view(world), vec2_sub(world->previous_view, world->view)), VIEW_MARGIN);
}

/* Moves the bullet, and gives its move and the first rock in the way of that. */
static inline void fly(const Step *step, Bullet *bullet, bool is_enemys, Shot *flight, GridHit *rock) {
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    if (shot->homing > 0) guidance_home(step, bullet, is_enemys);
    flight_begin(step, bullet, flight);
    if (!shot->rolls) {
        *rock = grid_sweep(&step->grid, flight->body, flight->motion);
        return;
    }
    *rock = guidance_roll(step, bullet);
    rock->hit.time = 1;
    flight->motion = vec2_sub(bullet->position, bullet->previous);
}

static Gallery index_enemies(const Step *step) {
    World *world = step->world;
    Gallery gallery = {step, live_area(step), 0};
    targets_clear(world->targets);
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        world->actor_indices[gallery.count++] = i;
        targets_add(world->targets, actor_body(step->level, actor, actor->previous),
                    vec2_sub(actor->position, actor->previous));
    }
    targets_index(world->targets, gallery.area);
    return gallery;
}

static Actor *enemy_of(const Gallery *gallery, int target) {
    const World *world = gallery->step->world;
    return &world->actors.items[world->actor_indices[target]];
}

static void hurt(const Gallery *gallery, int target, int damage, Vec2 at) {
    Actor *actor = enemy_of(gallery, target);
    actors_hurt(gallery->step, actor, damage, at);
    if (actor->gone) targets_remove(gallery->step->world->targets, target);
}

/* It reaches the enemies near by, but for the one that was hit, and not through rock. */
static void explode(const Gallery *gallery, const Bullet *bullet, Vec2 at, int struck) {
    const Step *step = gallery->step;
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    if (shot->blast == 0) return;
    step_report(step, (Event){.kind = EVENT_BLAST, .at = at, .subject = bullet->kind});
    Shape circle = shape_circle(vec2(0, 0), shot->blast);
    Compound reach = compound_of(&circle, 1);
    for (int target = 0; target < gallery->count; target++) {
        const Actor *actor = enemy_of(gallery, target);
        if (target != struck && !actor->gone &&
            body_overlap((Body){.compound = &reach, .at = at},
                         actor_body(step->level, actor, actor->position)) &&
            !terrain_first_rock(&step->grid, at, vec2_sub(actor->position, at)).found)
            hurt(gallery, target, shot->damage, actor->position);
    }
}

static bool comes_after(TargetHit a, TargetHit b) {
    return !b.hit.found || a.hit.time > b.hit.time || (a.hit.time == b.hit.time && a.target > b.target);
}

/* A piercing shot hurts an enemy as it goes in, and not again while it is inside. */
static TargetHit next_entry(const Gallery *gallery, const Bullet *bullet, const Shot *flight,
                            TargetHit last) {
    const Step *step = gallery->step;
    bool is_fresh = bullet->age <= step->dt;
    TargetHit next = {0};
    for (int target = 0; target < gallery->count; target++) {
        const Actor *actor = enemy_of(gallery, target);
        if (actor->gone) continue;
        Vec2 motion = vec2_sub(flight->motion, vec2_sub(actor->position, actor->previous));
        TargetHit entry = {body_sweep(flight->body, motion, actor_body(step->level, actor, actor->previous)),
                           target};
        if (hit_precedes(entry.hit, next.hit) && (entry.hit.time > 0 || is_fresh) && comes_after(entry, last))
            next = entry;
    }
    return next;
}

/* True when the bullet is spent. Rock wins a tie, so that a wall always shields what is behind it. */
static bool strike(const Gallery *gallery, Bullet *bullet, const Shot *flight, TargetHit enemy,
                   GridHit rock) {
    const Step *step = gallery->step;
    World *world = step->world;
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
    if (enemy.hit.found && shot->pierce > 0)
        enemy = next_entry(gallery, bullet, flight, (TargetHit){0});
    else if (enemy.hit.found && targets_is_removed(world->targets, enemy.target))
        enemy = targets_first_hit(world->targets, flight->body, flight->motion);

    for (; hit_precedes(enemy.hit, rock.hit); enemy = next_entry(gallery, bullet, flight, enemy)) {
        Vec2 at = flight_contact(flight, enemy.hit);
        if (!box_contains(gallery->area, at)) return true;
        bool passes = bullet->pierced < shot->pierce &&
                      !actor_is_proof(world, step->level, enemy_of(gallery, enemy.target));
        step_report_contact(step, at, enemy.hit);
        hurt(gallery, enemy.target, shot->damage, at);
        if (!passes) {
            explode(gallery, bullet, at, enemy.target);
            return true;
        }
        bullet->pierced++;
    }
    if (!rock.hit.found) return false;
    Vec2 at = flight_contact(flight, rock.hit);
    if (!box_contains(gallery->area, at)) return true;
    if (!terrain_break(step, rock, at, shot->dig)) flight_report_stopped(step, at, rock.hit);
    explode(gallery, bullet, vec2_advance(at, rock.hit.normal, CONTACT_GAP), NONE);
    return true;
}

/* The broad phase is asked about a batch at a time, which is quicker than one by one. */
void bullets_fly_at_enemies(const Step *step) {
    World *world = step->world;
    Bullets *bullets = &world->ship_bullets;
    if (bullets->count == 0) return;
    Gallery gallery = index_enemies(step);
    int kept = 0;
    for (int first = 0; first < bullets->count; first += SHOT_BATCH) {
        Bullet *batch = &bullets->items[first];
        int count = int_min(bullets->count - first, SHOT_BATCH);
        int broken_before = world->terrain.broken_count;
        Shot flights[SHOT_BATCH];
        GridHit rocks[SHOT_BATCH];
        TargetHit hits[SHOT_BATCH];
        for (int i = 0; i < count; i++)
            fly(step, &batch[i], false, &flights[i], &rocks[i]);
        targets_first_hits(world->targets, flights, count, hits);
        for (int i = 0; i < count; i++) {
            /* An earlier bullet may have broken the rock that this one was to meet. */
            if (rocks[i].hit.found && world->terrain.broken_count != broken_before)
                rocks[i] = grid_sweep(&step->grid, flights[i].body, flights[i].motion);
            bool meets_any = hits[i].hit.found || rocks[i].hit.found;
            if (meets_any && strike(&gallery, &batch[i], &flights[i], hits[i], rocks[i])) continue;
            if (box_contains(gallery.area, batch[i].position)) bullets->items[kept++] = batch[i];
        }
    }
    bullets->count = kept;
}

void bullets_fly_at_ship(const Step *step) {
    Bullets *bullets = &step->world->enemy_bullets;
    const Ship *ship = &step->world->ship;
    Box area = live_area(step);
    Body hull = ship_body(step->level, ship->previous);
    Vec2 ship_motion = vec2_sub(ship->position, ship->previous);
    Box ship_reach = box_grown(box_swept(body_bounds(hull), ship_motion), ship_kind(step->level)->graze);
    for (int i = 0; i < bullets->count;) {
        Bullet *bullet = &bullets->items[i];
        Shot flight;
        GridHit rock;
        fly(step, bullet, true, &flight, &rock);
        bool is_near = ship_is_flying(ship) &&
                       box_overlaps(ship_reach, box_swept(body_bounds(flight.body), flight.motion));
        Hit hit = is_near ? body_sweep(flight.body, vec2_sub(flight.motion, ship_motion), hull) : (Hit){0};

        if (hit_precedes(hit, rock.hit)) {
            step_report_contact(step, flight_contact(&flight, hit), hit);
            ship_hurt(step, step_kind(step, bullet->kind)->shot.damage, flight_contact(&flight, hit));
        } else if (rock.hit.found) {
            flight_report_stopped(step, flight_contact(&flight, rock.hit), rock.hit);
        } else if (is_near) {
            risk_notice_graze(step, bullet);
        }
        if (hit.found || rock.hit.found || !box_contains(area, bullet->position))
            *bullet = bullets->items[--bullets->count];
        else
            i++;
    }
}

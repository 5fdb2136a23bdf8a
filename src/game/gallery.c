#include "game/gallery.h"

#include "game/actor.h"
#include "game/damage.h"
#include "game/flight.h"
#include "game/terrain.h"

Gallery gallery_index(const Step *step, Box area) {
    World *world = step->world;
    Gallery gallery = {step, area, 0};
    targets_clear(world->targets);
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        world->actor_indices[gallery.count++] = i;
        targets_add(world->targets, actor_body(step->level, actor, actor->previous), actor_motion(actor));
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
    damage_enemy(gallery->step, actor, damage, at);
    if (actor->gone) targets_remove(gallery->step->world->targets, target);
}

/* It reaches the enemies near by, but for the one that was hit, and not through rock. */
static void explode(const Gallery *gallery, const Bullet *bullet, Vec2 at, int struck) {
    const Step *step = gallery->step;
    const ShotKind *shot = &step_kind(step, bullet->kind)->shot;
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
        Vec2 motion = vec2_sub(flight->motion, actor_motion(actor));
        TargetHit entry = {body_sweep(flight->body, motion, actor_body(step->level, actor, actor->previous)),
                           target};
        if (hit_precedes(entry.hit, next.hit) && (entry.hit.time > 0 || is_fresh) && comes_after(entry, last))
            next = entry;
    }
    return next;
}

/* Rock wins a tie, so that a wall always shields what is behind it. */
bool gallery_strike(const Gallery *gallery, Bullet *bullet, const Shot *flight, TargetHit enemy,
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
            if (shot->blast > 0) explode(gallery, bullet, at, enemy.target);
            return true;
        }
        bullet->pierced++;
    }
    if (!rock.hit.found) return false;
    Vec2 at = flight_contact(flight, rock.hit);
    if (!box_contains(gallery->area, at)) return true;
    if (!terrain_break(step, rock, at, shot->dig, TILE_SCORE)) flight_report_stopped(step, at, rock.hit);
    if (shot->blast > 0) explode(gallery, bullet, vec2_advance(at, rock.hit.normal, CONTACT_GAP), NONE);
    return true;
}

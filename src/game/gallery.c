#include "game/gallery.h"

#include "game/actor.h"
#include "game/damage.h"
#include "game/effort.h"
#include "game/flight.h"
#include "game/terrain.h"

Gallery gallery_index(const Step *step, Box area) {
    World *world = step->world;
    Gallery gallery = {step, area, 0, 0};
    targets_clear(world->targets);
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        world->actor_indices[gallery.count++] = i;
        Body body = actor_body(step->level, actor, actor->previous);
        gallery.weight += effort_weight(body);
        targets_add(world->targets, body, actor_motion(actor));
    }
    targets_index(world->targets, gallery.area);
    return gallery;
}

int gallery_batch_size(const Gallery *gallery) {
    return int_clamp((int)(STEP_EFFORT / (SWEEP_EFFORT * gallery->weight + 1)), 1, SHOT_BATCH);
}

void gallery_first_hits(const Gallery *gallery, const Shot *flights, int count, TargetHit *hits) {
    TargetsWork work = targets_first_hits(gallery->step->world->targets, flights, count, hits);
    effort_spend(gallery->step, work.boxes);
    if (work.bodies == 0) return;
    int64_t pair_weight = effort_weight(flights->body) * gallery->weight / gallery->count;
    effort_spend(gallery->step, work.bodies * SWEEP_EFFORT * pair_weight);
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
    Body blast = {.compound = &reach, .at = at};
    for (int target = 0; target < gallery->count; target++) {
        const Actor *actor = enemy_of(gallery, target);
        Body body = actor_body(step->level, actor, actor->position);
        effort_spend_on_pair(step, blast, vec2(0, 0), body);
        if (target != struck && !actor->gone && body_overlap(blast, body) &&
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
        Body body = actor_body(step->level, actor, actor->previous);
        effort_spend_on_pair(step, flight->body, motion, body);
        TargetHit entry = {body_sweep(flight->body, motion, body), target};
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
        gallery_first_hits(gallery, flight, 1, &enemy);

    for (; hit_precedes(enemy.hit, rock.hit); enemy = next_entry(gallery, bullet, flight, enemy)) {
        Vec2 at = flight_contact(flight, enemy.hit);
        if (!box_contains(gallery->area, at)) return true;
        bool passes = bullet->pierced < shot->pierce && effort_is_left(step) &&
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

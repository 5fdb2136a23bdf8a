#include "game/bullets.h"

#include "game/effort.h"
#include "game/flight.h"
#include "game/gallery.h"
#include "game/guidance.h"
#include "game/risk.h"
#include "game/ship.h"

/* A bullet is dropped this far outside the view, so it hits nothing that the player cannot see. */
enum { VIEW_MARGIN = 6 };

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

/* The broad phase is asked about a batch at a time, which is quicker than one by one. */
void bullets_fly_at_enemies(const Step *step) {
    World *world = step->world;
    Bullets *bullets = &world->ship_bullets;
    if (bullets->count == 0) return;
    Box area = live_area(step);
    Gallery gallery = gallery_index(step, area);
    int kept = 0;
    effort_allow(step, bullets);
    for (int first = 0, size = gallery_batch_size(&gallery); first < bullets->count && effort_is_left(step);
         first += size) {
        Bullet *batch = &bullets->items[first];
        int count = int_min(bullets->count - first, size);
        int broken_before = world->terrain.broken_count;
        Shot flights[SHOT_BATCH];
        GridHit rocks[SHOT_BATCH];
        TargetHit hits[SHOT_BATCH];
        for (int i = 0; i < count; i++)
            fly(step, &batch[i], false, &flights[i], &rocks[i]);
        gallery_first_hits(&gallery, flights, count, hits);
        for (int i = 0; i < count && (i == 0 || effort_is_left(step)); i++) {
            /* An earlier bullet may have broken the rock that this one was to meet. */
            if (rocks[i].hit.found && world->terrain.broken_count != broken_before)
                rocks[i] = grid_sweep(&step->grid, flights[i].body, flights[i].motion);
            bool meets_any = hits[i].hit.found || rocks[i].hit.found;
            if (meets_any && gallery_strike(&gallery, &batch[i], &flights[i], hits[i], rocks[i])) continue;
            if (box_contains(area, batch[i].position)) bullets->items[kept++] = batch[i];
        }
    }
    bullets->count = kept;
}

/* True when the bullet is spent. `reach` is all that the ship covers or can graze in this step. */
static bool fly_at_ship(const Step *step, Bullet *bullet, const Shot *ship, Box reach) {
    Shot flight;
    GridHit rock;
    fly(step, bullet, true, &flight, &rock);
    if (ship_is_flying(&step->world->ship) &&
        box_overlaps(reach, box_swept(body_bounds(flight.body), flight.motion))) {
        Hit hit = body_sweep(flight.body, vec2_sub(flight.motion, ship->motion), ship->body);
        if (hit_precedes(hit, rock.hit)) {
            step_report_contact(step, flight_contact(&flight, hit), hit);
            ship_hurt(step, step_kind(step, bullet->kind)->shot.damage, flight_contact(&flight, hit));
            return true;
        }
        risk_notice_graze(step, bullet, rock.hit.found ? rock.hit.time : 1);
    }
    if (rock.hit.found) flight_report_stopped(step, flight_contact(&flight, rock.hit), rock.hit);
    return rock.hit.found;
}

void bullets_fly_at_ship(const Step *step) {
    Bullets *bullets = &step->world->enemy_bullets;
    const Ship *ship = &step->world->ship;
    Box area = live_area(step);
    Shot move = {ship_body(step->level, ship->previous), vec2_sub(ship->position, ship->previous)};
    Box reach = box_grown(box_swept(body_bounds(move.body), move.motion), ship_kind(step->level)->graze);
    for (int i = 0; i < bullets->count;) {
        Bullet *bullet = &bullets->items[i];
        if (fly_at_ship(step, bullet, &move, reach) || !box_contains(area, bullet->position))
            *bullet = bullets->items[--bullets->count];
        else
            i++;
    }
}

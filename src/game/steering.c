#include "game/steering.h"

#include "content/room.h"
#include "game/ship.h"
#include "game/start.h"

#define BANKS_PER_SECOND 8.0
#define CRUSH_DEPTH 0.001

enum { MOST_SLIDES = 3 };

const Mask *ship_silhouette(const Level *level) {
    const Kind *kind = &level->kinds[level->ship];
    return &kind->hitbox.masks[kind_frame(kind, 0)];
}

static bool pixels_overlap(const Step *step, Vec2 at) {
    return grid_pixels_overlap(&step->grid, ship_silhouette(step->level), at);
}

/* A start that is free by the 2×2 rule may still have a wing in rock, so pixel by pixel it is eased out. */
void steering_place_ship(const Step *step, Player *ship, Vec2 at) {
    Vec2 best = at;
    if (step->world->options.scenery == SCENERY_PIXELS && pixels_overlap(step, at)) {
        double nearest = INFINITY;
        for (int down = -SHIP_HALF; down <= SHIP_HALF; down++) {
            for (int across = -SHIP_HALF; across <= SHIP_HALF; across++) {
                Vec2 place = vec2(at.x + across, at.y + down);
                if (across * across + down * down >= nearest || pixels_overlap(step, place)) continue;
                nearest = across * across + down * down;
                best = place;
            }
        }
    }
    ship->position = ship->previous = best;
}

static Vec2 wanted_velocity(const Step *step, const Player *ship, PlayerInput input) {
    const ShipKind *kind = ship_kind(step->level);
    Vec2 stick = vec2((double)input.x / AXIS_FULL, (double)input.y / AXIS_FULL);
    if (vec2_length_squared(stick) > 1) stick = vec2_unit(stick, stick);
    double speed = input.buttons & BUTTON_SLOW ? kind->slow_speed : kind->speed;
    if (ship->effects & EFFECT_BIT(EFFECT_SLOW)) speed *= SLOW_FIELD_SHARE;
    return vec2_scale(stick, speed);
}

/* Where its centre may be: between the view's sides, and no farther from the other ship than the view is
 * high. A ship that was put nearer an edge than that is not pushed, only kept from going on. */
static Box allowed_area(const Step *step, const Player *ship) {
    Vec2 carried_to = vec2_add(ship->previous, step->scrolled);
    Box area = box_grown(level_airspace(step->level, step->world->view), -SHIP_HALF);
    const Player *other = &step->world->players[1 - player_index(step->world, ship)];
    if (player_is_flying(other)) {
        area.min.y = scalar_max(area.min.y, other->position.y - (VIEW_HEIGHT - 2 * SHIP_HALF));
        area.max.y = scalar_min(area.max.y, other->position.y + (VIEW_HEIGHT - 2 * SHIP_HALF));
    }
    return box_union(area, (Box){carried_to, carried_to});
}

void steering_slide(const Step *step, Player *ship, Vec2 motion) {
    bool by_pixels = step->world->options.scenery == SCENERY_PIXELS;
    /* Where its pixels do not fit at all, it is hurt, and the cells still keep it out of the rock's depths.
     */
    bool is_wedged = by_pixels && pixels_overlap(step, ship->position);
    bool met_rock = is_wedged;
    Vec2 contact = ship->position;
    for (int i = 0; i < MOST_SLIDES; i++) {
        Hit hit =
            by_pixels && !is_wedged
                ? grid_pixels_sweep(&step->grid, ship_silhouette(step->level), ship->position, motion).hit
                : grid_core_sweep(&step->grid, ship_core(ship->position), motion).hit;
        ship->position = vec2_advance(ship->position, motion, hit.found ? hit.time : 1);
        if (!hit.found) break;
        ship->position = vec2_advance(ship->position, hit.normal, CONTACT_GAP);
        motion = vec2_scale(motion, 1 - hit.time);
        motion = vec2_advance(motion, hit.normal, -vec2_dot(motion, hit.normal));
        contact = vec2_advance(ship->position, hit.normal, -SHIP_CORE_HALF);
        met_rock = true;
        step_report_contact(step, contact, hit);
    }
    if (met_rock) ship_hurt(step, ship, 1, contact);
}

bool steering_is_out_of_view(const Step *step, const Player *ship) {
    return !box_contains(box_grown(allowed_area(step, ship), CRUSH_DEPTH), ship->position);
}

void steering_crush(const Step *step, Player *ship) {
    Box area = allowed_area(step, ship);
    Vec2 caught = ship->position;
    ship->position = box_nearest(area, caught);
    if (!step->world->options.editing) {
        ship_crush(step, ship);
        return;
    }
    Vec2 inwards = vec2_unit(vec2_sub(ship->position, caught), vec2(0, 0));
    Vec2 wanted = vec2_advance(ship->position, inwards, 2 * SHIP_HALF);
    steering_place_ship(step, ship,
                        start_in_view(step->level, (TrackPlace){.view = step->world->view}, wanted).ships[0]);
}

static void steer(const Step *step, Player *ship, PlayerInput input) {
    Vec2 carried_to = vec2_add(ship->position, step->scrolled);
    ship->previous = ship->position;
    ship->safe_seconds = scalar_max(ship->safe_seconds - step->dt, 0);
    ship->bank = scalar_approach(ship->bank, (double)input.y / AXIS_FULL, BANKS_PER_SECOND * step->dt);
    if (player_is_down(ship)) {
        ship->position = carried_to;
        return;
    }
    Vec2 goal = box_nearest(allowed_area(step, ship),
                            vec2_advance(carried_to, wanted_velocity(step, ship, input), step->dt));
    steering_slide(step, ship, vec2_sub(goal, ship->position));
    if (steering_is_out_of_view(step, ship)) steering_crush(step, ship);
}

void steer_ships(const Step *step) {
    World *world = step->world;
    for (int i = 0; i < world->player_count; i++)
        if (!world->players[i].is_docked) steer(step, &world->players[i], step->input.players[i]);
}

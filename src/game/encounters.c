#include "game/encounters.h"

#include "game/actor.h"
#include "game/damage.h"
#include "game/ship.h"

#define RECHARGE_SECONDS 1.5

enum { RAMMING_DAMAGE = 2, STOCK_LIMIT = 99 };

static void take_pickup(const Step *step, Actor *actor) {
    const PickupKind *pickup = &step_kind(step, actor->kind)->pickup;
    Loadout *loadout = &step->world->ship.loadout;
    bool has_it = loadout->weapon == pickup->weapon;
    if (pickup->weapon != NONE) loadout->weapon = pickup->weapon;
    switch (pickup->gives) {
    case GIFT_POWER: loadout->power++; break;
    case GIFT_REPAIR: loadout->hull = ship_full_hull(step->world, step->level); break;
    case GIFT_SHIELD: loadout->shield = ship_kind(step->level)->shield; break;
    case GIFT_WEAPON: loadout->power += has_it; break;
    case GIFT_BOMB: loadout->bombs = int_min(loadout->bombs + 1, STOCK_LIMIT); break;
    case GIFT_LIFE: loadout->lives = int_min(loadout->lives + 1, STOCK_LIMIT); break;
    case GIFT_NOTHING: break;
    }
    loadout->power = int_min(loadout->power, ship_top_power(step->level, loadout->weapon));
    actor->gone = true;
    step_report(step, (Event){.kind = EVENT_PICKUP_TAKEN,
                              .at = actor->position,
                              .subject = actor->kind,
                              .score = pickup->score});
}

void encounters_with_actors(const Step *step) {
    World *world = step->world;
    Ship *ship = &world->ship;
    Body hull = ship_body(step->level, ship->previous);
    Vec2 ship_motion = vec2_sub(ship->position, ship->previous);
    for (int i = 0, count = world->actors.count; i < count && ship_is_flying(ship); i++) {
        Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor)) continue;
        Vec2 motion = vec2_sub(ship_motion, actor_motion(actor));
        Hit hit = body_sweep(hull, motion, actor_body(step->level, actor, actor->previous));
        if (!hit.found) continue;
        if (!actor_is_enemy(step->level, actor)) {
            take_pickup(step, actor);
        } else if (ship_can_be_hurt(world)) {
            Vec2 at = vec2_advance(ship->previous, ship_motion, hit.time);
            step_report_contact(step, at, hit);
            ship_hurt(step, 1, at);
            damage_enemy(step, actor, RAMMING_DAMAGE, at);
        }
    }
}

static uint32_t effects_on_the_way(const Level *level, const Ship *ship) {
    Body hull = ship_body(level, ship->previous);
    Vec2 motion = vec2_sub(ship->position, ship->previous);
    Box reach = box_swept(body_bounds(hull), motion);
    uint32_t effects = 0;
    for (int i = level_first_patch(level, reach.min.x); i < level->patch_count; i++) {
        const ColourField *field = &level->patches[i].field;
        if (field->origin.x > reach.max.x) break;
        effects |= colour_effects(field, hull, motion);
    }
    return effects;
}

static void recharge(const Step *step) {
    Ship *ship = &step->world->ship;
    bool is_charging = ship->effects & EFFECT_BIT(EFFECT_RECHARGE) &&
                       ship->loadout.hull < ship_full_hull(step->world, step->level);
    ship->charge = is_charging ? ship->charge + step->dt : 0;
    if (ship->charge < RECHARGE_SECONDS) return;
    ship->charge -= RECHARGE_SECONDS;
    ship->loadout.hull++;
    step_report(step, (Event){.kind = EVENT_SHIP_REPAIRED, .at = ship->position});
}

void encounters_with_fields(const Step *step) {
    Ship *ship = &step->world->ship;
    ship->effects = 0;
    if (!ship_is_flying(ship)) return;
    ship->effects = effects_on_the_way(step->level, ship);
    recharge(step);
    if (ship->effects & EFFECT_BIT(EFFECT_HURT)) ship_hurt(step, 1, ship->position);
}

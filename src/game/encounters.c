#include "game/encounters.h"

#include "game/actor.h"
#include "game/damage.h"
#include "game/gifts.h"
#include "game/paddle.h"
#include "game/ship.h"

#define RECHARGE_SECONDS 1.5

enum { RAMMING_DAMAGE = 2 };

static void withdraw_spent_lives(const Step *step) {
    World *world = step->world;
    if (world->earnings.spent_life == NONE) return;
    for (Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++) {
        const Kind *kind = step_kind(step, actor->kind);
        if (kind->role == ROLE_PICKUP && kind->pickup.gives == GIFT_LIFE &&
            actor->origin <= world->earnings.spent_life)
            actor->gone = true;
    }
}

/* A docked ship meets things with its whole paddle. */
static Body body_before(const Step *step, const Player *ship) {
    const Paddle *paddle = &step->world->paddles[player_index(step->world, ship)];
    return ship->is_docked ? paddle_body(step->level, paddle, ship->previous)
                           : ship_body(step->level, ship->previous);
}

static bool can_be_rammed(const Step *step, const Player *ship, const Actor *actor) {
    const World *world = step->world;
    if (!actor_is_enemy(step->level, actor) || step_kind(step, actor->kind)->enemy.touch_damage == 0)
        return false;
    return ship->is_docked ? world->paddles[player_index(world, ship)].stun_seconds == 0
                           : player_can_be_hurt(world, ship) && !actor_is_solid(step->level, actor);
}

static void meet_actors(const Step *step, Player *ship) {
    World *world = step->world;
    Body hull = body_before(step, ship);
    Vec2 ship_motion = vec2_sub(ship->position, ship->previous);
    for (int i = 0, count = world->actors.count; i < count && !player_is_down(ship); i++) {
        Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || kind_is_prop(step_kind(step, actor->kind))) continue;
        Vec2 motion = vec2_sub(ship_motion, actor_motion(actor));
        Hit hit = body_sweep(hull, motion, actor_body(step->level, actor, actor->previous));
        if (!hit.found) continue;
        if (step_kind(step, actor->kind)->role == ROLE_PICKUP) {
            gifts_take(step, ship, actor);
        } else if (can_be_rammed(step, ship, actor)) {
            Vec2 at = vec2_advance(ship->previous, ship_motion, hit.time);
            step_report_contact(step, at, hit);
            ship_hurt(step, ship, step_kind(step, actor->kind)->enemy.touch_damage, at);
            damage_enemy(step, actor, (Blow){RAMMING_DAMAGE, at, .player = player_index(world, ship)});
        }
    }
}

static void meet_enemy_paddles(const Step *step, Player *ship) {
    const World *world = step->world;
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++) {
        if (!paddle->is_open || paddle->carrier == NO_ACTOR) continue;
        Vec2 motion =
            vec2_sub(vec2_sub(ship->position, ship->previous), vec2_sub(paddle->position, paddle->previous));
        if (body_sweep(ship_body(step->level, ship->previous), motion,
                       paddle_body(step->level, paddle, paddle->previous))
                .found)
            ship_hurt(step, ship, 1, ship->position);
    }
}

static uint32_t effects_on_the_way(const Step *step, const Player *ship) {
    const Level *level = step->level;
    Body hull = body_before(step, ship);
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

static void recharge(const Step *step, Player *ship) {
    bool is_charging = ship->effects & EFFECT_BIT(EFFECT_RECHARGE) &&
                       ship->loadout.hull < ship_full_hull(step->world, step->level);
    ship->charge = is_charging ? ship->charge + step->dt : 0;
    if (ship->charge < RECHARGE_SECONDS) return;
    ship->charge -= RECHARGE_SECONDS;
    ship->loadout.hull++;
    step_report(step, (Event){.kind = EVENT_SHIP_REPAIRED,
                              .at = ship->position,
                              .player = player_index(step->world, ship)});
}

static void meet_fields(const Step *step, Player *ship) {
    ship->effects = 0;
    if (player_is_down(ship)) return;
    ship->effects = effects_on_the_way(step, ship);
    recharge(step, ship);
    if (ship->effects & EFFECT_BIT(EFFECT_HURT)) ship_hurt(step, ship, 1, ship->position);
}

void meet_actors_and_fields(const Step *step) {
    withdraw_spent_lives(step);
    for (int i = 0; i < step->world->player_count; i++) {
        meet_actors(step, &step->world->players[i]);
        meet_enemy_paddles(step, &step->world->players[i]);
        meet_fields(step, &step->world->players[i]);
    }
}

#include "game/ship.h"

#include "game/actor.h"
#include "game/damage.h"
#include "game/guidance.h"
#include "game/gun.h"

#define WRECK_SECONDS 1.6

bool ship_is_flying(const Ship *ship) {
    return ship->loadout.hull > 0;
}

Body ship_body(const Level *level, Vec2 at) {
    return kind_body(&level->kinds[level->ship], at, 0, false);
}

int ship_weapon(const Level *level, int weapon, int power) {
    for (; weapon != NONE && power > 0 && level->kinds[weapon].weapon.upgrade != NONE; power--)
        weapon = level->kinds[weapon].weapon.upgrade;
    return weapon;
}

int ship_top_power(const Level *level, int weapon) {
    int power = 0;
    while (power < POWER_LIMIT && ship_weapon(level, weapon, power + 1) != ship_weapon(level, weapon, power))
        power++;
    return power;
}

int ship_full_hull(const World *world, const Level *level) {
    return ship_kind(level)->hull + difficulty_rules(world->options.difficulty)->spare_hull;
}

static void make_safe(const Step *step) {
    step->world->ship.safe_seconds =
        ship_kind(step->level)->safe_seconds * step_difficulty(step)->safe_seconds;
}

static void take_damage(const Step *step, int damage, Vec2 at) {
    Ship *ship = &step->world->ship;
    step->world->tally.hits++;
    ship->loadout.hull = int_max(ship->loadout.hull - damage, 0);
    ship->multiplier_bonus = 0;
    make_safe(step);
    if (ship_is_flying(ship)) {
        step_report(step, (Event){.kind = EVENT_SHIP_HURT, .at = at});
        return;
    }
    ship->loadout.lives--;
    ship->loadout.power = int_max(ship->loadout.power - 1, 0);
    ship->loadout.shield = 0;
    ship->wreck_seconds = WRECK_SECONDS;
    step_report(step, (Event){.kind = EVENT_SHIP_LOST, .at = ship->position});
}

bool ship_can_be_hurt(const World *world) {
    return ship_is_flying(&world->ship) && world->ship.safe_seconds <= 0 && !world->options.editing;
}

void ship_hurt(const Step *step, int damage, Vec2 at) {
    Loadout *loadout = &step->world->ship.loadout;
    if (!ship_can_be_hurt(step->world)) return;
    if (loadout->shield == 0) {
        take_damage(step, damage, at);
        return;
    }
    loadout->shield--;
    make_safe(step);
    step_report(step, (Event){.kind = EVENT_SHIELD_HIT, .at = at});
}

void ship_crush(const Step *step) {
    const Ship *ship = &step->world->ship;
    if (ship_is_flying(ship)) take_damage(step, ship->loadout.hull, ship->position);
}

static void drop_bomb(const Step *step) {
    World *world = step->world;
    world->ship.loadout.bombs--;
    step_report(step, (Event){.kind = EVENT_BOMB, .at = world->ship.position});
    /* What the blast itself leaves behind is spared. */
    for (int i = 0, count = world->actors.count; i < count; i++) {
        Actor *actor = &world->actors.items[i];
        if (actor_is_target(world, step->level, actor))
            damage_enemy(step, actor, ship_kind(step->level)->bomb_damage, actor->position);
    }
    world->enemy_bullets.count = 0;
}

void ship_use_weapons(const Step *step, uint8_t buttons) {
    Ship *ship = &step->world->ship;
    bool bomb_pressed = buttons & BUTTON_BOMB && !(ship->buttons & BUTTON_BOMB);
    ship->buttons = buttons;
    if (!ship_is_flying(ship)) return;
    if (bomb_pressed && ship->loadout.bombs > 0) drop_bomb(step);

    int weapon = ship_weapon(step->level, ship->loadout.weapon, ship->loadout.power);
    if (weapon == NONE) return;
    /* Shots start at the ship's centre, which is never in rock. Its nose can be. */
    GunMount mount = {weapon, ship->previous, ship->position, .forward = vec2(1, 0)};
    if (buttons & BUTTON_FIRE || ship->gun.volleys_left > 0) mount.aim = guidance_aim(step, ship->position);
    step->world->tally.shots += gun_step(step, &ship->gun, mount, buttons & BUTTON_FIRE);
}

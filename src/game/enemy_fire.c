#include "game/enemy_fire.h"

#include "game/actor.h"
#include "game/player.h"

enum { POINT_BLANK = 28 };

int enemy_weapon(const World *world, const Level *level, const Actor *actor) {
    return gun_variant(world, level, level->kinds[actor->kind].enemy.weapon);
}

Vec2 enemy_muzzle(const Level *level, const Actor *actor, Vec2 at) {
    return vec2_add(at, actor_offset(actor, level->kinds[actor->kind].enemy.muzzle));
}

Vec2 enemy_target(const World *world, const Actor *actor) {
    return actor->gun.is_aimed ? vec2(world->view.x + actor->gun.mark.x, actor->gun.mark.y)
                               : player_targeted(world, actor->position)->position;
}

static GunMount mount_of(const World *world, const Level *level, const Actor *actor, int weapon) {
    Vec2 muzzle = enemy_muzzle(level, actor, actor->position);
    return (GunMount){weapon,
                      enemy_muzzle(level, actor, actor->previous),
                      muzzle,
                      .aim = vec2_unit(vec2_sub(enemy_target(world, actor), muzzle), vec2(-1, 0)),
                      .side = SIDE_RIGHT,
                      .player = NONE,
                      .origin = actor->origin};
}

int enemy_warned_shots(const World *world, const Level *level, const Actor *actor) {
    return actor->gun.is_aimed ? level->kinds[enemy_weapon(world, level, actor)].weapon.count : 0;
}

Barrel enemy_line_of_fire(const World *world, const Level *level, const Actor *actor, int shot) {
    GunMount mount = mount_of(world, level, actor, enemy_weapon(world, level, actor));
    return gun_barrel(level, &actor->gun, &mount, mount.to, shot);
}

static bool may_fire(const Step *step, const Actor *actor) {
    Vec2 muzzle = enemy_muzzle(step->level, actor, actor->position);
    const Player *ship = player_targeted(step->world, muzzle);
    return !player_is_down(ship) && box_contains(world_view(step->world), muzzle) &&
           vec2_length_squared(vec2_sub(ship->position, muzzle)) >= POINT_BLANK * POINT_BLANK;
}

static void drop_aim(Gun *gun) {
    gun->is_aimed = false;
    gun->mark = vec2(0, 0);
}

/* A shot that is too fast to dodge goes where the ship was when the warning began. */
static void take_aim(const Step *step, Actor *actor, int weapon) {
    const World *world = step->world;
    Gun *gun = &actor->gun;
    double warning = step_kind(step, weapon)->weapon.warning_seconds;
    if (warning == 0 || gun->is_aimed || gun->cooldown >= warning + step->dt) return;
    gun->cooldown = scalar_max(gun->cooldown, warning);
    Vec2 target = enemy_target(world, actor);
    gun->is_aimed = true;
    gun->mark = vec2(target.x - world->view.x, target.y);
    step_report(step, (Event){.kind = EVENT_ENEMY_AIMED, .at = actor->position, .subject = weapon});
}

void enemy_fire_step(const Step *step) {
    World *world = step->world;
    for (int i = 0, count = world->actors.count; i < count; i++) {
        Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        int weapon = enemy_weapon(world, step->level, actor);
        if (weapon == NONE) continue;

        Gun *gun = &actor->gun;
        if (!may_fire(step, actor)) {
            gun->cooldown = scalar_max(gun->cooldown, WARNING_SECONDS);
            drop_aim(gun);
            continue;
        }
        take_aim(step, actor, weapon);
        int volleys = gun_step(step, gun, mount_of(world, step->level, actor, weapon), true);
        if (volleys > 0 && gun->volleys_left == 0) drop_aim(gun);
    }
}

void enemy_fire_last_shot(const Step *step, const Actor *actor) {
    int weapon = gun_variant(step->world, step->level, step_kind(step, actor->kind)->enemy.last_shot);
    if (weapon != NONE && may_fire(step, actor))
        gun_fire_once(step, mount_of(step->world, step->level, actor, weapon), step->dt);
}

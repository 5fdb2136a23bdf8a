#include "game/enemy_fire.h"

#include "game/actors.h"
#include "game/gun.h"
#include "game/ship.h"

enum { POINT_BLANK = 28 };

Vec2 enemy_muzzle(const Level *level, const Actor *actor, Vec2 at) {
    return vec2_add(at, actor_offset(actor, level->kinds[actor->kind].enemy.muzzle));
}

void enemy_fire_step(const Step *step) {
    World *world = step->world;
    Box view = world_view(world);
    for (int i = 0; i < world->actors.count; i++) {
        Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor) || !actor_is_enemy(step->level, actor)) continue;
        int weapon = step_kind(step, actor->kind)->enemy.weapon;
        if (weapon == NONE) continue;

        Vec2 muzzle = enemy_muzzle(step->level, actor, actor->position);
        Vec2 to_ship = vec2_sub(world->ship.position, muzzle);
        if (!ship_is_flying(&world->ship) || !box_contains(view, muzzle) ||
            vec2_length_squared(to_ship) < POINT_BLANK * POINT_BLANK) {
            actor->gun.cooldown = scalar_max(actor->gun.cooldown, WARNING_SECONDS);
            continue;
        }
        GunMount mount = {weapon,
                          enemy_muzzle(step->level, actor, actor->previous),
                          muzzle,
                          .forward = vec2(-1, 0),
                          .aim = vec2_unit(to_ship, vec2(-1, 0)),
                          .is_enemy = true};
        gun_step(step, &actor->gun, mount, true);
    }
}

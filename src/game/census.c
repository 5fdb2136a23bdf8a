#include "game/census.h"

#include "game/actor.h"

Census census_take(const World *world, const Level *level) {
    Census census = {0};
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        if (!actor_is_target(world, level, actor)) continue;
        census.enemies++;
        census.has_boss |= level->kinds[actor->kind].enemy.boss;
    }
    for (int i = 0; i < world->bullets[SIDE_RIGHT].count; i++)
        census.shots += box_contains(world_view(world), world->bullets[SIDE_RIGHT].items[i].position);
    return census;
}

#include "game/actor.h"

#define LEAST_MOVE 1e-6 /* pixels; less is only rounding */

/* The pool is in order of id, so this is a binary search. */
int actor_index(const World *world, ActorId id) {
    for (int low = 0, high = world->actors.count - 1; id != NO_ACTOR && low <= high;) {
        int middle = (low + high) / 2;
        if (world->actors.items[middle].id == id) return middle;
        if (world->actors.items[middle].id < id)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return NONE;
}

bool actor_is_proof(const World *world, const Level *level, const Actor *actor) {
    const EnemyKind *enemy = &level->kinds[actor->kind].enemy;
    if (enemy->armoured || !enemy->shielded || actor->part_count == 0) return enemy->armoured;
    const Actors *actors = &world->actors;
    for (const Actor *part = actor + 1; part < actors->items + actors->count; part++) {
        const Kind *kind = &level->kinds[part->kind];
        if (part->owner == actor->id && !part->gone && !kind_is_indestructible(kind)) return true;
    }
    return false;
}

bool actor_stops_shots(const World *world, const Level *level, const Actor *actor) {
    return !actor_is_enemy(level, actor) || kind_is_prop(&level->kinds[actor->kind]) ||
           level->kinds[actor->kind].enemy.gun_damage == 0 || actor_is_proof(world, level, actor);
}

bool actor_is_target(const World *world, const Level *level, const Actor *actor) {
    return actor_is_tangible(level, actor) && actor_is_enemy(level, actor) &&
           box_contains(world_view(world), actor->position);
}

Vec2 actor_offset(const Actor *actor, Vec2 offset) {
    return vec2(offset.x, actor->hanging ? -offset.y : offset.y);
}

const Actor *actor_whole(const World *world, const Actor *actor) {
    return actor->owner == NO_ACTOR ? actor : actor_find(world, actor->owner);
}

Vec2 actor_bearing(const World *world, const Actor *actor) {
    if (actor->path == NONE) return actor->direction;
    Vec2 on_screen = vec2_sub(actor_motion(actor), vec2(world->view.x - world->previous_view.x, 0));
    return vec2_length_squared(on_screen) > LEAST_MOVE * LEAST_MOVE ? on_screen : actor->direction;
}

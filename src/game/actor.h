/* Questions about one enemy, pickup or bumper. The rules, the pilot and the view all ask the same ones. */
#ifndef GAME_ACTOR_H
#define GAME_ACTOR_H

#include "game/world.h"

/* Not waiting its turn in a wave, and not gone. */
static inline bool actor_is_active(const Actor *actor) {
    return actor->age >= 0 && !actor->gone;
}

static inline bool actor_is_enemy(const Level *level, const Actor *actor) {
    return level->kinds[actor->kind].role == ROLE_ENEMY;
}

/* Armoured, or shielded by a part that can be destroyed. */
bool actor_is_proof(const World *world, const Level *level, const Actor *actor);

/* An enemy in play and in view. */
bool actor_is_target(const World *world, const Level *level, const Actor *actor);

/* Its hitbox as it is now, put at `at`. */
static inline Body actor_body(const Level *level, const Actor *actor, Vec2 at) {
    return kind_body(&level->kinds[actor->kind], at, actor->age, actor->hanging);
}

/* An offset from its centre, turned over if it hangs upside down. */
Vec2 actor_offset(const Actor *actor, Vec2 offset);

/* A part's owner, and any other actor itself. */
const Actor *actor_whole(const World *world, const Actor *actor);

/* The way that it is flying, as seen on the screen. It may have any length. */
Vec2 actor_bearing(const World *world, const Actor *actor);

static inline Vec2 actor_motion(const Actor *actor) {
    return vec2_sub(actor->position, actor->previous);
}

#endif

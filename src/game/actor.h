/* Questions about one enemy, pickup or bumper. The rules, the pilot and the view all ask the same ones. */
#ifndef GAME_ACTOR_H
#define GAME_ACTOR_H

#include "game/world.h"

/* From when an enemy appears, or changes phase, to its first shot. */
#define FIRST_SHOT_SECONDS 0.6

/* Where in the pool the actor with this id is, or NONE. */
int actor_index(const World *world, ActorId id);

/* NULL once it has been buried. */
static inline Actor *actor_find(const World *world, ActorId id) {
    int index = actor_index(world, id);
    return index == NONE ? NULL : &world->actors.items[index];
}

/* Not waiting its turn in a wave, and not gone. */
static inline bool actor_is_active(const Actor *actor) {
    return actor->age >= 0 && !actor->gone;
}

/* A ship's part is defined as an enemy's is, but nothing meets it, and it fires for its player. */
static inline bool actor_is_escort(const Actor *actor) {
    return actor->player != NONE;
}

static inline bool actor_is_part(const Actor *actor) {
    return actor->owner != NO_ACTOR || actor_is_escort(actor);
}

static inline bool actor_is_enemy(const Level *level, const Actor *actor) {
    return level->kinds[actor->kind].role == ROLE_ENEMY && !actor_is_escort(actor);
}

/* It stops ships and all shots, as rock does. */
static inline bool actor_is_solid(const Level *level, const Actor *actor) {
    return kind_is_solid(&level->kinds[actor->kind]) && actor_is_active(actor) && !actor_is_escort(actor);
}

static inline bool actor_is_of_wave(const Level *level, const Actor *actor) {
    return actor->origin != NONE && level->kinds[level->placements[actor->origin].kind].role == ROLE_WAVE;
}

/* Shots and balls meet it, as they do not a pickup or a prop. */
static inline bool actor_is_tangible(const Level *level, const Actor *actor) {
    return actor_is_active(actor) && level->kinds[actor->kind].role != ROLE_PICKUP &&
           !actor_is_escort(actor) && !kind_is_prop(&level->kinds[actor->kind]);
}

/* An enemy that is not armoured for good. */
static inline bool actor_can_be_beaten(const Level *level, const Actor *actor) {
    return actor_is_enemy(level, actor) && !kind_is_indestructible(&level->kinds[actor->kind]);
}

/* It counts in the share that was destroyed. */
static inline bool actor_is_quarry(const Level *level, const Actor *actor) {
    return actor->seen && actor_can_be_beaten(level, actor) && level->kinds[actor->kind].enemy.score > 0;
}

static inline bool actor_is_boss(const Level *level, const Actor *actor) {
    return actor_can_be_beaten(level, actor) && level->kinds[actor->kind].enemy.boss;
}

/* In a tall map, the scroll has brought it in far above or below the view. */
static inline bool actor_is_passed_by(const Actor *actor) {
    return actor->has_entered && !actor->is_met;
}

/* Armoured, or shielded by a part that can be destroyed. */
bool actor_is_proof(const World *world, const Level *level, const Actor *actor);

/* Proof, hurt only by a ball, or a bumper. */
bool actor_stops_shots(const World *world, const Level *level, const Actor *actor);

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

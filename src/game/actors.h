/* The life of enemies, pickups and bumpers: appearing, being hurt, changing phase and going. */
#ifndef GAME_ACTORS_H
#define GAME_ACTORS_H

#include "game/step.h"

/* Adds an actor, and its parts after it. NULL when the pool is full. */
Actor *actors_spawn(const Step *step, int kind, Vec2 at, bool hanging);

/* Adds one that another has sent out, going this way. */
void actors_launch(const Step *step, int kind, Vec2 at, Vec2 direction);

/* Turns each whose time is up into the kind that follows it. */
void actors_age(const Step *step);

void actors_hurt(const Step *step, Actor *actor, int damage, Vec2 at);

/* Takes an actor out of play with no reward. */
void actors_dismiss(const Step *step, Actor *actor);

/* Closes the gaps left by those that are gone. It keeps the order, so a part always follows its owner. */
void actors_bury(const Step *step);

bool actor_is_active(const Actor *actor);
bool actor_is_enemy(const Level *level, const Actor *actor);

/* Armoured, or shielded by a part that can be destroyed. */
bool actor_is_proof(const World *world, const Level *level, const Actor *actor);

/* An enemy in play and in view. */
bool actor_is_target(const World *world, const Level *level, const Actor *actor);

/* Its hitbox as it is now, put at `at`. */
Body actor_body(const Level *level, const Actor *actor, Vec2 at);

/* An offset from its centre, turned over if it hangs upside down. */
Vec2 actor_offset(const Actor *actor, Vec2 offset);

#endif

/* The pool of enemies, pickups and bumpers. One that goes is only marked until the end of the step, so that
 * no index or pointer is spoilt while a rule is using it. */
#ifndef GAME_ACTORS_H
#define GAME_ACTORS_H

#include "game/actor.h"
#include "game/step.h"

/* Adds an actor, and its parts after it. `origin` is the placement that led to it. NULL when the pool is
 * full. */
Actor *actors_spawn(const Step *step, int kind, Vec2 at, bool hanging, int origin);

/* Adds one that another has sent out, going this way. */
void actors_launch(const Step *step, int kind, Vec2 at, Vec2 direction, int origin);

void actors_add_escort(const Step *step, int player, Attachment part);

/* Adds the parts that this enemy's kind lists. */
void actors_grow_parts(const Step *step, Actor *owner);

/* For an enemy that has come into view, or begun a new phase. */
void actors_announce(const Step *step, const Actor *actor);

/* Takes an actor out of play with no reward. */
void actors_dismiss(const Step *step, Actor *actor);

/* Closes the gaps left by those that are gone, and their paddles go too. It keeps the order, so a part always
 * follows its owner. */
void bury_actors(const Step *step);

#endif

/* Questions about one paddle. */
#ifndef GAME_PADDLE_H
#define GAME_PADDLE_H

#include "game/step.h"

static inline Body paddle_body(const Level *level, const Paddle *paddle, Vec2 at) {
    return kind_body(&level->kinds[paddle->kind], at, 0, false);
}

/* Whose it is, or NONE for the computer's. */
static inline int paddle_player(const World *world, const Paddle *paddle) {
    return paddle < world->paddles + PLAYER_COUNT ? (int)(paddle - world->paddles) : NONE;
}

/* It goes wherever a ship or an enemy takes it, so neither rock nor a ball can hold it up. */
static inline bool paddle_is_carried(const Paddle *paddle) {
    return paddle->is_guard || paddle->carrier != NO_ACTOR;
}

/* Where its enemy holds it when it has not slid up or down. */
Vec2 paddle_home(const Level *level, const Actor *carrier, Vec2 carrier_at);

/* Its top speed. Two people who play each other both get the first one's. */
double paddle_speed(const World *world, const Level *level, const Paddle *paddle);

/* The way that a ball leaves it, given the way that a true bounce would go: see the key `scoops`. */
Vec2 paddle_scooped(const Level *level, const Paddle *paddle, Vec2 outgoing, Vec2 normal);

/* As much of this move downwards as the walls allow. */
double paddle_free_travel(const Step *step, const Paddle *paddle, double distance);

/* Brings a court's paddle from the middle of its end, as near to where it is as the walls allow. False if it
 * would not fit even there. */
bool paddle_find_room(const Step *step, Paddle *paddle);

#endif

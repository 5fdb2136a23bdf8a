#include "game/gifts.h"

#include "game/ball.h"
#include "game/match.h"
#include "game/parts.h"
#include "game/player.h"
#include "game/score.h"
#include "game/signals.h"

enum { FAN_DEGREES = 25 };

/* Each that is in play becomes three. */
static void split_balls(const Step *step) {
    World *world = step->world;
    for (int i = 0, count = world->ball_count; i < count; i++)
        for (int side = -1; side <= 1 && world->balls[i].speed > 0; side += 2)
            ball_add_twin(world, step->level, &world->balls[i], side * FAN_DEGREES);
}

/* A ball stays as it is if it has no room to grow. */
static void change_balls(const Step *step, int kind) {
    World *world = step->world;
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Ball changed = *ball;
        changed.kind = kind;
        if (changed.speed > 0) changed.speed = ball_kind(step->level, &changed)->speed;
        if (!grid_overlap(&step->grid, ball_body(step->level, &changed, ball->position))) *ball = changed;
    }
}

/* Each pickup adds the next of its parts, and another sort takes over those that the ship has. */
static void add_escort(const Step *step, Player *player, int giver) {
    Loadout *loadout = &player->loadout;
    if (loadout->escorts > 0 && loadout->escorts_from != giver)
        escorts_dismiss(step->world, player_index(step->world, player));
    loadout->escorts_from = giver;
    loadout->escorts = int_min(loadout->escorts + 1, step_kind(step, giver)->parts.count);
}

static void raise_power(const Step *step, Loadout *loadout) {
    if (loadout->power < ship_power_on_offer(step->level, loadout->weapon)) loadout->power++;
}

void gifts_take(const Step *step, Player *player, Actor *actor) {
    const PickupKind *pickup = &step_kind(step, actor->kind)->pickup;
    Loadout *loadout = &player->loadout;
    int drones = ship_drones(step->level, loadout);
    bool has_it = loadout->weapon == pickup->weapon;
    if (pickup->weapon != NONE) loadout->weapon = pickup->weapon;
    if (pickup->paddle != NONE && player->is_docked)
        match_change_paddle(step, player_index(step->world, player), pickup->paddle);
    if (pickup->paddle != NONE) player->paddle = pickup->paddle;
    if (pickup->ball != NONE) change_balls(step, pickup->ball);
    if (step_kind(step, actor->kind)->parts.count > 0) add_escort(step, player, actor->kind);
    switch (pickup->gives) {
    case GIFT_POWER: raise_power(step, loadout); break;
    case GIFT_REPAIR: loadout->hull = ship_full_hull(step->world, step->level); break;
    case GIFT_SHIELD: loadout->shield = ship_kind(step->level)->shield; break;
    case GIFT_WEAPON:
        if (has_it) raise_power(step, loadout);
        break;
    case GIFT_OWN_GUN: loadout->weapon = ship_kind(step->level)->weapon; break;
    case GIFT_BOMB: loadout->bombs = int_min(loadout->bombs + 1, STOCK_LIMIT); break;
    case GIFT_LIFE: loadout->lives = int_min(loadout->lives + 1, STOCK_LIMIT); break;
    case GIFT_BALLS: split_balls(step); break;
    case GIFT_NOTHING: break;
    }
    loadout->power = int_min(loadout->power, ship_top_power(step->level, loadout->weapon));
    /* A pickup's parts come after the drones, so they have to fall in again. */
    if (loadout->escorts > 0 && drones != ship_drones(step->level, loadout))
        escorts_dismiss(step->world, player_index(step->world, player));
    if (pickup->gives == GIFT_LIFE)
        step->world->earnings.latest_life = int_max(step->world->earnings.latest_life, actor->origin);
    actor->gone = true;
    signal_send(step->world, step_kind(step, actor->kind)->sends, 1);
    score_event(step, EARNED_BY_PICKUPS,
                (Event){.kind = EVENT_PICKUP_TAKEN,
                        .at = actor->position,
                        .subject = actor->kind,
                        .score = pickup->score,
                        .player = player_index(step->world, player)});
}

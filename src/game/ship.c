#include "game/ship.h"

#include "game/gun.h"

#define WRECK_SECONDS 1.6
#define STUN_SECONDS 1.0

static void make_safe(const Step *step, Player *player) {
    player->safe_seconds = ship_kind(step->level)->safe_seconds * step_difficulty(step).safe_seconds;
}

static void take_damage(const Step *step, Player *player, int damage, Vec2 at) {
    World *world = step->world;
    Loadout *loadout = &player->loadout;
    int index = player_index(world, player);
    world->tally.hits++;
    world->multiplier_bonus = 0;
    loadout->hull = int_max(loadout->hull - damage, 0);
    make_safe(step, player);
    if (!player_is_down(player)) {
        step_report(step, (Event){.kind = EVENT_SHIP_HURT, .at = at, .player = index});
        return;
    }
    loadout->lives--;
    if (loadout->power > ship_least_power(step->level)) loadout->power--;
    loadout->escorts = int_max(loadout->escorts - 1, 0);
    loadout->shield = 0;
    player->wreck_seconds = WRECK_SECONDS;
    world->paddles[index].is_open = false;
    step_report(step, (Event){.kind = EVENT_SHIP_LOST, .at = player->position, .player = index});
}

static void stun(const Step *step, int player, Vec2 at) {
    Paddle *paddle = &step->world->paddles[player];
    if (paddle->stun_seconds > 0) return;
    paddle->stun_seconds = STUN_SECONDS;
    step_report(step, (Event){.kind = EVENT_PADDLE_STUNNED, .at = at, .player = player});
}

void ship_hurt(const Step *step, Player *player, int damage, Vec2 at) {
    if (player->is_docked) stun(step, player_index(step->world, player), at);
    if (!player_can_be_hurt(step->world, player)) return;
    gun_set_off(step, ship_kind(step->level)->on_hurt, player_index(step->world, player), player->position,
                vec2(0, 0));
    if (player->loadout.shield == 0) {
        take_damage(step, player, damage, at);
        return;
    }
    player->loadout.shield--;
    make_safe(step, player);
    step_report(step,
                (Event){.kind = EVENT_SHIELD_HIT, .at = at, .player = player_index(step->world, player)});
}

void ship_crush(const Step *step, Player *player) {
    if (player_is_flying(player)) take_damage(step, player, player->loadout.hull, player->position);
}

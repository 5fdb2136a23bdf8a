#include "game/weapons.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/damage.h"
#include "game/enemy_fire.h"
#include "game/guidance.h"
#include "game/paddle.h"
#include "game/player.h"

static void drop_bomb(const Step *step, int index) {
    World *world = step->world;
    Player *player = &world->players[index];
    player->loadout.bombs--;
    step_report(step, (Event){.kind = EVENT_BOMB, .at = player->position, .player = index});
    /* What the blast itself leaves behind is spared. */
    for (int i = 0, count = world->actors.count; i < count; i++) {
        Actor *actor = &world->actors.items[i];
        if (actor_is_target(world, step->level, actor))
            damage_enemy(step, actor,
                         (Blow){ship_kind(step->level)->bomb_damage, actor->position, .player = index});
    }
    damage_clear_shots(step);
}

static void fire_ship(const Step *step, int index) {
    World *world = step->world;
    Player *player = &world->players[index];
    uint8_t buttons = step->input.players[index].buttons;
    bool bomb_pressed = buttons & BUTTON_BOMB && !(player->buttons & BUTTON_BOMB);
    player->buttons = buttons;
    if (!player_is_flying(player)) return;
    if (bomb_pressed && player->loadout.bombs > 0) drop_bomb(step, index);

    int weapon = ship_weapon(step->level, player->loadout.weapon, player->loadout.power);
    if (weapon == NONE) return;
    const Paddle *guard = &world->paddles[index];
    bool is_guarding = guard->is_open && !step_kind(step, guard->kind)->paddle.fires_through;
    bool trigger = buttons & BUTTON_FIRE && !is_guarding;
    if (is_guarding) player->gun.volleys_left = 0;
    /* Shots start at the ship's centre, which is never in rock. Its nose can be. */
    GunMount mount = {weapon, player->previous, player->position, .side = SIDE_LEFT, .player = index};
    if (trigger || player->gun.volleys_left > 0) mount.aim = guidance_aim(step, SIDE_LEFT, player->position);
    world->tally.shots += gun_step(step, &player->gun, mount, trigger);
}

/* It fires while its player holds the trigger, even behind an open guard. */
static void fire_escort(const Step *step, Actor *escort) {
    int weapon = step_kind(step, escort->kind)->enemy.weapon;
    if (weapon == NONE) return;
    bool trigger = step->input.players[escort->player].buttons & BUTTON_FIRE;
    GunMount mount = {weapon, enemy_muzzle(step->level, escort, escort->previous),
                      enemy_muzzle(step->level, escort, escort->position), .side = SIDE_LEFT,
                      .player = escort->player};
    if (trigger || escort->gun.volleys_left > 0) mount.aim = guidance_aim(step, SIDE_LEFT, mount.to);
    gun_step(step, &escort->gun, mount, trigger);
}

static void fire_paddle(const Step *step, Paddle *paddle) {
    World *world = step->world;
    int weapon = step_kind(step, paddle->kind)->paddle.weapon;
    if (weapon == NONE) return;
    if (paddle_player(world, paddle) == NONE) weapon = gun_variant(world, step->level, weapon);
    GunMount mount = {weapon,
                      paddle->previous,
                      paddle->position,
                      guidance_aim(step, paddle->side, paddle->position),
                      paddle->side,
                      paddle_player(world, paddle),
                      .is_on_paddle = true};
    bool trigger = paddle->wants_to_fire && world->match.dock_seconds == 0 && paddle->stun_seconds == 0;
    int volleys = gun_step(step, &paddle->gun, mount, trigger);
    if (paddle->side == SIDE_LEFT) world->tally.shots += volleys;
}

/* The time since its last return is its clock, so it needs no Gun. */
static void fire_ball(const Step *step, const Ball *ball) {
    int weapon = ball_kind(step->level, ball)->weapon;
    if (weapon == NONE || ball->player == NONE || step->world->match.rest_seconds > 0) return;
    int volleys = step_beats(step, ball->stray_seconds, step_kind(step, weapon)->weapon.reload_seconds);
    for (int i = 0; i < volleys; i++)
        gun_set_off(step, weapon, ball->player,
                    vec2_lerp(ball->previous, ball->position, (double)i / volleys), ball->direction);
}

void fire_weapons(const Step *step, Side side) {
    World *world = step->world;
    for (int i = 0; side == SIDE_LEFT && i < world->player_count; i++)
        fire_ship(step, i);
    for (int i = 0; side == SIDE_LEFT && i < world->actors.count; i++)
        if (actor_is_escort(&world->actors.items[i]) && !world->actors.items[i].gone)
            fire_escort(step, &world->actors.items[i]);
    for (int i = 0; side == SIDE_LEFT && i < world->ball_count; i++)
        fire_ball(step, &world->balls[i]);
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open && !paddle->is_guard && paddle->side == side) fire_paddle(step, paddle);
    if (side == SIDE_RIGHT) enemy_fire_step(step);
}

#include "run/assist.h"

#include "game/guard.h"
#include "game/paddle.h"
#include "game/player.h"

/* How far a stick would have to lean, as a share of full speed, to get there in this step. */
static Vec2 lean_towards(Vec2 pointer, const World *world, const Level *level, int player, double dt) {
    bool is_docked = world->players[player].is_docked;
    double reach =
        dt * (is_docked ? paddle_speed(world, level, &world->paddles[player]) : ship_kind(level)->speed);
    Vec2 way = vec2_sub(vec2_add(world->view, pointer), world->players[player].position);
    if (is_docked) way.x = 0;
    return reach > 0 ? vec2_scale(way, 1 / scalar_max(vec2_length(way), reach)) : vec2(0, 0);
}

void assist_follow_pointers(Input *input, const Hands *hands, const World *world, const Level *level,
                            double dt) {
    for (int i = 0; i < world->player_count; i++) {
        PlayerInput *player = &input->players[i];
        if (!hands[i].follows_pointer || player->x != 0 || player->y != 0) continue;
        Vec2 lean = lean_towards(hands[i].pointer, world, level, i, dt);
        player->x = input_axis(lean.x);
        player->y = input_axis(lean.y);
    }
}

void assist_press_buttons(Input *input, Assists assists, const World *world, const Level *level) {
    for (int i = 0; i < world->player_count; i++) {
        if (assists.fires) input->players[i].buttons |= BUTTON_FIRE;
        if (assists.guards && guard_is_needed(world, level, i)) input->players[i].buttons |= BUTTON_GUARD;
    }
    if (assists.holds_scroll) input->players[0].buttons |= BUTTON_HOLD_SCROLL;
}

#include "run/assist.h"

#include "game/guard.h"
#include "game/paddle.h"
#include "game/player.h"

/* Leans the stick so as to go as much of this way as one step can, and gives what is left of it. */
static Vec2 steer_along(Vec2 way, PlayerInput *input, const World *world, const Level *level, int player,
                        double dt) {
    bool is_docked = world->players[player].is_docked;
    double reach =
        dt * (is_docked ? paddle_speed(world, level, &world->paddles[player]) : ship_kind(level)->speed);
    if (is_docked) way.x = 0;
    Vec2 lean = reach > 0 ? vec2_scale(way, 1 / scalar_max(vec2_length(way), reach)) : vec2(0, 0);
    input->x = input_axis(lean.x);
    input->y = input_axis(lean.y);
    return vec2_length(way) > reach ? vec2_advance(way, lean, -reach) : vec2(0, 0);
}

void assist_follow_pointers(Input *input, Hands *hands, const World *world, const Level *level, double dt) {
    for (int i = 0; i < world->player_count; i++) {
        PlayerInput *player = &input->players[i];
        Vec2 to_pointer = vec2_sub(vec2_add(world->view, hands[i].pointer), world->players[i].position);
        if (player->x != 0 || player->y != 0)
            hands[i].drag = vec2(0, 0);
        else if (hands[i].follows_pointer)
            steer_along(to_pointer, player, world, level, i, dt);
        else
            hands[i].drag = steer_along(hands[i].drag, player, world, level, i, dt);
    }
}

void assist_press_buttons(Input *input, Assists assists, const World *world, const Level *level) {
    for (int i = 0; i < world->player_count; i++) {
        if (assists.fires[i]) input->players[i].buttons |= BUTTON_FIRE;
        if (assists.guards && guard_is_needed(world, level, i)) input->players[i].buttons |= BUTTON_GUARD;
    }
    if (assists.holds_scroll) input->players[0].buttons |= BUTTON_HOLD_SCROLL;
}

#include "run/assist.h"

#include "game/paddle.h"

void assist_follow_pointers(Input *input, const Hands *hands, const World *world, const Level *level,
                            double dt) {
    for (int i = 0; i < world->player_count && world->players[i].is_docked; i++) {
        double reach = paddle_speed(world, level, &world->paddles[i]) * dt;
        double distance = hands[i].pointer.y - world->players[i].position.y;
        if (hands[i].follows_pointer && reach > 0 && input->players[i].y == 0)
            input->players[i].y = input_axis(distance / reach);
    }
}

void assist_press_buttons(Input *input, Assists assists, const World *world) {
    for (int i = 0; i < world->player_count; i++)
        if (assists.fires) input->players[i].buttons |= BUTTON_FIRE;
}

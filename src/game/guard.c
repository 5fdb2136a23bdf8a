#include "game/guard.h"

#include "game/ball.h"
#include "game/player.h"

#define NOTICE_SECONDS 0.15

void guards_follow_ships(const Step *step) {
    World *world = step->world;
    for (int i = 0; i < world->player_count; i++) {
        const Player *ship = &world->players[i];
        Paddle *guard = &world->paddles[i];
        if (ship->is_docked || ship->paddle == NONE) continue;
        bool is_open = player_is_flying(ship) && step->input.players[i].buttons & BUTTON_GUARD;
        if (is_open && !guard->is_open) {
            guard->opened_time = world->tally.time;
            step_report(step, (Event){.kind = EVENT_GUARD_OPENED, .at = ship->position, .player = i});
        }
        *guard = (Paddle){.is_open = is_open,
                          .is_guard = true,
                          .kind = ship->paddle,
                          .side = SIDE_LEFT,
                          .position = ship->previous,
                          .previous = ship->previous,
                          .velocity = vec2_scale(vec2_sub(ship->position, ship->previous), 1 / step->dt),
                          .opened_time = guard->opened_time};
    }
}

static bool is_about_to_reach(Box reach, Body body, Vec2 on_screen) {
    return box_overlaps(reach, box_swept(body_bounds(body), vec2_scale(on_screen, NOTICE_SECONDS)));
}

bool guard_is_needed(const World *world, const Level *level, int player) {
    const Player *ship = &world->players[player];
    const ShipKind *kind = ship_kind(level);
    if (ship->paddle == NONE || !player_is_flying(ship)) return false;
    Box guard = body_bounds(kind_body(&level->kinds[ship->paddle], ship->position, 0, false));
    Box reach = box_grown(guard, kind->speed * NOTICE_SECONDS / 2);
    /* A ball that is going the right way already would only be sent back by the guard's rear. */
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->direction.x < 0 && is_about_to_reach(reach, ball_body(level, ball, ball->position),
                                                       vec2_scale(ball->direction, ball->speed)))
            return true;
    const Bullets *bullets = &world->bullets[SIDE_RIGHT];
    for (const Bullet *bullet = bullets->items; bullet < bullets->items + bullets->count; bullet++) {
        const Kind *shot = &level->kinds[bullet->kind];
        if (shot->shot.ball != NONE && is_about_to_reach(reach, kind_body(shot, bullet->position, 0, false),
                                                         vec2_sub(bullet->velocity, world->carry)))
            return true;
    }
    return false;
}

#include "game/doors.h"

#include "content/room.h"
#include "game/ball.h"
#include "game/paddle.h"
#include "game/ship.h"
#include "game/steering.h"

void doors_reset(const Step *step) {
    for (int door = 0; door < step->level->door_count; door++)
        world_set_door(step->world, step->level, door,
                       !step_kind(step, step->level->doors[door].kind)->field.is_shut);
}

/* A ship that is caught in the doorway is hurt, and put out at the nearest side. A court's paddle is put out
 * too, and a ball bursts. */
static void clear_doorway(const Step *step) {
    World *world = step->world;
    for (Player *ship = world->players; ship < world->players + world->player_count; ship++) {
        Vec2 at = ship->position;
        if (!player_is_flying(ship) || !grid_core_overlap(&step->grid, ship_core(at))) continue;
        ship_hurt(step, ship, 1, at);
        if (room_find(&step->grid, ship_core(vec2(0, 0)).max, box_grown(world_view(world), -SHIP_HALF),
                      VIEW_COLUMNS, &at))
            steering_place_ship(step, ship, at);
    }
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open && !paddle_is_carried(paddle) &&
            grid_overlap(&step->grid, paddle_body(step->level, paddle, paddle->position)))
            paddle_find_room(step, paddle);
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        ball->has_burst |= grid_overlap(&step->grid, ball_body(step->level, ball, ball->position));
}

void door_move(const Step *step, int field, bool is_opening) {
    int door = field == NONE ? NONE : step_kind(step, field)->field.door;
    if (door == NONE || world_door_is_open(step->world, door) == is_opening) return;
    world_set_door(step->world, step->level, door, is_opening);
    Box bounds = step->level->doors[door].bounds;
    step_report(
        step,
        (Event){.kind = EVENT_DOOR_MOVED, .at = vec2_lerp(bounds.min, bounds.max, 0.5), .subject = field});
    if (!is_opening) clear_doorway(step);
}

#include "pilot/rally_sight.h"

#include "base/trig.h"
#include "game/player.h"
#include "game/terrain.h"

#define BALL_FORESIGHT_SECONDS 3.0
#define SHOT_FORESIGHT_SECONDS 2.5
#define RETURN_WORTH_SECONDS                                                                                 \
    0.3 /* a ball with one more return is preferred to one that comes this much sooner */

typedef struct {
    const World *world;
    const Player *ship;
    double speed, half_height;
    Meeting best;
    double best_cost;
} Choice;

static void offer(Choice *choice, Meeting meeting, double cost) {
    const Player *ship = choice->ship;
    const Player *other = &choice->world->players[1 - player_index(choice->world, ship)];
    double distance = fabs(meeting.crossing.y - ship->position.y);
    if (cost >= choice->best_cost ||
        distance - choice->half_height > choice->speed * meeting.crossing.seconds)
        return;
    if (player_is_flying(other) &&
        fabs(meeting.crossing.y - other->position.y) + (other > ship) < distance - choice->half_height)
        return;
    choice->best = meeting;
    choice->best_cost = cost;
}

static void offer_shot(Choice *choice, const Grid *grid, const Bullet *shot, double face_x) {
    Vec2 on_screen = vec2_sub(shot->velocity, choice->world->carry);
    double seconds = on_screen.x < 0 ? (face_x - shot->position.x) / on_screen.x : INFINITY;
    if (seconds < 0 || seconds > SHOT_FORESIGHT_SECONDS ||
        terrain_first_rock(grid, shot->position, vec2_scale(shot->velocity, seconds)).found)
        return;
    Meeting meeting = {
        {true, shot->position.y + on_screen.y * seconds, seconds, vec2_unit(on_screen, on_screen)},
        vec2_length(on_screen),
        shot};
    offer(choice, meeting, seconds + SHOT_FORESIGHT_SECONDS / 2);
}

Meeting rally_sight_take(const World *world, const Level *level, const Player *ship) {
    if (ship->paddle == NONE) return (Meeting){0};
    Box guard = level->kinds[ship->paddle].hitbox.shapes.bounds;
    double face_x = ship->position.x + guard.max.x;
    Choice choice = {world, ship, ship_kind(level)->speed, guard.max.y, .best_cost = INFINITY};
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        BallCourse course = forecast_course(world, level, ball, BALL_FORESIGHT_SECONDS, THROUGH_GUARDS);
        Meeting meeting = {forecast_crossing(&course, face_x), .speed = ball->speed};
        if (meeting.crossing.is_found)
            offer(&choice, meeting,
                  meeting.crossing.seconds - RETURN_WORTH_SECONDS * int_min(ball->returns, 3));
    }
    Grid grid = world_grid(world, level);
    const Bullets *shots = &world->bullets[SIDE_RIGHT];
    for (const Bullet *shot = shots->items; shot < shots->items + shots->count; shot++)
        if (level->kinds[shot->kind].shot.ball != NONE) offer_shot(&choice, &grid, shot, face_x);
    return choice.best;
}

/* The flat face is a mirror, and a round end turns the ball by twice as much as it leans. */
double rally_aiming_offset(const Level *level, const Player *ship, Meeting meeting, Vec2 target) {
    enum { NEAR_ENOUGH_DEGREES = 6, MOST_LEAN_DEGREES = 25, BALL_RADIUS = 5 };
    Box guard = level->kinds[ship->paddle].hitbox.shapes.bounds;
    double wanted = trig_angle(vec2_sub(target, vec2(ship->position.x, meeting.crossing.y)));
    double turn = wanted - trig_angle(vec2(-meeting.crossing.direction.x, meeting.crossing.direction.y));
    if (fabs(turn) < NEAR_ENOUGH_DEGREES) return 0;
    double lean = scalar_min(fabs(turn) / 2, MOST_LEAN_DEGREES);
    double offset = scalar_max(guard.max.y - guard.max.x, 0) + (guard.max.x + BALL_RADIUS) * trig_sin(lean);
    return turn < 0 ? -offset : offset;
}

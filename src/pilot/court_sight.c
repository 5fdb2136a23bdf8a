#include "pilot/court_sight.h"

#include "game/forecast.h"
#include "game/paddle.h"

typedef struct {
    const World *world;
    const Level *level;
    const Paddle *paddle;
    const Paddle *partner; /* in doubles, or NULL */
    double half_height;
} Court;

static double seconds_until(const Court *court, const Ball *ball) {
    return (court->paddle->position.x - ball->position.x) / (ball->direction.x * ball->speed);
}

/* In doubles the first player takes the top half, and the second the bottom. */
static double home_y(const Court *court) {
    return VIEW_HEIGHT * (!court->partner ? 0.5 : court->paddle < court->partner ? 0.3 : 0.7);
}

static bool is_partners(const Court *court, double y) {
    return court->partner && (y < VIEW_HEIGHT / 2.0) != (home_y(court) < VIEW_HEIGHT / 2.0);
}

/* The ball that comes soonest, of those that the paddle can still get to. */
static const Ball *ball_to_play(const Court *court) {
    const World *world = court->world;
    const Ball *chosen = &world->balls[forecast_most_urgent(world, court->paddle)];
    double soonest = INFINITY;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        double y;
        if (!forecast_arrival(world, court->level, ball, court->paddle, &y) || is_partners(court, y))
            continue;
        double seconds = seconds_until(court, ball);
        double distance = fabs(y - court->paddle->position.y) - court->half_height;
        if (seconds < 0 || seconds >= soonest ||
            distance > paddle_speed(world, court->level, court->paddle) * seconds)
            continue;
        soonest = seconds;
        chosen = ball;
    }
    return chosen;
}

/* A height beside the first bolt that would stun a paddle at `y` within this time; or `y`, if none would. */
static double clear_of_bolts(const Court *court, double y, double seconds) {
    const Vec2 paddle = court->paddle->position;
    const Bullets *bolts = &court->world->bullets[SIDE_RIGHT];
    for (const Bullet *bolt = bolts->items; bolt < bolts->items + bolts->count; bolt++) {
        double due = bolt->velocity.x < 0 ? (paddle.x - bolt->position.x) / bolt->velocity.x : INFINITY;
        if (due < -0.1 || due > seconds) continue;
        double bolt_y = bolt->position.y + bolt->velocity.y * due;
        double berth = court->half_height + SHIP_HALF;
        bool is_above = bolt_y > VIEW_HEIGHT - 3 * berth || (bolt_y > 3 * berth && paddle.y < bolt_y);
        if (fabs(y - bolt_y) < berth) return bolt_y + (is_above ? -berth : berth);
    }
    return y;
}

/* Now and then it takes a lone ball near a round end, to send it back at an angle. */
void court_sight_take(Sight *sight, const World *world, const Level *level, int player) {
    static const double offsets[] = {0, 0.75, 0.3, -0.75, -0.3};
    static const double TIME_TO_RETURN = 0.2;
    const Paddle *paddle = &world->paddles[player];
    const Paddle *other = &world->paddles[1 - player];
    Court court = {world, level, paddle, other->is_open && other->side == paddle->side ? other : NULL,
                   level->kinds[paddle->kind].hitbox.shapes.bounds.max.y};
    const Ball *ball = ball_to_play(&court);
    double spare_seconds = FORESIGHT_SECONDS;
    double y = scalar_lerp(home_y(&court), ball->position.y, ball->direction.x < 0 ? 1 : 0.2);
    if (forecast_arrival(world, level, ball, paddle, &y)) {
        if (world->ball_count == 1)
            y += offsets[world->tally.returns % COUNT_OF(offsets)] * court.half_height;
        spare_seconds = scalar_min(spare_seconds, seconds_until(&court, ball) - TIME_TO_RETURN);
    }
    *sight = (Sight){.time = world->tally.time,
                     .goal.y = clear_of_bolts(&court, y, spare_seconds),
                     .ball_speed = ball->speed};
}

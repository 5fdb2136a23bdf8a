#include "view/ball_view.h"

#include "base/trig.h"
#include "game/ball.h"
#include "game/forecast.h"
#include "game/player.h"
#include "view/cast.h"
#include "view/rally_effects.h"

#define TRAIL_SECONDS 0.13

enum { TRAIL_LIGHTS = 12, FULL_TRAILS = 3, WIDEST_TRAIL = 6, DOT_GAP = 10, MOST_DOTS = 160, MARK_RADIUS = 5 };

static bool are_shown(const World *world) {
    return world->match.dock_seconds == 0 && world->match.rest_seconds == 0 &&
           world->outcome == OUTCOME_RUNNING;
}

static void draw_dot(const Canvas *canvas, Vec2 at, double opacity) {
    canvas_fill(canvas, box_around(at, vec2(1.5, 1.5)), colour_faded(COLOUR_INK, 0.5 * opacity));
    canvas_fill(canvas, box_at(at.x - 1.5, at.y - 1.5, 2, 2), colour_faded(COLOUR_YELLOW, opacity));
}

/* They are counted back from each corner, so they lie still while the ball eats them up. */
static void draw_dots(const Moment *moment, const BallCourse *course, Vec2 lag, double seconds) {
    int dots = 0;
    for (int i = 1; i < course->count; i++) {
        Vec2 from = course->corners[i - 1];
        Vec2 to = course->corners[i];
        double length = vec2_length(vec2_sub(to, from));
        bool ends_in_air = i + 1 == course->count;
        double first =
            ends_in_air && i == 1 ? DOT_GAP - fmod(fabs(from.x - moment->world->view.x), DOT_GAP) : 0;
        for (int dot = 0; first + dot * DOT_GAP < length && dots++ < MOST_DOTS; dot++) {
            double along = (first + dot * DOT_GAP) / length;
            double share = ends_in_air ? along : 1 - along;
            double due = scalar_lerp(course->seconds[i - 1], course->seconds[i], share);
            draw_dot(&moment->canvas, vec2_add(vec2_lerp(from, to, share), lag), 1.2 * (1 - due / seconds));
        }
    }
}

/* A ring in the ship's colour, where the ball will come level with it. It closes as the ball gets near. */
static void draw_meeting_place(const Moment *moment, const BallCourse *course, const Player *ship,
                               double seconds) {
    Crossing crossing = forecast_crossing(course, ship->position.x + SHIP_HALF);
    if (!player_is_flying(ship) || !crossing.is_found) return;
    Vec2 at = vec2(moment_between(moment, ship->previous, ship->position).x + SHIP_HALF, crossing.y);
    double opacity = scalar_min(3 * (1 - crossing.seconds / seconds), 1);
    double radius = MARK_RADIUS + 5 * crossing.seconds;
    Colour colour = colour_faded(colour_of_player(player_index(moment->world, ship)), opacity);
    art_glow(moment->art, &moment->canvas, moment->level, at, 10, colour_faded(colour, 0.6));
    canvas_outline(&moment->canvas, shape_circle(at, radius), colour);
}

/* The more balls there are, the shorter their dots, or they would fill the view. */
void ball_view_draw_courses(const Moment *moment) {
    const World *world = moment->world;
    Vec2 lag = vec2_sub(moment_between(moment, world->previous_view, world->view), world->view);
    for (const Ball *ball = world->balls; are_shown(world) && ball < world->balls + world->ball_count;
         ball++) {
        double seconds = ball_kind(moment->level, ball)->preview_seconds;
        if (seconds == 0 || ball->speed == 0) continue;
        BallCourse course = forecast_course(world, moment->level, ball, seconds, OFF_GUARDS);
        draw_dots(moment, &course, lag, seconds * scalar_min(2.0 / world->ball_count, 1));
        for (int i = 0; i < world->player_count; i++)
            draw_meeting_place(moment, &course, &world->players[i], seconds);
    }
}

/* With many balls, each has a shorter one. */
static void draw_trail(const Moment *moment, const Ball *ball, Vec2 at, double heat) {
    Colour glow = moment->level->kinds[ball->kind].look.glow;
    double radius = scalar_min(ball_radius(moment->level, ball), WIDEST_TRAIL);
    int lights = int_clamp(TRAIL_LIGHTS * FULL_TRAILS / moment->world->ball_count, 3, TRAIL_LIGHTS);
    for (int i = lights; i > 0; i--) {
        double ago = TRAIL_SECONDS * (1 + 0.6 * heat) * i / TRAIL_LIGHTS;
        double strength = 1 - (double)i / (lights + 1);
        /* Before it last turned, it was not on this line. */
        if (ago > moment->time - ball->turned_time) continue;
        Vec2 behind = vec2_advance(at, ball->direction, -ball->speed * ago);
        art_glow(moment->art, &moment->canvas, moment->level, behind,
                 floor(radius * (0.8 + (1.4 + heat) * strength)), colour_faded(glow, 0.8 * strength));
        art_glow(moment->art, &moment->canvas, moment->level, behind, floor(1.2 * radius * strength),
                 colour_faded(COLOUR_WHITE, heat * strength));
    }
}

/* One for each return after the first, so that its strength can be counted. */
static void draw_motes(const Moment *moment, const Ball *ball, Vec2 at) {
    enum { MOST_MOTES = 8, DEGREES_A_SECOND = 420 };
    int count = int_min(ball->returns - 1, MOST_MOTES);
    for (int i = 0; i < count; i++) {
        Vec2 round = trig_direction(moment->time * DEGREES_A_SECOND + 360.0 * i / count);
        Vec2 mote = vec2_advance(at, round, ball_radius(moment->level, ball) + 5);
        if (moment->world->ball_count <= FULL_TRAILS)
            art_glow(moment->art, &moment->canvas, moment->level, mote, 4, COLOUR_ORANGE);
        canvas_fill(&moment->canvas, box_around(mote, vec2(1, 1)), COLOUR_WHITE);
    }
}

void ball_view_draw(const Moment *moment) {
    const World *world = moment->world;
    for (const Ball *ball = world->balls; are_shown(world) && ball < world->balls + world->ball_count;
         ball++) {
        Vec2 at = moment_between(moment, ball->previous, ball->position);
        double wait = world->match.serve_seconds;
        if (ball->speed > 0)
            draw_trail(moment, ball, at, rally_heat(ball->returns));
        else
            canvas_outline(&moment->canvas, shape_circle(at, ball_radius(moment->level, ball) + 30 * wait),
                           colour_faded(COLOUR_YELLOW, 1 - wait));
        cast_draw_kind(moment, &moment->level->kinds[ball->kind], at, moment->time, PAINT_PLAIN);
        draw_motes(moment, ball, at);
    }
}

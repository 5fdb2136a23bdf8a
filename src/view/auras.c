#include "view/auras.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/ball.h"
#include "game/wiping.h"

/* It is drawn twice, since a line is only half a pixel wide. */
static void draw_chord(const Moment *moment, Vec2 centre, double radius, double from_degrees,
                       double to_degrees, Colour colour) {
    for (int pass = 0; pass < 2; pass++)
        canvas_line(&moment->canvas, vec2_advance(centre, trig_direction(from_degrees), radius - 0.5 * pass),
                    vec2_advance(centre, trig_direction(to_degrees), radius - 0.5 * pass), colour);
}

/* A ring of turning dashes, so that it is not taken for a shield or for the mark where a ball will come. */
static void draw_wiping(const Moment *moment, Vec2 at, double radius, int player) {
    enum { DASHES = 8, DASH_DEGREES = 24, DEGREES_A_SECOND = 200 };
    if (radius == 0) return;
    Colour colour = colour_of_player(player);
    art_glow(moment->art, &moment->canvas, moment->level, at, floor(radius * 1.4), colour_faded(colour, 0.3));
    for (int dash = 0; dash < DASHES; dash++) {
        double degrees = moment->time * DEGREES_A_SECOND + 360.0 * dash / DASHES;
        draw_chord(moment, at, radius, degrees, degrees + DASH_DEGREES, colour_faded(colour, 0.85));
    }
}

/* A small guard in front of the drone. It fades close to the ship, which a cluster of them would hide. */
static void draw_returning(const Moment *moment, const Actor *drone, Vec2 at, double reach) {
    enum { PIECES = 6, ARC_DEGREES = 150, FAINTEST_AT = 16, FULL_AT = 36 };
    double distance = vec2_length(vec2_sub(drone->position, moment->world->players[drone->player].position));
    double opacity = scalar_clamp((distance - FAINTEST_AT) / (FULL_AT - FAINTEST_AT), 0.15, 1);
    for (int piece = 0; reach > 0 && piece < PIECES; piece++) {
        double from = ARC_DEGREES * ((double)piece / PIECES - 0.5);
        double to = from + (double)ARC_DEGREES / PIECES;
        draw_chord(moment, at, reach - 3, from, to, colour_faded(colour_of_player(drone->player), opacity));
        draw_chord(moment, at, reach - 2, from, to, colour_faded(COLOUR_WHITE, opacity));
    }
}

/* The piece of it that is level with the ball, brighter as the ball gets near. */
static void draw_wall(const Moment *moment, const Ball *ball, Vec2 at) {
    enum { LAYERS = 4, LAYER_HEIGHT = 9, SEEN_FROM = 260 };
    double x = moment_between(moment, moment->world->previous_view, moment->world->view).x;
    double strength = scalar_clamp(1 - (at.x - x) / SEEN_FROM, 0, 1);
    if (strength == 0) return;
    Colour colour = colour_of_player(int_max(ball->player, 0));
    art_glow(moment->art, &moment->canvas, moment->level, vec2(x, at.y), 24,
             colour_faded(colour, 0.6 * strength));
    for (int layer = 1; layer <= LAYERS; layer++)
        canvas_fill(&moment->canvas,
                    box_around(vec2(x, at.y), vec2(LAYERS + 1 - layer, layer * LAYER_HEIGHT)),
                    colour_faded(colour, 0.5 * strength));
}

void auras_draw(const Moment *moment) {
    const World *world = moment->world;
    if (world->outcome != OUTCOME_RUNNING) return;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Vec2 at = moment_between(moment, ball->previous, ball->position);
        if (ball->player != NONE)
            draw_wiping(moment, at, ball_kind(moment->level, ball)->wipes * wiping_share(world),
                        ball->player);
        if (ball_will_rebound(moment->level, ball) && ball->direction.x < 0) draw_wall(moment, ball, at);
    }
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        if (!actor_is_escort(actor) || actor->gone) continue;
        const EnemyKind *drone = &moment->level->kinds[actor->kind].enemy;
        Vec2 at = moment_between(moment, actor->previous, actor->position);
        draw_wiping(moment, at, drone->wipes, actor->player);
        draw_returning(moment, actor, at, drone->returns);
    }
}

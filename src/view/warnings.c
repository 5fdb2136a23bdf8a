#include "view/warnings.h"

#include "game/actor.h"
#include "game/enemy_fire.h"
#include "game/terrain.h"

enum { DASH_PERIOD = 12, MARCH_SPEED = 60, WIDEST_RAILS = 7, MOST_LINES = 48 };

static double readiness_of(const Moment *moment, const Actor *actor) {
    const Kind *kinds = moment->level->kinds;
    double warning = kinds[enemy_weapon(moment->world, moment->level, actor)].weapon.warning_seconds;
    return scalar_min(1 - actor->gun.cooldown / (actor->gun.is_aimed ? warning : WARNING_SECONDS), 1);
}

/* Gold, for a shot that can be returned. */
static Colour colour_of_fire(const Moment *moment, const Actor *actor) {
    const Kind *kinds = moment->level->kinds;
    int shot = kinds[enemy_weapon(moment->world, moment->level, actor)].weapon.shot;
    return shot != NONE && kinds[shot].shot.ball != NONE ? COLOUR_ORANGE : COLOUR_PINK;
}

void warnings_draw_muzzle(const Moment *moment, const Actor *actor, Vec2 muzzle) {
    double readiness = readiness_of(moment, actor);
    if (readiness <= 0) return;
    art_glow(moment->art, &moment->canvas, moment->level, muzzle,
             floor(5 + (actor->gun.is_aimed ? 15 : 7) * readiness),
             colour_faded(colour_of_fire(moment, actor), readiness));
    art_glow(moment->art, &moment->canvas, moment->level, muzzle, 4, colour_faded(COLOUR_WHITE, readiness));
}

static void draw_line(const Moment *moment, Vec2 from, Vec2 direction, double readiness) {
    const Canvas *canvas = &moment->canvas;
    Grid grid = world_grid(moment->world, moment->level);
    double length = terrain_open_distance(&grid, from, direction);
    Vec2 to = vec2_advance(from, direction, length);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 aside = vec2_scale(vec2(-direction.y, direction.x), side * (1 + WIDEST_RAILS * (1 - readiness)));
        canvas_line(canvas, vec2_add(from, aside), vec2_add(to, aside),
                    colour_faded(COLOUR_PINK, 0.25 + 0.75 * readiness));
    }
    double dash = DASH_PERIOD * (0.35 + 0.65 * readiness * readiness);
    double first = fmod(moment->time * MARCH_SPEED, DASH_PERIOD) - DASH_PERIOD;
    for (int i = 0; first + i * DASH_PERIOD < length; i++) {
        double start = first + i * DASH_PERIOD;
        canvas_line(canvas, vec2_advance(from, direction, scalar_max(start, 0)),
                    vec2_advance(from, direction, scalar_clamp(start + dash, 0, length)),
                    colour_faded(COLOUR_WHITE, 0.6 + 0.4 * readiness));
    }
    art_glow(moment->art, canvas, moment->level, to, floor(4 + 6 * readiness), COLOUR_PINK);
}

void warnings_draw_lines(const Moment *moment) {
    const World *world = moment->world;
    int lines = 0;
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        Vec2 lag = vec2_sub(moment_between(moment, actor->previous, actor->position), actor->position);
        for (int shot = 0; shot < enemy_warned_shots(world, moment->level, actor) && lines++ < MOST_LINES;
             shot++) {
            Barrel line = enemy_line_of_fire(world, moment->level, actor, shot);
            draw_line(moment, vec2_add(line.at, lag), line.direction, readiness_of(moment, actor));
        }
    }
}

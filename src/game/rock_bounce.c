#include "game/rock_bounce.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/course.h"
#include "game/edges.h"
#include "game/terrain.h"

enum { MOST_BOUNCES = 4, WAYS_OUT = 8 };

static bool is_in_rock(const Grid *grid, Vec2 at) {
    return grid_solid(grid, (int)floor(at.x / grid->tile_size.x), (int)floor(at.y / grid->tile_size.y));
}

Hit rock_in_way(const Step *step, const Actor *actor, Vec2 motion) {
    Body body = actor_body(step->level, actor, actor->anchor);
    Hit hit = grid_sweep(&step->grid, body, motion).hit;
    if (!hit.found || hit.time > 0 || !grid_overlap(&step->grid, body)) return hit;
    if (step_quirks(step)->lets_actors_into_rock || is_in_rock(&step->grid, actor->anchor)) return (Hit){0};
    return terrain_first_rock(&step->grid, actor->anchor, motion);
}

/* A new frame, or a larger phase, can reach into rock that the last one only touched. */
static void back_out_of_rock(const Step *step, Actor *actor) {
    const Grid *grid = &step->grid;
    Body body = actor_body(step->level, actor, actor->anchor);
    if (step_quirks(step)->lets_actors_into_rock || !grid_overlap(grid, body) || is_in_rock(grid, body.at))
        return;
    Vec2 size = vec2_sub(body_bounds(body).max, body_bounds(body).min);
    for (int distance = 1; distance < scalar_max(size.x, size.y); distance *= 2) {
        for (int way = 0; way < WAYS_OUT; way++) {
            /* Along the axes first, which are the ways that rock faces. */
            Vec2 out = trig_direction(way < WAYS_OUT / 2 ? 90 * way : 90 * way + 45);
            body.at = vec2_advance(actor->anchor, out, distance);
            if (grid_overlap(grid, body) ||
                terrain_first_rock(grid, actor->anchor, vec2_scale(out, distance)).found)
                continue;
            actor->anchor = body.at;
            if (vec2_dot(actor->direction, out) < 0) actor->direction = vec2_reflect(actor->direction, out);
            return;
        }
    }
}

void rock_bounce(const Step *step, Actor *actor, double seconds) {
    Box edges = {vec2(-INFINITY, 0), vec2(INFINITY, level_size(step->level).y)};
    if (edges_pen(step, actor)) edges = level_airspace(step->level, step->world->view);
    back_out_of_rock(step, actor);
    double share_left = 1;
    for (int i = 0; i < MOST_BOUNCES; i++) {
        Vec2 motion = vec2_scale(actor->direction, actor->speed * seconds);
        motion = vec2_scale(vec2(motion.x + course_carried(step, actor).x, motion.y), share_left);
        Hit hit = box_sweep_within(body_bounds(actor_body(step->level, actor, actor->anchor)), motion, edges);
        Hit rock = rock_in_way(step, actor, motion);
        if (hit_precedes(rock, hit)) hit = rock;
        actor->anchor = vec2_advance(actor->anchor, motion, hit.found ? hit.time : 1);
        if (!hit.found) return;
        actor->anchor = vec2_advance(actor->anchor, hit.normal, CONTACT_GAP);
        if (vec2_dot(actor->direction, hit.normal) < 0)
            actor->direction = vec2_reflect(actor->direction, hit.normal);
        share_left *= 1 - hit.time;
    }
}

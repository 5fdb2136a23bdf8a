#include "game/course.h"

#include "base/trig.h"
#include "content/path.h"
#include "game/actor.h"
#include "game/player.h"

enum { PATH_HEADING = 180 }; /* paths are drawn for an actor that comes from the right */

/* From the way that its kind goes to the way that it does. */
static Vec2 oriented(const Actor *actor, Vec2 v) {
    Vec2 mirrored = vec2(v.x, actor->mirrored ? -v.y : v.y);
    return actor->turn == 0 ? mirrored : trig_rotate(mirrored, actor->turn);
}

static bool dives(const Step *step, const Actor *actor) {
    return step_kind(step, actor->kind)->movement.move == MOVE_DIVE;
}

Vec2 course_to_ship(const Step *step, const Actor *actor) {
    return vec2_sub(player_targeted(step->world, actor->position)->position, actor->position);
}

void course_aim_dive(const Step *step, Actor *actor) {
    if (dives(step, actor)) actor->direction = vec2_unit(course_to_ship(step, actor), actor->direction);
}

Vec2 course_heading(const Step *step, const Actor *actor) {
    return oriented(actor, trig_direction(step_kind(step, actor->kind)->movement.heading));
}

void course_begin(const Step *step, Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    actor->anchor = actor->position;
    actor->direction = course_heading(step, actor);
    actor->phase_start = scalar_max(actor->age, 0);
    actor->speed = kind->movement.speed;
    actor->path = kind->role == ROLE_BUMPER ? NONE : kind->movement.path;
    actor->leaving = false;
    course_aim_dive(step, actor);
}

void course_mirror(const Step *step, Actor *actor) {
    actor->mirrored = !actor->mirrored;
    if (!dives(step, actor)) actor->direction.y = -actor->direction.y;
}

void course_launch(const Step *step, Actor *actor, Vec2 direction) {
    actor->direction = direction;
    double usual = actor->path == NONE ? step_kind(step, actor->kind)->movement.heading : PATH_HEADING;
    if (!step_quirks(step)->forgets_line_of_fire) actor->turn = trig_angle(direction) - usual;
}

Vec2 course_carried(const Step *step, const Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    Move move = actor->leaving || actor->path != NONE ? MOVE_STRAIGHT : kind->movement.move;
    if (move_stays_on_screen(move)) return step->scrolled;
    bool is_in_map = move_stays_in_map(move) || kind_is_solid(kind);
    return vec2(is_in_map ? 0 : step->scrolled.x, 0);
}

void course_slide(const Step *step, Actor *actor, double seconds) {
    if (actor->path != NONE || actor_is_part(actor) ||
        step_kind(step, actor->kind)->movement.move != MOVE_STRAIGHT)
        return;
    actor->anchor = vec2_advance(actor->anchor, actor->direction, actor->speed * seconds);
    actor->position = vec2_advance(actor->position, actor->direction, actor->speed * seconds);
}

double course_seconds(const Actor *actor) {
    return scalar_max(actor->age - actor->phase_start, 0);
}

Vec2 course_centre(const Step *step, const Actor *actor) {
    if (actor->path == NONE) return actor->anchor;
    Vec2 along = path_point(&step_kind(step, actor->path)->path, actor->speed * course_seconds(actor));
    return vec2_add(actor->anchor, oriented(actor, along));
}

Vec2 course_sway(const Step *step, const Actor *actor) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    if (movement->sway == 0) return vec2(0, 0);
    double across = movement->sway * trig_sin(360 * course_seconds(actor) / movement->sway_seconds);
    return oriented(actor, vec2_scale(trig_direction(movement->heading + 90), across));
}

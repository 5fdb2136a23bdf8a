#include "game/course.h"

#include "base/trig.h"
#include "content/path.h"

double course_seconds(const Actor *actor) {
    return scalar_max(actor->age - actor->phase_start, 0);
}

Vec2 course_mirrored(const Actor *actor, Vec2 v) {
    return vec2(v.x, actor->mirrored ? -v.y : v.y);
}

Vec2 course_centre(const Step *step, const Actor *actor) {
    if (actor->path == NONE) return actor->anchor;
    Vec2 along = path_point(&step_kind(step, actor->path)->path, actor->speed * course_seconds(actor));
    return vec2_add(actor->anchor, course_mirrored(actor, along));
}

Vec2 course_sway(const Step *step, const Actor *actor) {
    const Movement *movement = &step_kind(step, actor->kind)->movement;
    if (movement->sway == 0) return vec2(0, 0);
    double across = movement->sway * trig_sin(360 * course_seconds(actor) / movement->sway_seconds);
    return course_mirrored(actor, vec2_scale(trig_direction(movement->heading + 90), across));
}

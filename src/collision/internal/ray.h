/* Internal. A point that leaves the origin and moves by `motion`, against one obstacle, in closed form.
 * Every sweep ends up here, so it is a header, to be inlined. */
#ifndef COLLISION_INTERNAL_RAY_H
#define COLLISION_INTERNAL_RAY_H

#include "collision/internal/span.h"

static inline Vec2 nearest_way_out(Box box) {
    double across = scalar_min(-box.min.x, box.max.x);
    double down = scalar_min(-box.min.y, box.max.y);
    if (across < down) return vec2(across == box.max.x ? 1 : -1, 0);
    return vec2(0, down == -box.min.y ? -1 : 1);
}

static inline Hit ray_box(Vec2 motion, Box box) {
    bool inside = box.min.x < 0 && 0 < box.max.x && box.min.y < 0 && 0 < box.max.y;
    if (inside) return (Hit){true, 0, nearest_way_out(box)};

    Span x = span_inside(motion.x, box.min.x, box.max.x);
    Span y = span_inside(motion.y, box.min.y, box.max.y);
    double enter = scalar_max(x.enter, y.enter);
    double leave = scalar_min(x.leave, y.leave);
    if (enter < 0 || enter > 1 || leave <= 0) return (Hit){0};

    /* A single point has no faces, and can only be met head on. */
    bool is_point = box.min.x == box.max.x && box.min.y == box.max.y;
    if (is_point && enter == leave) {
        return (Hit){true, enter, vec2_unit(vec2_negate(motion), span_normal(x, y, motion))};
    }
    if (!spans_meet(x, y)) return (Hit){0};
    return (Hit){true, fabs(enter), span_normal(x, y, motion)};
}

/* Solves |motion × time − centre| = radius for a point that starts outside. The school formula subtracts
 * nearly equal numbers twice, and loses a small circle on a long path; this form of it does not. `ahead` and
 * `aside` place the centre along the path and across it; they and `reach` are all scaled by its length. */
static inline Hit ray_circle(Vec2 motion, Vec2 centre, double radius) {
    double ahead = vec2_dot(centre, motion);
    double aside = vec2_cross(centre, motion);
    double length = vec2_length(motion);
    double reach = radius * length;
    bool on_course = (ahead > 0) & (fabs(aside) < reach);

    /* Deciding this without the root keeps a path that ends just touching from being rounded into a miss. */
    bool passes_centre = ahead <= vec2_length_squared(motion);
    bool ends_within = vec2_length_squared(vec2_sub(centre, motion)) <= radius * radius;

    /* & and | leave the processor one branch to guess, where && and || would give it four. */
    if (!(on_course & (passes_centre | ends_within))) return (Hit){0};

    double root = sqrt((reach - aside) * (reach + aside));
    double time = (vec2_length_squared(centre) - radius * radius) / (ahead + root);
    Vec2 outwards = vec2(-root * motion.x - aside * motion.y, -root * motion.y + aside * motion.x);
    double scale = reach * length;
    return (Hit){true, scalar_clamp(time, 0, 1), vec2(outwards.x / scale, outwards.y / scale)};
}

/* Meets the box as if its corners were square. If that happens in a region that faces a side, it is the
 * answer. In one that faces a corner, only the circle round that corner can be hit. */
static inline Hit ray_round_box_from_outside(Vec2 motion, Box core, double radius) {
    Box square = box_grown(core, radius);
    Span x = span_inside(motion.x, square.min.x, square.max.x);
    Span y = span_inside(motion.y, square.min.y, square.max.y);
    double enter = scalar_max(x.enter, y.enter);
    if (enter > 1 || scalar_min(x.leave, y.leave) <= 0 || !spans_meet(x, y)) return (Hit){0};

    Vec2 entry = vec2_scale(motion, scalar_max(enter, 0));
    BoxRegion region = box_region(core, entry);
    if (region.x != 0 && region.y != 0) return ray_circle(motion, box_nearest(core, entry), radius);
    return (Hit){true, scalar_max(enter, 0), span_normal(x, y, motion)};
}

/* Against all that lies within `radius` of `core`. Where the core is a point, that is a circle. */
static inline Hit ray_round_box(Vec2 motion, Box core, double radius) {
    Vec2 outwards = vec2_negate(box_nearest(core, vec2(0, 0)));
    double clearance = vec2_length_squared(outwards) - radius * radius;
    if (clearance > 0) {
        bool is_circle = core.min.x == core.max.x && core.min.y == core.max.y;
        return is_circle ? ray_circle(motion, core.min, radius)
                         : ray_round_box_from_outside(motion, core, radius);
    }
    if (clearance == 0 && vec2_dot(outwards, motion) >= 0) return (Hit){0};
    return (Hit){true, 0, vec2_unit(outwards, nearest_way_out(core))};
}

static inline Vec2 stretched(Vec2 v, Vec2 factors) {
    return vec2(v.x * factors.x, v.y * factors.y);
}

/* The same with oval corners. Stretching each axis by the other's radius makes the corners round, and leaves
 * a box a box and a path straight. It would not leave a circle a circle, which is why ellipses.h exists. */
static inline Hit ray_oval_box(Vec2 motion, Box core, Vec2 radii) {
    Vec2 factors = vec2(radii.y, radii.x);
    Box wide = {stretched(core.min, factors), stretched(core.max, factors)};
    Hit hit = ray_round_box(stretched(motion, factors), wide, radii.x * radii.y);

    /* Squeezing a surface back stretches its normal by the same factors again. */
    if (hit.found) hit.normal = vec2_unit(stretched(hit.normal, factors), hit.normal);
    return hit;
}

#endif

#include "collision/box.h"

/* One axis alone. `room` is the distance to the edge ahead, and `travel` how far the box moves towards it. */
static Hit reach_edge(double room, double travel, Vec2 normal) {
    if (travel <= 0 || room > travel) return (Hit){0};
    return (Hit){true, room > 0 ? room / travel : 0, normal};
}

Hit box_sweep_within(Box mover, Vec2 motion, Box bounds) {
    Hit across = motion.x > 0 ? reach_edge(bounds.max.x - mover.max.x, motion.x, vec2(-1, 0))
                              : reach_edge(mover.min.x - bounds.min.x, -motion.x, vec2(1, 0));
    Hit down = motion.y > 0 ? reach_edge(bounds.max.y - mover.max.y, motion.y, vec2(0, -1))
                            : reach_edge(mover.min.y - bounds.min.y, -motion.y, vec2(0, 1));
    return hit_precedes(down, across) ? down : across;
}

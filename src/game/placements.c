#include "game/placements.h"

#include "game/pending.h"
#include "game/terrain.h"

/* In a court, things may wait for the points, and keep those after them waiting too. */
static bool awaits_match(const Step *step, const Placement *placement) {
    const World *world = step->world;
    if (placement->after_points == 0 || world->options.editing) return false;
    const int *points = world->match.points;
    return placement->after_points > (world->options.is_versus ? int_max(points[0], points[1]) : points[0]) ||
           terrain_has_no_room_for(step, placement);
}

bool placement_is_reached(const Step *step, int index, double view_x) {
    const Placement *placement = &step->level->placements[index];
    return placement->trigger_x <= view_x + VIEW_WIDTH && !awaits_match(step, placement);
}

void release_placements(const Step *step) {
    World *world = step->world;
    while (world->next_placement < step->level->placement_count &&
           placement_is_reached(step, world->next_placement, world->view.x))
        pending_admit(step, world->next_placement++);
}

#include "screens/play/practice.h"

#include "game/detours.h"

#include <stdlib.h>

enum { RUN_UP_COLUMNS = 8 };

static int compare_points(const void *a, const void *b) {
    const PracticePoint *first = a;
    const PracticePoint *second = b;
    if (first->start.way != second->start.way) return first->start.way < second->start.way ? -1 : 1;
    return strcmp(first->name, second->name);
}

PracticePoints practice_points(Arena *arena, const Level *level) {
    PracticePoints points = {0};
    for (int number = 1; number <= level->checkpoint_count; number++)
        *ARENA_APPEND(arena, points.items, points.count) = (PracticePoint){
            arena_format(arena, "%d", number), {.beacons = number}, start_at_checkpoint(level, number)};
    for (const Placement *cue = level->placements; cue && cue < level->placements + level->placement_count;
         cue++) {
        const Kind *kind = &level->kinds[cue->kind];
        if (kind->role != ROLE_CUE || !*kind->title) continue;
        StartState start =
            start_at_column(level, (int)(cue->trigger_x / TILE_SIDE) - VIEW_COLUMNS - RUN_UP_COLUMNS);
        *ARENA_APPEND(arena, points.items, points.count) =
            (PracticePoint){arena_format(arena, "%s", kind->title),
                            {.way = (int)start.way + (RUN_UP_COLUMNS - 1) * TILE_SIDE},
                            start};
    }
    if (points.count > 1) qsort(points.items, (size_t)points.count, sizeof *points.items, compare_points);
    return points;
}

int practice_points_open(PracticePoints points, Reach reach) {
    int open = points.count;
    while (open > 0 && (points.items[open - 1].needs.beacons > reach.beacons ||
                        points.items[open - 1].needs.way > reach.way))
        open--;
    return open;
}

void practice_note_reach(Reach *reach, const World *world, const Level *level) {
    reach->beacons = int_max(reach->beacons, world->checkpoints_passed);
    reach->way = int_max(reach->way, (int)detours_place(world, level).way);
}

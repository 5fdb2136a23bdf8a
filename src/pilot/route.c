#include "pilot/route.h"

#define CHECKPOINTS_WORK_LIMIT (PROOF_WORK_LIMIT / 3)

static Route finish(Proof *proof) {
    const Route *route;
    while (!(route = proof_advance(proof))) {
    }
    return *route;
}

Route route_prove(Arena *arena, const Level *level) {
    return level->scroll_speed == 0 ? (Route){.verdict = ROUTE_NOT_NEEDED}
                                    : finish(proof_begin(arena, level, start_at_beginning(level)));
}

void route_take_slowest_ship(Level *level) {
    for (const Attachment *ship = level->ships.items; ship && ship < level->ships.items + level->ships.count;
         ship++)
        if (level->kinds[ship->kind].ship.speed < level->kinds[level->ship].ship.speed)
            level->ship = ship->kind;
}

/* For a level that can be flown from its start: warns of each checkpoint from which it cannot. */
static void check_checkpoints(const Level *level, Diagnostics *diagnostics) {
    double work = 0;
    for (int number = 1; number <= level->checkpoint_count; number++) {
        Vec2 at = level->checkpoints[number - 1];
        int column = (int)(at.x / level->grid.tile_size.x);
        Place place = level_place(level, column, (int)(at.y / level->grid.tile_size.y));
        Arena scratch = {0};
        Route route = {.verdict = ROUTE_TOO_LONG};
        if (work < CHECKPOINTS_WORK_LIMIT) {
            Proof *proof = proof_begin(&scratch, level, start_at_checkpoint(level, number));
            route = finish(proof);
            work += proof_work(proof);
        }
        arena_free(&scratch);
        if (route.verdict == ROUTE_BLOCKED)
            diagnostics_warning(
                diagnostics, place,
                "a ship that starts again at checkpoint %d, in column %d, cannot reach column %d, so "
                "every later life would be lost; move the checkpoint onto the way through",
                number, column, route.blocked_column);
        if (route.verdict != ROUTE_TOO_LONG) continue;
        diagnostics_warning(
            diagnostics, place,
            "the way on from checkpoint %d, and from those after it, would take too long to prove", number);
        return;
    }
}

Route route_check(Content *content) {
    Level *level = &content->level;
    Route route = {0};
    if (content->diagnostics.errors == 0) route_take_slowest_ship(level);
    /* A mistake in a cue would send the view the wrong way, and the proof would only echo it. */
    bool is_course_sound = level->leg_count == 0 || content->diagnostics.errors == 0;
    if (level->is_laid_out && !content->is_cut_short && is_course_sound) {
        route = route_prove(&content->arena, level);
        route_report(&route, level, &content->diagnostics);
    }
    if (route.verdict == ROUTE_FOUND) check_checkpoints(level, &content->diagnostics);
    return route;
}

static const Door *door_in_way(const Route *route, const Level *level) {
    Vec2 at = level_cell_centre(level, route->blocked_column, route->blocked_row);
    for (int i = 0; i < level->door_count; i++)
        if (!level->doors[i].can_open && box_contains(box_grown(level->doors[i].bounds, 3 * TILE_SIDE), at))
            return &level->doors[i];
    return NULL;
}

void route_report(const Route *route, const Level *level, Diagnostics *diagnostics) {
    if (route->verdict == ROUTE_TOO_LONG)
        diagnostics_warning(diagnostics, level_place(level, 0, 0),
                            "this level is too long or too tall to prove that it can be flown");
    if (route->verdict == ROUTE_UNDECIDED)
        diagnostics_warning(diagnostics, route->doubt.place,
                            "cannot tell whether this level can be flown: %s", route->doubt.cause);
    const Door *door = route->verdict == ROUTE_BLOCKED ? door_in_way(route, level) : NULL;
    if (door)
        diagnostics_error(
            diagnostics, level_place(level, route->blocked_column, route->blocked_row),
            "the ship cannot reach column %d of the level; the door '%s' is in the way, and can never open",
            route->blocked_column, level->kinds[door->kind].name);
    else if (route->verdict == ROUTE_BLOCKED && level->climbs)
        diagnostics_error(
            diagnostics, level_place(level, route->blocked_column, route->blocked_row),
            "the ship cannot get past column %d, row %d; it needs a gap of two tiles that is in view, "
            "and time to get there before the view moves on",
            route->blocked_column, route->blocked_row);
    else if (route->verdict == ROUTE_BLOCKED)
        diagnostics_error(
            diagnostics, level_place(level, route->blocked_column, route->blocked_row),
            "the ship cannot reach column %d of the level; it needs a gap of two tiles, and time to "
            "get there before the scroll does",
            route->blocked_column);
}

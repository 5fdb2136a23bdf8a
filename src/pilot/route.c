#include "pilot/route.h"

#include "game/scroll.h"
#include "game/start.h"
#include "game/world_step.h"
#include "pilot/reach.h"

#define DT (1.0 / 120)
#define SPEED_SHARE 0.985 /* the rest is kept in hand, to correct the stick's rounding */
#define WORK_LIMIT 6e7    /* stretches reached, over all slices: about half a minute */
#define CHECKPOINTS_WORK_LIMIT (WORK_LIMIT / 3)

enum {
    STEP_LIMIT = 3000000,
    WORK_OF_A_STEP = 2,
    SLICES_PER_KEPT_REACH = 128,
    LONGEST_SLICE = 32, /* in pixels, however large the tiles */
};

typedef struct {
    Arena arena;
    BareLevel bare;
    Vec2 first_view;
    StartState start;
    double ship_speed, seconds, work;
    int steps_per_slice;
    double
        top_speed; /* that the ship may use, as a multiple of the scroll's: a slow ship needs fewer slices */
    bool held_back, is_cut_short;
    Slice *slices;
    int *slice_steps;
    int slice_count;
    Airspace airspace;
    Reach *kept; /* before every SLICES_PER_KEPT_REACH-th slice; those between are worked out again when
                    wanted */
    int kept_count;
} Search;

static World *start_world(Search *search, const Level *level) {
    World *world = world_create(&search->arena, level);
    world_start(world, level, (WorldOptions){.scenery = SCENERY_CELLS}, search->start);
    return world;
}

/* In one slice neither the ship nor the scroll goes more than a tile. */
static int choose_steps_per_slice(const Level *level, double ship_speed) {
    double fastest = scalar_max(ship_speed, level->scroll_speed);
    for (int i = 0; i < level->placement_count; i++)
        fastest = scalar_max(fastest, level->kinds[level->placements[i].kind].cue.scroll_speed);
    Vec2 tile = level->grid.tile_size;
    return int_max((int)(scalar_min(scalar_min(tile.x, tile.y), LONGEST_SLICE) / (fastest * DT)), 1);
}

static Vec2 view_of(const World *world, const Level *level) {
    return vec2(world->view.x, level->climbs ? world->view.y : 0);
}

/* Learns the view's course from the rules themselves, by idling through the level with no rock in it. A slice
 * ends early where the view's velocity changes. */
static void cut_slices(Search *search) {
    Level empty = search->bare.level;
    empty.grid.cells = ARENA_NEW(&search->arena, uint8_t, empty.grid.columns * empty.grid.rows);
    empty.doors = ARENA_NEW(&search->arena, Door, empty.door_count);
    for (int i = 0; i < empty.door_count; i++)
        empty.doors[i].kind = search->bare.level.doors[i].kind;
    World *world = start_world(search, &empty);
    search->first_view = view_of(world, &empty);
    for (int total = 0, counted = 0; world->outcome == OUTCOME_RUNNING && total < STEP_LIMIT;) {
        Slice slice = {.before = view_of(world, &empty)};
        Vec2 motion = scroll_motion(world, &empty, DT);
        int stretch = detour_now(world, &empty)
                          ? 1
                          : int_max((int)(search->ship_speed / (search->top_speed * world->scroll_speed)), 1);
        int steps = 0;
        do
            world_step(world, &empty, (Input){0}, DT, NULL);
        while (++steps < stretch * search->steps_per_slice && world->outcome == OUTCOME_RUNNING &&
               vec2_length(vec2_sub(scroll_motion(world, &empty, DT), motion)) < 1e-9);
        slice.after = view_of(world, &empty);
        slice.range = search->ship_speed * SPEED_SHARE * int_min(steps, search->steps_per_slice) * DT;
        *ARENA_APPEND(&search->arena, search->slices, search->slice_count) = slice;
        *ARENA_APPEND(&search->arena, search->slice_steps, counted) = steps;
        search->held_back |= stretch > 1;
        total += steps;
        search->seconds = total * DT;
    }
    search->is_cut_short = world->outcome == OUTCOME_RUNNING;
}

typedef struct {
    int slices_flown;
    Foothold foothold;
} Progress;

static Foothold farthest_foothold(const Reach *reach, double lift) {
    double x = reach_farthest_x(reach);
    int middle = reach->rung_count / 2;
    for (int i = 0;; i++) {
        int index = (middle + i) % reach->rung_count;
        Stretches rung = reach->rungs[index];
        if (rung.count > 0 && rung.items[rung.count - 1].to == x)
            return (Foothold){reach->first_rung + index, x, lift};
    }
}

/* Gives the end of the level if it can be reached, and otherwise the farthest place that can. */
static bool search_forwards(Search *search, Foothold first, Progress *farthest) {
    Arena scratch = {0};
    Reach reach = reach_at(&search->arena, first);
    *farthest = (Progress){0, first};
    bool has_turned = false; /* and so farther right is no longer farther on */
    for (int i = 0; i < search->slice_count && reach.rung_count > 0; i++) {
        search->work += reach_size(&reach);
        if (search->work > WORK_LIMIT) {
            search->is_cut_short = true;
            break;
        }
        if (i % SLICES_PER_KEPT_REACH == 0) {
            reach = *ARENA_APPEND(&search->arena, search->kept, search->kept_count) =
                reach_copy(&search->arena, &reach);
            arena_free(&scratch);
        }
        reach = reach_after(&scratch, &search->airspace, &reach, search->slices[i]);
        Slice slice = search->slices[i];
        has_turned |= slice.after.x < slice.before.x || slice.after.y != slice.before.y;
        bool is_latest = (has_turned || i + 1 == search->slice_count) && reach.rung_count > 0;
        if (is_latest || reach_farthest_x(&reach) > farthest->foothold.x)
            *farthest = (Progress){i + 1, farthest_foothold(&reach, search->slices[i].after.y)};
    }
    arena_free(&scratch);
    return reach.rung_count > 0;
}

static void trace_back(Search *search, Progress progress, Vec2 *points) {
    Foothold foothold = progress.foothold;
    points[progress.slices_flown] = airspace_point(&search->airspace, foothold);
    for (int end = progress.slices_flown; end > 0;) {
        int first = (end - 1) / SLICES_PER_KEPT_REACH * SLICES_PER_KEPT_REACH;
        Arena scratch = {0};
        Reach before[SLICES_PER_KEPT_REACH] = {search->kept[first / SLICES_PER_KEPT_REACH]};
        for (int i = first + 1; i < end; i++)
            before[i - first] =
                reach_after(&scratch, &search->airspace, &before[i - first - 1], search->slices[i - 1]);
        for (; end > first; end--) {
            foothold = reach_step_back(&search->airspace, &before[end - 1 - first], search->slices[end - 1],
                                       foothold);
            points[end - 1] = airspace_point(&search->airspace, foothold);
        }
        arena_free(&scratch);
    }
}

/* Steers along the points with ordinary input. Gives how many of them were reached unhurt. */
static int fly(Search *search, const Vec2 *points) {
    World *world = start_world(search, &search->bare.level);
    for (int i = 0; i < search->slice_count; i++) {
        for (int step = 1; step <= search->slice_steps[i]; step++) {
            Vec2 goal = vec2_lerp(points[i], points[i + 1], (double)step / search->slice_steps[i]);
            Vec2 drift = vec2_add(world->players[0].position, scroll_motion(world, &search->bare.level, DT));
            Vec2 stick = vec2_scale(vec2_sub(goal, drift), 1 / (search->ship_speed * DT));
            Input input = {.players[0] = {input_axis(stick.x), input_axis(stick.y), 0}};
            world_step(world, &search->bare.level, input, DT, NULL);
        }
        if (world->tally.hits > 0) return i + 1;
    }
    return search->slice_count + (world->outcome == OUTCOME_WON);
}

static bool has_rock(const Grid *grid) {
    return memchr(grid->cells, CELL_ROCK, (size_t)grid->columns * (size_t)grid->rows) != NULL;
}

static void prove(Search *search, Arena *arena, Route *route) {
    const Level *level = &search->bare.level;
    search->ship_speed = level->kinds[level->ship].ship.speed;
    search->steps_per_slice = choose_steps_per_slice(level, search->ship_speed);
    double rung_gap = search->ship_speed * SPEED_SHARE * search->steps_per_slice * DT / RUNGS_PER_SLICE;
    cut_slices(search);
    Foothold first;
    search->airspace =
        airspace_create(&search->arena, level, rung_gap, search->start.ships[0], search->first_view, &first);
    if (!has_rock(&level->grid)) airspace_keep_one_rung(&search->airspace, &first);
    Progress farthest;
    bool gets_through = search_forwards(search, first, &farthest);
    if (gets_through && search->is_cut_short) {
        route->verdict = ROUTE_TOO_LONG;
        return;
    }
    route->points = ARENA_NEW(arena, Vec2, farthest.slices_flown + 1);
    trace_back(search, farthest, route->points);
    route->point_count = gets_through ? fly(search, route->points) : farthest.slices_flown + 1;
    route->verdict = route->point_count > search->slice_count ? ROUTE_FOUND : ROUTE_BLOCKED;
    route->trusts_doors = search->bare.trusts_doors;
    route->doubt = gets_through ? search->bare.about_door : search->bare.about_blocking;

    route->seconds = search->seconds;
    Vec2 last = route->points[route->point_count - 1];
    route->blocked_column = (int)(last.x / level->grid.tile_size.x) + 1;
    route->blocked_row = (int)(last.y / level->grid.tile_size.y);
}

/* Adds its work to `work`. */
static Route prove_from(Arena *arena, const Level *level, StartState start, double *work) {
    /* A route for a ship that holds back is a route, and is sooner found. If there is none, only the ship's
     * full speed can settle it. */
    static const double top_speeds[] = {1, 5, INFINITY};
    for (const double *top_speed = top_speeds;; top_speed++) {
        Search search = {.start = start, .top_speed = *top_speed};
        search.bare = bare_level_of(&search.arena, level);
        Route route = {ROUTE_UNDECIDED, .doubt = search.bare.about_course};
        if (!route.doubt.cause) prove(&search, arena, &route);
        arena_free(&search.arena);
        *work += search.work + search.seconds / DT * WORK_OF_A_STEP +
                 level->grid.columns * level->grid.rows / 16.0;
        if (route.verdict == ROUTE_BLOCKED && search.held_back) continue;
        if (route.verdict == ROUTE_BLOCKED && route.doubt.cause) route.verdict = ROUTE_UNDECIDED;
        return route;
    }
}

Route route_prove(Arena *arena, const Level *level) {
    if (level->scroll_speed == 0) return (Route){.verdict = ROUTE_NOT_NEEDED};
    return prove_from(arena, level, start_at_beginning(level), &(double){0});
}

void route_check_checkpoints(const Level *level, Diagnostics *diagnostics) {
    double work = 0;
    for (int number = 1; number <= level->checkpoint_count; number++) {
        Vec2 at = level->checkpoints[number - 1];
        int column = (int)(at.x / level->grid.tile_size.x);
        Place place = level_place(level, column, (int)(at.y / level->grid.tile_size.y));
        Arena scratch = {0};
        Route route = {.verdict = ROUTE_TOO_LONG};
        if (work < CHECKPOINTS_WORK_LIMIT)
            route = prove_from(&scratch, level, start_at_checkpoint(level, number), &work);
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

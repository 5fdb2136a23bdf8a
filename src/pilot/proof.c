#include "pilot/proof.h"

#include "game/scroll.h"
#include "game/start.h"
#include "game/world_step.h"
#include "pilot/reach.h"

#define DT (1.0 / 120)
#define SPEED_SHARE 0.985 /* the rest is kept in hand, to correct the stick's rounding */

enum {
    STEP_LIMIT = 3000000,
    WORK_OF_A_STEP = 2,
    SLICES_PER_KEPT_REACH = 128,
    LONGEST_SLICE = 32, /* in pixels, however large the tiles */
};

typedef struct {
    int slices_flown;
    Foothold foothold;
} Progress;

/* One try at a proof. Each task is done a little at a time, and `next` is the slice that it has come to. */
typedef struct {
    enum { TASK_CUTTING, TASK_SEARCHING, TASK_TRACING, TASK_FLYING, TASK_OVER } task;
    int next;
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

    Level empty; /* of rock */
    World *world;
    int total_steps;
    Arena scratch;
    Reach reach;
    Progress farthest; /* the end of the level, if it can be reached */
    bool has_turned;   /* and so farther right is no longer farther on */
    bool gets_through;
    Foothold traced_to;
    Route route;
} Search;

struct Proof {
    Arena *arena;
    const Level *level;
    StartState start;
    int tries;
    double work;
    Search search;
    bool is_over;
};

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

static bool has_rock(const Grid *grid) {
    return memchr(grid->cells, CELL_ROCK, (size_t)grid->columns * (size_t)grid->rows) != NULL;
}

static void begin_cutting(Search *search) {
    const Level *level = &search->bare.level;
    search->ship_speed = level->kinds[level->ship].ship.speed;
    search->steps_per_slice = choose_steps_per_slice(level, search->ship_speed);
    Level *empty = &search->empty;
    *empty = *level;
    empty->grid.cells = ARENA_NEW(&search->arena, uint8_t, empty->grid.columns * empty->grid.rows);
    empty->doors = ARENA_NEW(&search->arena, Door, empty->door_count);
    for (int i = 0; i < empty->door_count; i++)
        empty->doors[i].kind = level->doors[i].kind;
    search->world = start_world(search, empty);
    search->first_view = view_of(search->world, empty);
}

static void begin_searching(Search *search) {
    const Level *level = &search->bare.level;
    double rung_gap = search->ship_speed * SPEED_SHARE * search->steps_per_slice * DT / RUNGS_PER_SLICE;
    Foothold first;
    search->is_cut_short = search->world->outcome == OUTCOME_RUNNING;
    search->airspace =
        airspace_create(&search->arena, level, rung_gap, search->start.ships[0], search->first_view, &first);
    if (!has_rock(&level->grid)) airspace_keep_one_rung(&search->airspace, &first);
    search->reach = reach_at(&search->arena, first);
    search->farthest = (Progress){0, first};
    search->task = TASK_SEARCHING;
}

/* Learns the view's course from the rules themselves, by idling through the level with no rock in it. A slice
 * ends early where the view's velocity changes. */
static void cut_slice(Search *search) {
    World *world = search->world;
    const Level *empty = &search->empty;
    if (world->outcome != OUTCOME_RUNNING || search->total_steps >= STEP_LIMIT) {
        begin_searching(search);
        return;
    }
    Slice slice = {.before = view_of(world, empty)};
    Vec2 motion = scroll_motion(world, empty, DT);
    int stretch = detour_now(world, empty)
                      ? 1
                      : int_max((int)(search->ship_speed / (search->top_speed * world->scroll_speed)), 1);
    int steps = 0;
    do
        world_step(world, empty, (Input){0}, DT, NULL);
    while (++steps < stretch * search->steps_per_slice && world->outcome == OUTCOME_RUNNING &&
           vec2_length(vec2_sub(scroll_motion(world, empty, DT), motion)) < 1e-9);
    slice.after = view_of(world, empty);
    slice.range = search->ship_speed * SPEED_SHARE * int_min(steps, search->steps_per_slice) * DT;
    int counted = search->slice_count;
    *ARENA_APPEND(&search->arena, search->slices, search->slice_count) = slice;
    *ARENA_APPEND(&search->arena, search->slice_steps, counted) = steps;
    search->held_back |= stretch > 1;
    search->total_steps += steps;
    search->seconds = search->total_steps * DT;
}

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

static void begin_tracing(Search *search, Arena *arena) {
    search->gets_through = search->reach.rung_count > 0;
    if (search->gets_through && search->is_cut_short) {
        search->route.verdict = ROUTE_TOO_LONG;
        search->task = TASK_OVER;
        return;
    }
    search->next = search->farthest.slices_flown;
    search->traced_to = search->farthest.foothold;
    search->route.points = ARENA_NEW(arena, Vec2, search->next + 1);
    search->route.points[search->next] = airspace_point(&search->airspace, search->traced_to);
    search->task = TASK_TRACING;
}

static void search_slice(Search *search, Arena *arena) {
    Reach *reach = &search->reach;
    int i = search->next++;
    bool goes_on = i < search->slice_count && reach->rung_count > 0;
    if (goes_on && (search->work += reach_size(reach)) > PROOF_WORK_LIMIT) search->is_cut_short = true;
    if (!goes_on || search->work > PROOF_WORK_LIMIT) {
        begin_tracing(search, arena);
        return;
    }
    if (i % SLICES_PER_KEPT_REACH == 0) {
        *reach = *ARENA_APPEND(&search->arena, search->kept, search->kept_count) =
            reach_copy(&search->arena, reach);
        arena_free(&search->scratch);
    }
    Slice slice = search->slices[i];
    *reach = reach_after(&search->scratch, &search->airspace, reach, slice);
    search->has_turned |= slice.after.x < slice.before.x || slice.after.y != slice.before.y;
    bool is_latest = (search->has_turned || i + 1 == search->slice_count) && reach->rung_count > 0;
    if (is_latest || reach_farthest_x(reach) > search->farthest.foothold.x)
        search->farthest = (Progress){i + 1, farthest_foothold(reach, slice.after.y)};
}

static void conclude(Search *search, int point_count) {
    Route *route = &search->route;
    Vec2 tile = search->bare.level.grid.tile_size;
    route->point_count = point_count;
    route->verdict = point_count > search->slice_count ? ROUTE_FOUND : ROUTE_BLOCKED;
    route->trusts_doors = search->bare.trusts_doors;
    route->doubt = search->gets_through ? search->bare.about_door : search->bare.about_blocking;
    route->seconds = search->seconds;
    route->blocked_column = (int)(route->points[point_count - 1].x / tile.x) + 1;
    route->blocked_row = (int)(route->points[point_count - 1].y / tile.y);
    search->task = TASK_OVER;
}

/* Back to the reach that was kept before it. */
static void trace_slices(Search *search) {
    int end = search->next;
    if (end == 0 && !search->gets_through) conclude(search, search->farthest.slices_flown + 1);
    if (end == 0 && search->gets_through) {
        search->world = start_world(search, &search->bare.level);
        search->task = TASK_FLYING;
    }
    if (end == 0) return;
    int first = search->next = (end - 1) / SLICES_PER_KEPT_REACH * SLICES_PER_KEPT_REACH;
    Arena scratch = {0};
    Reach before[SLICES_PER_KEPT_REACH] = {search->kept[first / SLICES_PER_KEPT_REACH]};
    for (int i = first + 1; i < end; i++)
        before[i - first] =
            reach_after(&scratch, &search->airspace, &before[i - first - 1], search->slices[i - 1]);
    for (; end > first; end--) {
        search->traced_to = reach_step_back(&search->airspace, &before[end - 1 - first],
                                            search->slices[end - 1], search->traced_to);
        search->route.points[end - 1] = airspace_point(&search->airspace, search->traced_to);
    }
    arena_free(&scratch);
}

/* Steers along the points with ordinary input. The route has as many of them as are reached unhurt. */
static void fly_slice(Search *search) {
    World *world = search->world;
    const Vec2 *points = search->route.points;
    int i = search->next++;
    if (i == search->slice_count) {
        conclude(search, i + (world->outcome == OUTCOME_WON));
        return;
    }
    for (int step = 1; step <= search->slice_steps[i]; step++) {
        Vec2 goal = vec2_lerp(points[i], points[i + 1], (double)step / search->slice_steps[i]);
        Vec2 drift = vec2_add(world->players[0].position, scroll_motion(world, &search->bare.level, DT));
        Vec2 stick = vec2_scale(vec2_sub(goal, drift), 1 / (search->ship_speed * DT));
        Input input = {.players[0] = {input_axis(stick.x), input_axis(stick.y), 0}};
        world_step(world, &search->bare.level, input, DT, NULL);
    }
    if (world->tally.hits > 0) conclude(search, i + 1);
}

/* A route for a ship that holds back is a route, and is sooner found. If there is none, only the ship's full
 * speed can settle it. */
static void begin_try(Proof *proof) {
    static const double top_speeds[] = {1, 5, INFINITY};
    Search *search = &proof->search;
    *search = (Search){.start = proof->start, .top_speed = top_speeds[proof->tries++]};
    search->bare = bare_level_of(&search->arena, proof->level);
    search->route = (Route){ROUTE_UNDECIDED, .doubt = search->bare.about_course};
    if (search->route.doubt.cause)
        search->task = TASK_OVER;
    else
        begin_cutting(search);
}

static void end_try(Proof *proof) {
    Search *search = &proof->search;
    Route *route = &search->route;
    const Grid *grid = &proof->level->grid;
    proof_abandon(proof);
    proof->work += search->work + search->seconds / DT * WORK_OF_A_STEP + grid->columns * grid->rows / 16.0;
    proof->is_over = route->verdict != ROUTE_BLOCKED || !search->held_back;
    if (route->verdict == ROUTE_BLOCKED && route->doubt.cause) route->verdict = ROUTE_UNDECIDED;
    if (!proof->is_over) begin_try(proof);
}

Proof *proof_begin(Arena *arena, const Level *level, StartState start) {
    Proof *proof = ARENA_NEW(arena, Proof, 1);
    *proof = (Proof){arena, level, start, .is_over = level->scroll_speed == 0};
    if (!proof->is_over) begin_try(proof);
    return proof;
}

const Route *proof_advance(Proof *proof) {
    Search *search = &proof->search;
    if (proof->is_over) return &search->route;
    switch (search->task) {
    case TASK_CUTTING: cut_slice(search); break;
    case TASK_SEARCHING: search_slice(search, proof->arena); break;
    case TASK_TRACING: trace_slices(search); break;
    case TASK_FLYING: fly_slice(search); break;
    case TASK_OVER: end_try(proof); break;
    }
    return NULL;
}

void proof_abandon(Proof *proof) {
    arena_free(&proof->search.arena);
    arena_free(&proof->search.scratch);
}

double proof_work(const Proof *proof) {
    return proof->work;
}

#include "pilot/reach.h"

#include <stdlib.h>
#include <string.h>

/* Kept from all rock: more than the error of steering with a stick that has whole-number positions. */
#define MARGIN 0.06
#define CLEARANCE (SHIP_CORE_HALF + MARGIN)
#define ROUNDING 1e-7

enum { MOST_STRETCHES = 512, ROOMY = 40, HOME_X = 120 };
enum { MOST_LIFT = 48 }; /* in one slice, at the fastest scroll */

/* Moves a coordinate that is within the margin of a change of cells to just clear of it. */
static double clear_of_edges(double centre, double tile) {
    double cells_start = floor((centre - SHIP_CORE_HALF) / tile) * tile + SHIP_CORE_HALF;
    return scalar_clamp(centre, cells_start + 1.5 * MARGIN, cells_start + tile - 1.5 * MARGIN);
}

Airspace airspace_create(Arena *arena, const Level *level, double rung_gap, Vec2 start, Vec2 view,
                         Foothold *first) {
    const Grid *grid = &level->grid;
    start = vec2(clear_of_edges(start.x, grid->tile_size.x), clear_of_edges(start.y, grid->tile_size.y));
    Box area = box_grown(level_airspace(level, view), -SHIP_HALF);
    int above = int_max((int)floor((start.y - area.min.y) / rung_gap), 0);
    int below = int_max((int)floor((area.max.y - start.y) / rung_gap), 0);
    *first = (Foothold){above, start.x, view.y};
    int band_rows = (int)((RUNGS_PER_SLICE * rung_gap + 2 * CLEARANCE + (level->climbs ? MOST_LIFT : 0)) /
                          grid->tile_size.y) +
                    3;
    return (Airspace){
        .arena = arena,
        .grid = grid,
        .top_rung_y = start.y - view.y - above * rung_gap,
        .rung_gap = rung_gap,
        .rung_count = above + 1 + below,
        .on_screen = {scalar_min(SHIP_HALF + MARGIN, start.x - view.x),
                      scalar_max(VIEW_WIDTH - SHIP_HALF - MARGIN, start.x - view.x)},
        .free_bands = ARENA_NEW(arena, Stretches, grid->rows * band_rows),
        .most_band_rows = band_rows,
    };
}

void airspace_keep_one_rung(Airspace *airspace, Foothold *first) {
    airspace->top_rung_y = airspace_point(airspace, *first).y - first->lift;
    airspace->rung_count = 1;
    first->rung = 0;
}

Vec2 airspace_point(const Airspace *airspace, Foothold foothold) {
    return vec2(foothold.x, airspace->top_rung_y + foothold.rung * airspace->rung_gap + foothold.lift);
}

static int row_at(const Airspace *airspace, double y) {
    return int_clamp((int)(y / airspace->grid->tile_size.y), 0, airspace->grid->rows - 1);
}

/* Where the ship's centre can be at every height as it goes from one rung to another in this slice. */
static Stretches free_band(Airspace *airspace, Slice slice, int from_rung, int to_rung) {
    const Grid *grid = airspace->grid;
    double from_y = airspace_point(airspace, (Foothold){from_rung, .lift = slice.before.y}).y;
    double to_y = airspace_point(airspace, (Foothold){to_rung, .lift = slice.after.y}).y;
    int top = row_at(airspace, scalar_min(from_y, to_y) - CLEARANCE);
    int bottom = row_at(airspace, scalar_max(from_y, to_y) + CLEARANCE);
    Stretches *band = &airspace->free_bands[top * airspace->most_band_rows + bottom - top];
    if (band->items) return *band;

    double from = -INFINITY;
    for (int column = 0; column < grid->columns; column++) {
        bool blocked = false;
        for (int row = top; row <= bottom; row++)
            blocked |= grid_solid(grid, column, row);
        if (!blocked) continue;
        double to = column * grid->tile_size.x - CLEARANCE;
        if (from <= to) *ARENA_APPEND(airspace->arena, band->items, band->count) = (Stretch){from, to};
        from = (column + 1) * grid->tile_size.x + CLEARANCE;
    }
    *ARENA_APPEND(airspace->arena, band->items, band->count) = (Stretch){from, INFINITY};
    return *band;
}

/* The first stretch that does not end before x. A band's last stretch has no end. */
static const Stretch *first_reaching(Stretches band, double x) {
    int low = 0;
    for (int high = band.count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (band.items[middle].to < x)
            low = middle + 1;
        else
            high = middle;
    }
    return &band.items[low];
}

static Stretch overlap(Stretch a, Stretch b) {
    return (Stretch){scalar_max(a.from, b.from), scalar_min(a.to, b.to)};
}

static Stretch moved(Stretch stretch, double by, double slack) {
    return (Stretch){stretch.from + by - slack, stretch.to + by + slack};
}

static Stretches stretches_on(const Reach *reach, int rung) {
    int index = rung - reach->first_rung;
    return index >= 0 && index < reach->rung_count ? reach->rungs[index] : (Stretches){0};
}

/* How far it can go sideways while it climbs this many rungs, or less than 0 if it cannot climb them. */
static double sideways(const Airspace *airspace, Slice slice, int rungs) {
    double climb = rungs * airspace->rung_gap;
    double squared = slice.range * slice.range - climb * climb;
    return squared < -ROUNDING ? -1 : sqrt(scalar_max(squared, 0));
}

/* Adds to a sorted list, joining what overlaps. */
static void join(Stretches *list, Stretch added) {
    int first = 0;
    while (first < list->count && list->items[first].to < added.from)
        first++;
    int last = first;
    for (; last < list->count && list->items[last].from <= added.to; last++)
        added = (Stretch){scalar_min(added.from, list->items[last].from),
                          scalar_max(added.to, list->items[last].to)};
    if (last == first && list->count == MOST_STRETCHES) return;
    if (last != first + 1)
        memmove(&list->items[first + 1], &list->items[last], (size_t)(list->count - last) * sizeof(Stretch));
    list->count += first + 1 - last;
    list->items[first] = added;
}

static Stretches stretches_copy(Arena *arena, Stretches list) {
    if (list.count == 0) return (Stretches){0};
    return (Stretches){
        memcpy(ARENA_NEW(arena, Stretch, list.count), list.items, (size_t)list.count * sizeof(Stretch)),
        list.count};
}

static void arrive_from(Airspace *airspace, Stretches sources, Stretches band, Slice slice, double slack,
                        Stretches *arrivals) {
    double scrolled = slice.after.x - slice.before.x;
    Stretch view = moved(airspace->on_screen, slice.after.x, 0);
    for (const Stretch *source = sources.items; source && source < sources.items + sources.count; source++) {
        const Stretch *free = first_reaching(band, source->from);
        for (; free < band.items + band.count && free->from <= source->to; free++) {
            Stretch arrival = overlap(overlap(moved(overlap(*source, *free), scrolled, slack), *free), view);
            if (arrival.from <= arrival.to) join(arrivals, arrival);
        }
    }
}

Reach reach_at(Arena *arena, Foothold foothold) {
    Stretch only = {foothold.x, foothold.x};
    Stretches rung = {&only, 1};
    return reach_copy(arena, &(Reach){foothold.rung, 1, &rung});
}

Reach reach_after(Arena *arena, Airspace *airspace, const Reach *before, Slice slice) {
    double slack[RUNGS_PER_SLICE + 1];
    for (int climb = 0; climb <= RUNGS_PER_SLICE; climb++)
        slack[climb] = sideways(airspace, slice, climb);
    int first = int_max(before->first_rung - RUNGS_PER_SLICE, 0);
    int end = int_min(before->first_rung + before->rung_count + RUNGS_PER_SLICE, airspace->rung_count);
    Reach after = {first, end - first, ARENA_NEW(arena, Stretches, end - first)};

    Stretch buffer[MOST_STRETCHES];
    for (int rung = first; rung < end; rung++) {
        Stretches arrivals = {buffer, 0};
        for (int from = rung - RUNGS_PER_SLICE; from <= rung + RUNGS_PER_SLICE; from++) {
            Stretches sources = stretches_on(before, from);
            if (sources.count > 0 && slack[abs(from - rung)] >= 0)
                arrive_from(airspace, sources, free_band(airspace, slice, from, rung), slice,
                            slack[abs(from - rung)], &arrivals);
        }
        after.rungs[rung - first] = stretches_copy(arena, arrivals);
    }
    while (after.rung_count > 0 && after.rungs[after.rung_count - 1].count == 0)
        after.rung_count--;
    for (; after.rung_count > 0 && after.rungs->count == 0; after.rung_count--, after.first_rung++)
        after.rungs++;
    return after;
}

Reach reach_copy(Arena *arena, const Reach *reach) {
    Reach copy = {reach->first_rung, reach->rung_count, ARENA_NEW(arena, Stretches, reach->rung_count)};
    for (int i = 0; i < reach->rung_count; i++)
        copy.rungs[i] = stretches_copy(arena, reach->rungs[i]);
    return copy;
}

int reach_size(const Reach *reach) {
    int size = 0;
    for (int i = 0; i < reach->rung_count; i++)
        size += int_max(reach->rungs[i].count, 1);
    return size;
}

double reach_farthest_x(const Reach *reach) {
    double farthest = -INFINITY;
    for (int i = 0; i < reach->rung_count; i++)
        if (reach->rungs[i].count > 0)
            farthest = scalar_max(farthest, reach->rungs[i].items[reach->rungs[i].count - 1].to);
    return farthest;
}

/* The distance to the nearest rock or edge of the map, counted as ROOMY at most. */
static double room_round(const Airspace *airspace, Vec2 at) {
    const Grid *grid = airspace->grid;
    double room = scalar_min(ROOMY, scalar_min(at.y, grid->rows * grid->tile_size.y - at.y));
    CellRange near = grid_core_cells(grid, box_around(at, vec2(ROOMY, ROOMY)));
    double squared = room * room;
    for (int row = near.first_row; row <= near.last_row; row++) {
        for (int column = near.first_column; column <= near.last_column; column++) {
            if (!grid_solid(grid, column, row)) continue;
            Vec2 centre = vec2((column + 0.5) * grid->tile_size.x, (row + 0.5) * grid->tile_size.y);
            squared = scalar_min(squared, vec2_length_squared(vec2_sub(centre, at)));
        }
    }
    return sqrt(squared);
}

Foothold reach_step_back(Airspace *airspace, const Reach *before, Slice slice, Foothold goal) {
    Foothold best = goal;
    double best_merit = -INFINITY;
    double drifted_from = goal.x - (slice.after.x - slice.before.x);
    for (int rung = goal.rung - RUNGS_PER_SLICE; rung <= goal.rung + RUNGS_PER_SLICE; rung++) {
        Stretches sources = stretches_on(before, rung);
        double slack = sideways(airspace, slice, rung - goal.rung);
        if (sources.count == 0 || slack < 0) continue;
        Stretch free = *first_reaching(free_band(airspace, slice, rung, goal.rung), goal.x - ROUNDING);
        if (free.from > goal.x + ROUNDING) continue;

        for (int i = 0; i < sources.count; i++) {
            Stretch options = overlap(overlap(sources.items[i], free),
                                      (Stretch){drifted_from - slack, drifted_from + slack});
            if (options.from > options.to + ROUNDING) continue;
            double homeward = scalar_approach(drifted_from, slice.before.x + HOME_X, slack / 8);
            Foothold option = {rung, scalar_clamp(homeward, options.from, options.to), slice.before.y};
            double merit = room_round(airspace, airspace_point(airspace, option)) -
                           0.1 * (fabs(option.x - homeward) +
                                  abs(rung - goal.rung) * abs(rung - goal.rung) * airspace->rung_gap);
            if (merit <= best_merit) continue;
            best_merit = merit;
            best = option;
        }
    }
    return best;
}

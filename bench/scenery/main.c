/* The nearest 2×2 rule against pixel-perfect testing, in the labs' level: what each costs, and
 * how often they agree. Only places near the rock's surface count, since anywhere else any rule is right. */
#include "content/content.h"
#include "content/room.h"
#include "game/steering.h"
#include "support/stopwatch.h"

enum { PLACES = 200000, ROUNDS = 15, MOST_SHRINKING = 3 };

typedef struct {
    const Grid *grid;
    Vec2 *places, *motions;
} Samples;

/* Where the ship's 16×16 sprite lies over both rock and open space. */
static bool is_at_surface(const Grid *grid, Vec2 at) {
    CellRange range = grid_core_cells(grid, box_around(at, vec2(SHIP_HALF, SHIP_HALF)));
    bool seen[2] = {false, false};
    for (int row = range.first_row; row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            seen[grid_solid(grid, column, row)] = true;
    return seen[0] && seen[1];
}

static Samples take_samples(Arena *arena, const Level *level, const Mask *clear_of) {
    Samples samples = {&level->grid, ARENA_NEW(arena, Vec2, PLACES), ARENA_NEW(arena, Vec2, PLACES)};
    Random random = {1};
    Vec2 size = level_size(level);
    for (int count = 0; count < PLACES;) {
        double x = random_between(&random, SHIP_HALF, size.x - SHIP_HALF);
        double y = random_between(&random, SHIP_HALF, size.y - SHIP_HALF - 1);
        Vec2 at = vec2(x, y);
        if (!is_at_surface(samples.grid, at)) continue;
        if (clear_of && (grid_pixels_overlap(samples.grid, clear_of, at) ||
                         grid_core_overlap(samples.grid, ship_core(at))))
            continue;
        samples.places[count] = at;
        samples.motions[count].x = random_between(&random, -1, 1.5);
        samples.motions[count++].y = random_between(&random, -1.25, 1.25);
    }
    return samples;
}

/* With no mask, by the 2×2 rule. */
static bool ask(const Samples *samples, int i, const Mask *mask, bool swept) {
    Vec2 at = samples->places[i];
    if (!swept)
        return mask ? grid_pixels_overlap(samples->grid, mask, at)
                    : grid_core_overlap(samples->grid, ship_core(at));
    return mask ? grid_pixels_sweep(samples->grid, mask, at, samples->motions[i]).hit.found
                : grid_core_sweep(samples->grid, ship_core(at), samples->motions[i]).hit.found;
}

static void compare_costs(const char *name, const Samples *samples, const Mask *mask, bool swept) {
    double best[2] = {INFINITY, INFINITY};
    int hits[2] = {0};
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        int by_pixels = turn % 2;
        hits[by_pixels] = 0;
        Stopwatch stopwatch = stopwatch_start();
        for (int i = 0; i < PLACES; i++)
            hits[by_pixels] += ask(samples, i, by_pixels ? mask : NULL, swept);
        best[by_pixels] = scalar_min(best[by_pixels], stopwatch_seconds(stopwatch) * 1e9 / PLACES);
    }
    printf("%-28s %6.1f ns (%4.1f%% hit) %7.1f ns (%4.1f%% hit) %6.1fx\n", name, best[0],
           100.0 * hits[0] / PLACES, best[1], 100.0 * hits[1] / PLACES, best[1] / best[0]);
}

static void compare_verdicts(const Samples *samples, const Mask *mask, int shrinking) {
    int only_cells = 0;
    int only_pixels = 0;
    for (int i = 0; i < PLACES; i++) {
        bool by_cells = ask(samples, i, NULL, false);
        bool by_pixels = ask(samples, i, mask, false);
        only_cells += by_cells && !by_pixels;
        only_pixels += by_pixels && !by_cells;
    }
    printf("mask shrunk by %d px %13.1f%% %15.1f%% %17.1f%%\n", shrinking,
           100 - 100.0 * (only_cells + only_pixels) / PLACES, 100.0 * only_cells / PLACES,
           100.0 * only_pixels / PLACES);
}

int main(void) {
    Content *content = content_create(NULL, PROJECT_FOLDER);
    content_read(content, "labs/caverns.level", false);
    diagnostics_print(&content->diagnostics, stderr);
    if (content->diagnostics.errors > 0) return 1;
    const Mask *silhouette = ship_silhouette(&content->level);
    Samples anywhere = take_samples(&content->arena, &content->level, NULL);
    Samples unhurt = take_samples(&content->arena, &content->level, silhouette);

    printf("The ship at %d places along the rock of the labs' level\n", PLACES);
    printf("%-28s %21s %22s %7s\n", "", "nearest 2x2", "pixel perfect", "ratio");
    compare_costs("overlap", &anywhere, silhouette, false);
    compare_costs("one step's sweep, from clear", &unhurt, silhouette, true);
    printf("\n%-19s %14s %16s %18s\n", "", "agree", "only 2x2 hits", "only pixels hit");
    for (int shrinking = 0; shrinking <= MOST_SHRINKING; shrinking++) {
        Mask shrunk = mask_shrunk(&content->arena, silhouette, shrinking);
        compare_verdicts(&anywhere, &shrunk, shrinking);
    }
    content_free(content);
    return 0;
}

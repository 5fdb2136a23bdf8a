#include "pilot/route.h"
#include "support/game.h"

/* Walls across the whole map, each with one gap. */
typedef struct {
    int column, gap_row, gap_rows;
    char made_of;
} Wall;

static char paint_walls(int column, int row, const void *walls) {
    for (const Wall *wall = walls; wall->made_of; wall++)
        if (column == wall->column && (row < wall->gap_row || row >= wall->gap_row + wall->gap_rows))
            return wall->made_of;
    return column == 4 && row == 2 ? 'S' : '.';
}

/* The blocked column, or NONE when there is a route. */
static int prove(const char *settings, int columns, int rows, char (*paint)(int, int, const void *),
                 const void *context) {
    Arena arena = {0};
    Content *content = content_of(
        arena_format(&arena, "%s\n%s", settings, map_painted(&arena, columns, rows, paint, context)));
    content_expect_no_errors(content);
    Route route = route_prove(&arena, &content->level);
    assert_true(route.verdict == ROUTE_FOUND || route.verdict == ROUTE_BLOCKED);
    content_free(content);
    arena_free(&arena);
    return route.verdict == ROUTE_FOUND ? NONE : route.blocked_column;
}

#define PROVE(settings, ...) prove(settings, 100, 32, paint_walls, (const Wall[]){__VA_ARGS__, {0}})

TEST(a_gap_of_two_tiles_can_be_flown_and_a_gap_of_one_cannot) {
    assert_int_equal(PROVE("", {30, 20, 2, '#'}, {70, 0, 2, '#'}, {80, 30, 2, '#'}), NONE);
    assert_int_equal(PROVE("", {30, 20, 2, '#'}, {70, 9, 1, '#'}), 70);
    assert_int_equal(PROVE("", {99, 0, 0, '#'}), 99);
}

TEST(breakable_rock_and_actors_are_taken_out) {
    assert_int_equal(PROVE("", {30, 0, 0, '%'}, {50, 0, 0, 'T'}), NONE);
}

TEST(a_slalom_is_blocked_when_the_scroll_or_the_ship_leaves_no_time_for_it) {
#define SLALOM {40, 0, 3, '#'}, {44, 29, 3, '#'}, {48, 0, 3, '#'}, {52, 29, 3, '#'}, {56, 0, 3, '#'}
    assert_int_equal(PROVE("", SLALOM), NONE);
    assert_between(PROVE("[level]\nscroll = 140", SLALOM), 44, 56);
    assert_between(PROVE("[cue]\ncolumn = 61\nscroll = 140", SLALOM), 44, 56);
    assert_between(PROVE("[ship deltawing]\nlike = deltawing\nspeed = 25", SLALOM), 44, 56);
}

TEST(a_scroll_faster_than_the_ship_can_still_be_flown_where_the_way_is_gentle) {
    assert_int_equal(PROVE("[level]\nscroll = 400", {30, 5, 2, '#'}, {60, 11, 2, '#'}), NONE);
    assert_int_equal(PROVE("[level]\nscroll = 400", {30, 5, 2, '#'}, {60, 28, 2, '#'}), 60);
}

/* The only way on is along the top, back along the middle for `length` columns, and out along the bottom. */
static char paint_switchback(int column, int row, const void *length) {
    int turn = 90 - *(const int *)length;
    if (column == 4 && row == 2) return 'S';
    bool is_upper = row == 8 && column < 90;
    bool is_lower = row == 16 && column >= turn && column <= 94;
    return is_upper || is_lower || (column == 94 && row < 16) ? '#' : '.';
}

TEST(a_way_that_doubles_back_is_found_only_if_the_view_is_wide_enough_for_it) {
    assert_int_equal(prove("", 110, 32, paint_switchback, &(int){30}), NONE);
    assert_int_equal(prove("", 110, 32, paint_switchback, &(int){60}), 94);
}

static char paint_staircase(int column, int row, const void *height) {
    int top = int_clamp(column / 2 - 2, 2, 56);
    if (column == 2 && row == 2) return 'S';
    return row >= top && row < top + *(const int *)height ? '.' : '#';
}

TEST(a_tight_staircase_down_a_tall_map_needs_its_steps_to_overlap_by_two_tiles) {
    assert_int_equal(prove("", 130, 64, paint_staircase, &(int){3}), NONE);
    assert_int_equal(prove("", 130, 64, paint_staircase, &(int){2}), 10);
}

TEST(a_slow_scroll_is_proved_and_a_wall_early_in_an_endless_level_is_still_found) {
    assert_int_equal(PROVE("[level]\nscroll = 2", SLALOM), NONE);
    assert_int_equal(
        prove("[level]\nscroll = 4", 16000, 32, paint_walls, (const Wall[]){{20, 0, 0, '#'}, {0}}), 20);
}

TEST(a_level_that_does_not_scroll_needs_no_route_and_an_endless_one_gets_a_warning) {
    Arena arena = {0};
    Content *sandbox = content_of(SANDBOX "[map]\nS\n");
    assert_int_equal(route_prove(&arena, &sandbox->level).verdict, ROUTE_NOT_NEEDED);
    Content *endless = content_of(arena_format(&arena, "[level]\nscroll = 1\n%s",
                                               map_painted(&arena, 9000, 3, paint_walls, &(Wall){0})));
    Route route = route_prove(&arena, &endless->level);
    route_report(&route, &endless->level, &endless->diagnostics);
    assert_contains(content_messages(endless), "warning: this level is too long");
    content_free(sandbox);
    content_free(endless);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_of_two_tiles_can_be_flown_and_a_gap_of_one_cannot),
        cmocka_unit_test(breakable_rock_and_actors_are_taken_out),
        cmocka_unit_test(a_slalom_is_blocked_when_the_scroll_or_the_ship_leaves_no_time_for_it),
        cmocka_unit_test(a_scroll_faster_than_the_ship_can_still_be_flown_where_the_way_is_gentle),
        cmocka_unit_test(a_way_that_doubles_back_is_found_only_if_the_view_is_wide_enough_for_it),
        cmocka_unit_test(a_tight_staircase_down_a_tall_map_needs_its_steps_to_overlap_by_two_tiles),
        cmocka_unit_test(a_slow_scroll_is_proved_and_a_wall_early_in_an_endless_level_is_still_found),
        cmocka_unit_test(a_level_that_does_not_scroll_needs_no_route_and_an_endless_one_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The route proof, where the view stops and turns and there are doors. */
#include "pilot/route.h"
#include "support/game.h"

#define START AT('S', 7, 15)
#define LOW_START AT('S', 7, 80)
#define CLIMB(speed) "[cue]\ncolumn = 0\nscroll = " speed "\nheading = -90\n"
#define SWITCH "[legend]\nW = switch\n[enemy switch]\nlike = wall-switch\nsends = s\n"
#define DOOR "[legend]\nD = gate\n[field gate]\neffect = door\n"

static Route expect(Content *content, RouteVerdict verdict, const char *message) {
    content_expect_no_errors(content);
    Route route = route_prove(&content->arena, &content->level);
    route_report(&route, &content->level, &content->diagnostics);
    assert_contains(content_messages(content), message);
    assert_int_equal(route.verdict, verdict);
    content_free(content);
    return route;
}

TEST(a_shaft_needs_a_gap_of_two_tiles_that_is_in_view) {
#define FLOOR(gap_column, gap) 100, 96, LOW_START, {'#', 0, 45, 100, 1}, {'.', gap_column, 45, gap, 1}
    expect(CONTENT_ON(CLIMB("60"), FLOOR(40, 2)), ROUTE_FOUND, "");
    expect(CONTENT_ON(CLIMB("60"), FLOOR(40, 1)), ROUTE_BLOCKED, "row 46");
    expect(CONTENT_ON(CLIMB("60"), FLOOR(70, 9)), ROUTE_BLOCKED, "row 46");
}

TEST(a_zigzag_is_blocked_when_the_climb_leaves_no_time_for_it) {
#define ZIGZAG 60, 96, LOW_START, {'#', 0, 50, 56, 1}, {'#', 4, 44, 56, 1}, {'#', 0, 38, 56, 1}
    expect(CONTENT_ON(CLIMB("30"), ZIGZAG), ROUTE_FOUND, "");
    expect(CONTENT_ON(CLIMB("120"), ZIGZAG), ROUTE_BLOCKED, "cannot get past");
}

TEST(a_way_that_goes_back_along_a_higher_floor_is_followed) {
#define OUT_AND_BACK                                                                                         \
    "[level]\nscroll = 80\n[cue]\ncolumn = 120\nscroll = 64\nheading = -90\nuntil = 4\n"                     \
    "[cue]\ncolumn = 120\nscroll = 80\nheading = 180\n[cue]\ncolumn = 120\nscroll = 64\nheading = -90\n"
#define FLOORS 130, 96, LOW_START, {'#', 0, 63, 100, 2}, {'#', 20, 31, 110, 2}
    expect(CONTENT_ON(OUT_AND_BACK, FLOORS), ROUTE_FOUND, "");
    expect(CONTENT_ON(OUT_AND_BACK, FLOORS, {'#', 60, 32, 1, 32}), ROUTE_BLOCKED, "column 62");
}

TEST(a_stop_gives_the_time_that_a_slalom_needs) {
#define SLALOM                                                                                               \
    100, 32, START, {'#', 40, 3, 1, 29}, {'#', 44, 0, 1, 29}, {'#', 48, 3, 1, 29}, {'#', 52, 0, 1, 29}
    expect(CONTENT_ON("[level]\nscroll = 200\n", SLALOM), ROUTE_BLOCKED, "cannot reach");
    expect(CONTENT_ON("[level]\nscroll = 200\n[cue]\ncolumn = 70\nscroll = 0\nuntil = 7\n", SLALOM),
           ROUTE_FOUND, "");
}

TEST(a_door_is_taken_to_be_open_only_if_it_can_open) {
#define WALL 100, 32, START, AT('W', 40, 4), {'D', 70, 0, 1, 32}
    assert_true(expect(CONTENT_ON(SWITCH DOOR "[cue]\nafter = s\nopen = gate\n", WALL), ROUTE_FOUND, "")
                    .trusts_doors);
    expect(CONTENT_ON(SWITCH DOOR "[cue]\nafter = other\nopen = gate\n", WALL), ROUTE_BLOCKED,
           "the door 'gate' is in the way");
}

TEST(a_solid_that_stays_for_good_is_rock) {
#define PLUGGED 100, 32, START, {'#', 70, 0, 1, 12}, {'#', 70, 19, 1, 13}, AT('B', 70, 15)
    expect(CONTENT_ON("[legend]\nB = steel-slab\n", PLUGGED), ROUTE_BLOCKED, "cannot reach column 70");
    expect(CONTENT_ON("[legend]\nB = slab\n[enemy slab]\nlike = steel-slab\nuntil = 2\n", PLUGGED),
           ROUTE_FOUND, "");
}

TEST(it_says_so_where_it_cannot_decide) {
    expect(CONTENT_ON(CLIMB("40") "until = s\n" SWITCH, 60, 96, LOW_START, AT('W', 40, 50)), ROUTE_UNDECIDED,
           "2:10: warning: cannot tell whether this level can be flown: where this cue takes the view");
    expect(CONTENT_ON(SWITCH DOOR "shut = no\n[cue]\nafter = s\nclose = gate\n", WALL), ROUTE_UNDECIDED,
           "shuts a door for good");
    expect(CONTENT_ON(SWITCH "[cue]\nafter = s\nscroll = 200\n", SLALOM, AT('W', 58, 15)), ROUTE_UNDECIDED,
           "there may be one");
    expect(CONTENT_ON(SWITCH DOOR "shut = no\n[cue]\ncolumn = 135\nclose = gate\n", WALL), ROUTE_FOUND, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shaft_needs_a_gap_of_two_tiles_that_is_in_view),
        cmocka_unit_test(a_zigzag_is_blocked_when_the_climb_leaves_no_time_for_it),
        cmocka_unit_test(a_way_that_goes_back_along_a_higher_floor_is_followed),
        cmocka_unit_test(a_stop_gives_the_time_that_a_slalom_needs),
        cmocka_unit_test(a_door_is_taken_to_be_open_only_if_it_can_open),
        cmocka_unit_test(a_solid_that_stays_for_good_is_rock),
        cmocka_unit_test(it_says_so_where_it_cannot_decide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

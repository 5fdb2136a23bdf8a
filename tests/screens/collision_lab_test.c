/* The collision lab: its faulty tests fail where its pages say, and its shapes answer the mouse and the keys.
 */
#include "base/random.h"
#include "content/room.h"
#include "screens/labs/slides/deck.h"
#include "support/test.h"

enum { POINT_BOX = 0, BOX_BOX = 2, CIRCLE_CIRCLE = 4, SWEEP = 9 };

typedef struct {
    Arena arena;
    Shell shell;
    Deck lab;
} Rig;

static int set_up(void **state) {
    Rig *rig = *state = calloc(1, sizeof *rig);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("XDG_DATA_HOME", "/dev/null", 1); /* no folder, so no one's own settings */
    assert_true(shell_open(&rig->shell, PROJECT_FOLDER, &(Diagnostics){.arena = &rig->arena}));
    assert_true(COLLISION_LAB.open(&rig->lab, &rig->shell, 0));
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    COLLISION_LAB.close(&rig->lab);
    shell_close(&rig->shell);
    arena_free(&rig->arena);
    free(rig);
    return 0;
}

static bool press(Rig *rig, SDL_Scancode key, Uint16 modifiers, int times) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = modifiers}}};
    bool was_kept = false;
    for (int i = 0; i < times; i++)
        was_kept = COLLISION_LAB.handle(&rig->lab, &rig->shell, &event, 0);
    return was_kept;
}

static void turn_to(Rig *rig, int page) {
    press(rig, SDL_SCANCODE_HOME, 0, 1);
    press(rig, SDL_SCANCODE_RETURN, 0, page);
}

static SDL_Point in_window(const Rig *rig, int rule, Vec2 point) {
    Board board = deck_board(&rig->lab, &rig->shell);
    Lens lens = board_lens(&board, rule);
    Vec2 origin = window_logical_point(&rig->shell.window, 0, 0);
    Vec2 unit = vec2_sub(window_logical_point(&rig->shell.window, 1, 1), origin);
    point = vec2_sub(lens_to_screen(&lens, point), origin);
    return (SDL_Point){(int)lround(point.x / unit.x), (int)lround(point.y / unit.y)};
}

static void drag(Rig *rig, int rule, Vec2 from, Vec2 to) {
    SDL_Point a = in_window(rig, rule, from);
    SDL_Point b = in_window(rig, rule, to);
    SDL_Event events[] = {
        {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = a.x, .y = a.y}},
        {.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = b.x, .y = b.y}},
        {.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = b.x, .y = b.y}},
    };
    for (int i = 0; i < COUNT_OF(events); i++)
        COLLISION_LAB.handle(&rig->lab, &rig->shell, &events[i], 0);
}

static const Page *page_of(const Rig *rig) {
    return deck_board(&rig->lab, &rig->shell).page;
}

static Finding finding_of(const Rig *rig, int rule) {
    return page_of(rig)->judge(&rig->lab.props, &rig->lab.layout, rule);
}

static Finding finding_at_stop(const Rig *rig, const Page *page, int stop, int rule) {
    Layout layout = page_pose(page, &rig->lab.props, PAGE_FRAME * STOP_FRAMES * stop);
    return page->judge(&rig->lab.props, &layout, rule);
}

static void draw(Rig *rig) {
    Shell *shell = &rig->shell;
    window_begin_frame(&shell->window);
    shell->ui.canvas = (Canvas){.renderer = shell->window.renderer, .scale = shell->window.scale};
    COLLISION_LAB.draw(&rig->lab, shell);
    window_present(&shell->window);
}

TEST(four_corners_miss_a_cross_and_a_box_inside_another) {
    assert_true(finding_at_stop(*state, &PAGE_BOX_BOX, 1, 0).is_hit);
    assert_true(finding_at_stop(*state, &PAGE_BOX_BOX, 0, 0).is_wrong);
    assert_true(finding_at_stop(*state, &PAGE_BOX_BOX, 2, 0).is_wrong);
}

TEST(stretching_an_ellipse_is_right_for_every_point_and_wrong_for_a_circle) {
    const Rig *rig = *state;
    Layout layout = PAGE_ELLIPSE.layout;
    for (int y = -6; y <= 26; y++) {
        for (int x = -28; x <= 28; x++) {
            layout.pieces[0] = (LabPiece){FORM_CIRCLE, .at = vec2(x, y)};
            assert_false(PAGE_ELLIPSE.judge(&rig->lab.props, &layout, 0).is_wrong);
        }
    }
    assert_true(finding_at_stop(*state, &PAGE_ELLIPSE, 0, 0).is_wrong);
}

TEST(a_fast_shot_tunnels_and_a_slow_one_does_not_but_a_sweep_stops_both) {
    assert_false(finding_at_stop(*state, &PAGE_SWEEP, 0, 0).is_hit);
    assert_true(finding_at_stop(*state, &PAGE_SWEEP, 1, 0).is_hit);
    for (int stop = 0; stop < PAGE_SWEEP.stop_count; stop++)
        assert_true(finding_at_stop(*state, &PAGE_SWEEP, stop, 1).is_hit);
}

TEST(on_each_part_of_the_paddle_only_bouncing_after_draws_the_ball_inside) {
    for (int stop = 0; stop < PAGE_LOOK_AHEAD.stop_count; stop++) {
        assert_true(finding_at_stop(*state, &PAGE_LOOK_AHEAD, stop, 0).is_wrong);
        assert_string_equal(finding_at_stop(*state, &PAGE_LOOK_AHEAD, stop, 1).verdict, "Bounce");
    }
}

TEST(nine_cells_hit_a_ship_that_is_clear_and_the_top_left_four_err_both_ways) {
    static const struct {
        int stop, rule;
        bool is_hit;
    } faults[] = {{0, 0, true}, {1, 1, true}, {2, 1, false}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Finding finding = finding_at_stop(*state, &PAGE_CELLS, faults[i].stop, faults[i].rule);
        assert_true(finding.is_wrong);
        assert_int_equal(finding.is_hit, faults[i].is_hit);
    }
}

TEST(where_the_nearest_cells_let_the_ship_into_rock_they_say_how_far_is_allowed) {
    Finding finding = finding_at_stop(*state, &PAGE_NEAREST_CELLS, 0, 2);
    assert_true(!finding.is_hit && finding_at_stop(*state, &PAGE_NEAREST_CELLS, 0, 3).is_hit);
    assert_string_equal(finding.remark, "2 px in: 4 px are allowed");
}

TEST(the_short_code_of_the_nearest_cells_is_the_games_rule) {
    const Props *props = &((Rig *)*state)->lab.props;
    Layout layout = page_pose(&PAGE_CELLS, props, 0);
    for (int y = -12; y <= 12; y++) {
        for (int x = -12; x <= 12; x++) {
            layout.pieces[0].at = vec2(x, y);
            Finding finding = PAGE_CELLS.judge(props, &layout, 2);
            Box core = ship_core(vec2(CAVE_MIDDLE + x, CAVE_MIDDLE + y));
            assert_int_equal(finding.is_hit, grid_core_overlap(&props->level->grid, core));
            if (strstr(finding.remark, "allowed")) assert_in_range(strtol(finding.remark, NULL, 10), 1, 4);
        }
    }
}

TEST(all_code_that_is_shown_as_right_agrees_with_the_library_wherever_the_first_piece_is) {
    Rig *rig = *state;
    for (int index = 0; index < COLLISION_LAB.page_count; index++) {
        const Page *page = rig->lab.slides[index].page;
        Layout layout = page_pose(page, &rig->lab.props, 0);
        int pitch = page == &PAGE_COLOUR || page == &PAGE_CELLS ? 11 : 2;
        for (int y = -32; y <= 32; y += pitch) {
            for (int x = -56; x <= 56; x += pitch) {
                layout.pieces[0].at = vec2(x, y);
                for (int rule = 0; rule < RULE_LIMIT && page->rules[rule].name; rule++)
                    if (!page->rules[rule].is_faulty && page->judge(&rig->lab.props, &layout, rule).is_wrong)
                        fail_msg("%s, at %d, %d", page->rules[rule].name, x, y);
            }
        }
    }
}

TEST(every_page_shows_a_hit_and_a_miss_as_it_plays_itself) {
    Rig *rig = *state;
    for (int index = 0; index < COLLISION_LAB.page_count; index++) {
        const Page *page = rig->lab.slides[index].page;
        bool seen[2] = {0};
        for (int stop = 0; stop < page->stop_count; stop++)
            for (int rule = 0; rule < RULE_LIMIT && page->rules[rule].name; rule++)
                seen[finding_at_stop(rig, page, stop, rule).is_hit] = true;
        assert_true(seen[true]);
        assert_true(seen[false] || page == &PAGE_LOOK_AHEAD);
    }
}

TEST(dragging_a_point_out_of_its_box_clears_it_and_stops_the_demo_until_r_is_pressed) {
    Rig *rig = *state;
    turn_to(rig, POINT_BOX);
    assert_true(finding_of(rig, 0).is_hit);
    drag(rig, 0, rig->lab.layout.pieces[0].at, vec2(40, 16));
    COLLISION_LAB.frame(&rig->lab, &rig->shell, 100);
    assert_near(rig->lab.layout.pieces[0].at.x, 40, 0);
    assert_false(finding_of(rig, 0).is_hit);
    press(rig, SDL_SCANCODE_R, 0, 1);
    COLLISION_LAB.frame(&rig->lab, &rig->shell, 100);
    assert_true(finding_of(rig, 0).is_hit);
}

TEST(a_corner_may_be_dragged_past_the_opposite_one) {
    Rig *rig = *state;
    turn_to(rig, POINT_BOX);
    Box before = piece_shape(&rig->lab.layout.pieces[1]).box;
    drag(rig, 0, before.min, vec2_add(before.max, vec2(6, 4)));
    Box after = piece_shape(&rig->lab.layout.pieces[1]).box;
    assert_near(after.min.x, before.max.x, 0);
    assert_near(after.max.y, before.max.y + 4, 0);
    assert_false(finding_of(rig, 0).is_hit);
}

TEST(a_circle_grows_by_its_handle_until_it_hits) {
    Rig *rig = *state;
    turn_to(rig, CIRCLE_CIRCLE);
    LabPiece mine = rig->lab.layout.pieces[1];
    assert_false(finding_of(rig, 0).is_hit);
    drag(rig, 0, vec2(mine.at.x, -mine.half.y), vec2(mine.at.x, -19));
    assert_near(rig->lab.layout.pieces[1].half.x, 19, 0);
    press(rig, SDL_SCANCODE_TAB, 0, 1);
    press(rig, SDL_SCANCODE_UP, KMOD_LSHIFT, 10);
    assert_true(finding_of(rig, 0).is_hit);
}

TEST(shortening_the_step_in_either_pane_ends_the_tunnelling) {
    Rig *rig = *state;
    for (int rule = 0; rule < 2; rule++) {
        turn_to(rig, SWEEP);
        assert_true(finding_of(rig, 0).is_wrong);
        drag(rig, rule, layout_place(&rig->lab.layout, 2),
             vec2_add(rig->lab.layout.pieces[0].at, vec2(9, 0)));
        assert_true(finding_of(rig, 0).is_hit);
    }
}

TEST(keys_move_and_resize_a_box_and_change_the_verdict) {
    Rig *rig = *state;
    turn_to(rig, BOX_BOX);
    press(rig, SDL_SCANCODE_TAB, 0, 1);
    press(rig, SDL_SCANCODE_LEFT, KMOD_LSHIFT, 28);
    assert_true(finding_of(rig, 0).is_hit);
    press(rig, SDL_SCANCODE_LEFT, 0, 17);
    assert_true(finding_of(rig, 1).is_hit);
    press(rig, SDL_SCANCODE_LEFT, 0, 1);
    assert_false(finding_of(rig, 1).is_hit);

    press(rig, SDL_SCANCODE_TAB, 0, 2);
    press(rig, SDL_SCANCODE_LEFT, 0, 1);
    assert_int_equal(rig->lab.index, BOX_BOX - 1);
}

TEST(escape_and_the_number_keys_are_left_to_the_director) {
    assert_false(press(*state, SDL_SCANCODE_ESCAPE, 0, 1));
    assert_false(press(*state, SDL_SCANCODE_1, 0, 1));
}

static Vec2 somewhere(Random *random, double reach) {
    double x = random_between(random, -reach, reach);
    return vec2(x, random_between(random, -reach, reach));
}

TEST(wild_dragging_keeps_every_shape_in_view_and_never_faults_the_rule_that_the_game_uses) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_DOWN};
    Rig *rig = *state;
    Random random = {5};
    for (int page = 0; page < COLLISION_LAB.page_count; page++) {
        turn_to(rig, page);
        Board board = deck_board(&rig->lab, &rig->shell);
        Lens lens = board_lens(&board, 0);
        press(rig, SDL_SCANCODE_TAB, 0, 1);
        for (int round = 0; round < 12; round++) {
            Vec2 place = layout_place(&rig->lab.layout, round % layout_count(&rig->lab.layout));
            drag(rig, 0, box_nearest(box_grown(lens_field(&lens), -2), place), somewhere(&random, 80));
            press(rig, keys[round % COUNT_OF(keys)], KMOD_LSHIFT, 100);
            draw(rig);
            assert_true(box_contains(lens_field(&lens), rig->lab.layout.pieces[0].at));
            LabPiece first = rig->lab.layout.pieces[0];
            if (finding_of(rig, board_pane_count(&board) - 1).is_wrong)
                fail_msg("%s, at %g, %g, of size %g", board.page->title, first.at.x, first.at.y,
                         first.half.x);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_corners_miss_a_cross_and_a_box_inside_another),
        cmocka_unit_test(stretching_an_ellipse_is_right_for_every_point_and_wrong_for_a_circle),
        cmocka_unit_test(a_fast_shot_tunnels_and_a_slow_one_does_not_but_a_sweep_stops_both),
        cmocka_unit_test(on_each_part_of_the_paddle_only_bouncing_after_draws_the_ball_inside),
        cmocka_unit_test(nine_cells_hit_a_ship_that_is_clear_and_the_top_left_four_err_both_ways),
        cmocka_unit_test(where_the_nearest_cells_let_the_ship_into_rock_they_say_how_far_is_allowed),
        cmocka_unit_test(the_short_code_of_the_nearest_cells_is_the_games_rule),
        cmocka_unit_test(all_code_that_is_shown_as_right_agrees_with_the_library_wherever_the_first_piece_is),
        cmocka_unit_test(every_page_shows_a_hit_and_a_miss_as_it_plays_itself),
        cmocka_unit_test(dragging_a_point_out_of_its_box_clears_it_and_stops_the_demo_until_r_is_pressed),
        cmocka_unit_test(a_corner_may_be_dragged_past_the_opposite_one),
        cmocka_unit_test(a_circle_grows_by_its_handle_until_it_hits),
        cmocka_unit_test(shortening_the_step_in_either_pane_ends_the_tunnelling),
        cmocka_unit_test(keys_move_and_resize_a_box_and_change_the_verdict),
        cmocka_unit_test(escape_and_the_number_keys_are_left_to_the_director),
        cmocka_unit_test(
            wild_dragging_keeps_every_shape_in_view_and_never_faults_the_rule_that_the_game_uses),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

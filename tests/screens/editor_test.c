/* The editor's tools and questions. What each edit does to the text is tested in workshop/. */
#include "screens/rig.h"

#include "workshop/share_code.h"
#include "workshop/wiring.h"

#define MINE "mods/my-stage/first.level"

enum { SWITCH = 10, DOOR = 11 }; /* their places in the palette */

static Editor *begin(Rig *rig) {
    pick(rig, "Mods");
    pick(rig, "New level");
    pick(rig, "Stage");
    assert_int_equal(rig->director.screen, SCREEN_EDITOR);
    return &rig->director.editor;
}

static void shortcut(Rig *rig, char letter) {
    tap_with(rig, (SDL_Keysym){SDL_SCANCODE_A + letter - 'a', letter, .mod = KMOD_LCTRL});
}

static Vec2 on_screen(const Rig *rig, Spot spot) {
    return vec2_sub(spot_centre(spot), rig->director.editor.camera);
}

static void drag(Rig *rig, Spot from, Spot to, Uint8 button) {
    Vec2 end = on_screen(rig, to);
    set_mouse_button(rig, on_screen(rig, from), button, true);
    move_mouse(rig, end);
    set_mouse_button(rig, end, button, false);
    pass(rig, 0.3);
}

static void paint(Rig *rig, Spot from, Spot to) {
    drag(rig, from, to, SDL_BUTTON_LEFT);
}

static bool is_rock(const Rig *rig, int column, int row) {
    return chart_at(&rig->director.editor.work.chart, (Spot){column, row}) == '#';
}

static const char *text_of(Rig *rig) {
    Bytes bytes = manuscript_bytes(&rig->director.editor.work.text, &rig->scratch.arena);
    return arena_format(&rig->scratch.arena, "%.*s", (int)bytes.size, (const char *)bytes.data);
}

static void take_from_palette(Rig *rig, int place) {
    tap(rig, SDL_SCANCODE_P);
    const Menu *menu = menu_in_front(rig);
    const MenuItem *item = menu->items;
    while (item->kind != ITEM_TILE)
        item++;
    click(rig, vec2_lerp(item[place].box.min, item[place].box.max, 0.5), SDL_BUTTON_LEFT);
}

TEST(left_paints_rock_right_erases_and_each_stroke_is_one_step_to_undo) {
    Rig *rig = *state;
    begin(rig);
    const char *fresh = text_of(rig);
    paint(rig, (Spot){10, 10}, (Spot){30, 10});
    const char *painted = text_of(rig);
    drag(rig, (Spot){20, 5}, (Spot){20, 15}, SDL_BUTTON_RIGHT);
    assert_true(is_rock(rig, 15, 10) && !is_rock(rig, 20, 10));
    shortcut(rig, 'z');
    assert_string_equal(text_of(rig), painted);
    shortcut(rig, 'z');
    assert_string_equal(text_of(rig), fresh);
    shortcut(rig, 'y');
    assert_string_equal(saved(rig, MINE), fresh);
    shortcut(rig, 's');
    assert_string_equal(saved(rig, MINE), painted);
}

TEST(the_keys_alone_can_paint_and_the_level_grows_past_its_end) {
    Rig *rig = *state;
    Editor *editor = begin(rig);
    int columns = editor->work.chart.columns;
    tap(rig, SDL_SCANCODE_END);
    for (int i = 0; i < 12; i++)
        tap(rig, SDL_SCANCODE_RIGHT);
    tap(rig, SDL_SCANCODE_SPACE);
    Spot spot = spot_at(vec2_add(editor->camera, editor->pointer));
    assert_true(spot.column >= columns && is_rock(rig, spot.column, spot.row));
    assert_int_equal(editor->work.chart.columns, columns + VIEW_COLUMNS);
}

TEST(an_area_is_moved_copied_and_pasted) {
    Rig *rig = *state;
    begin(rig);
    tap(rig, SDL_SCANCODE_R);
    paint(rig, (Spot){10, 5}, (Spot){12, 7});
    tap(rig, SDL_SCANCODE_V);
    paint(rig, (Spot){9, 4}, (Spot){13, 8});
    paint(rig, (Spot){11, 6}, (Spot){21, 6});
    assert_true(!is_rock(rig, 10, 5) && is_rock(rig, 20, 5) && is_rock(rig, 22, 7));
    shortcut(rig, 'c');
    shortcut(rig, 'v');
    paint(rig, (Spot){30, 15}, (Spot){30, 15});
    assert_true(is_rock(rig, 20, 5) && is_rock(rig, 29, 14) && is_rock(rig, 31, 16) && !is_rock(rig, 32, 16));
}

TEST(a_wave_is_dropped_along_a_path_and_the_panel_sets_its_numbers) {
    Rig *rig = *state;
    begin(rig);
    tap(rig, SDL_SCANCODE_W);
    paint(rig, (Spot){25, 10}, (Spot){15, 20});
    assert_contains(text_of(rig), "points = -80 80");
    pick(rig, "Count");
    type(rig, "9");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_contains(text_of(rig), "count = 9");

    const char *before = text_of(rig);
    pick(rig, "Count");
    type(rig, "many");
    tap(rig, SDL_SCANCODE_RETURN);
    assert_contains(rig->shell->notice.text, "many");
    assert_string_equal(text_of(rig), before);
}

TEST(a_line_from_a_switch_to_a_door_joins_them) {
    Rig *rig = *state;
    Editor *editor = begin(rig);
    take_from_palette(rig, DOOR);
    paint(rig, (Spot){30, 5}, (Spot){30, 20});
    take_from_palette(rig, SWITCH);
    paint(rig, (Spot){20, 10}, (Spot){20, 10});
    tap(rig, SDL_SCANCODE_L);
    paint(rig, (Spot){20, 10}, (Spot){30, 12});
    const Kind *kind = thing_kind(&editor->work, (Thing){THING_MARKED, .spot = {20, 10}});
    assert_non_null(wiring_door_of(&editor->work.content->level, kind));

    /* The cue between them waits at the start, but is not there to be rubbed out. */
    tap(rig, SDL_SCANCODE_X);
    paint(rig, (Spot){5, 10}, (Spot){5, 20});
    assert_contains(text_of(rig), "open = door");
}

static const Route *await_proof(Rig *rig) {
    for (int i = 0; i < 200 && !rig->director.editor.likeness.route; i++)
        pass(rig, 0.1);
    assert_non_null(rig->director.editor.likeness.route);
    return rig->director.editor.likeness.route;
}

TEST(a_wall_is_found_to_block_the_way_and_is_not_shared) {
    Rig *rig = *state;
    Editor *editor = begin(rig);
    assert_int_not_equal(await_proof(rig)->verdict, ROUTE_BLOCKED);
    paint(rig, (Spot){30, 1}, (Spot){30, 30});
    assert_int_equal(await_proof(rig)->verdict, ROUTE_BLOCKED);
    tap(rig, SDL_SCANCODE_S);
    assert_string_equal(editor->sharing.prompt.heading, "Not ready to share");
}

TEST(enter_plays_what_is_unsaved_from_the_pointer_and_comes_back_with_a_trail) {
    Rig *rig = *state;
    Editor *editor = begin(rig);
    paint(rig, (Spot){30, 5}, (Spot){32, 5});
    move_mouse(rig, on_screen(rig, (Spot){20, 12}));
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(rig->director.screen, SCREEN_PLAY);
    assert_near(world_of(rig)->players[0].position.x, 20.5 * TILE_SIDE, 2);
    assert_int_equal(level_of(rig)->grid.cells[5 * level_of(rig)->grid.columns + 31], CELL_ROCK);
    pass(rig, 1);
    tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(rig->director.screen, SCREEN_EDITOR);
    assert_true(editor->trail.count > 5 && editor->work.is_dirty);
}

TEST(it_asks_before_leaving_or_quitting) {
    Rig *rig = *state;
    begin(rig);
    paint(rig, (Spot){10, 10}, (Spot){30, 10});
    const char *painted = text_of(rig);
    send_event(rig, (SDL_Event){SDL_QUIT});
    pass(rig, 0.1);
    assert_false(rig->shell->should_quit);
    pick(rig, "Go on editing");
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Save");
    assert_int_equal(rig->director.screen, SCREEN_TITLE);
    assert_string_equal(saved(rig, MINE), painted);
}

TEST(a_text_editors_save_is_taken_and_when_both_have_changed_it_asks) {
    Rig *rig = *state;
    begin(rig);
    scratch_write(&rig->scratch, "deltawing/" MINE, "; theirs\n" OPEN_SKY);
    pass(rig, 0.3);
    assert_contains(text_of(rig), "; theirs");
    paint(rig, (Spot){10, 10}, (Spot){30, 10});
    scratch_write(&rig->scratch, "deltawing/" MINE, "; theirs again\n" OPEN_SKY);
    shortcut(rig, 's');
    assert_contains(saved(rig, MINE), "again");
    pick(rig, "Keep mine");
    assert_true(is_rock(rig, 20, 10));
    shortcut(rig, 'z');
    assert_contains(text_of(rig), "again");
}

TEST(a_pasted_code_is_played_and_then_edited_as_a_copy) {
    if (!HAS_ZIPS) skip();
    Rig *rig = *state;
    const char *text = "[level]\nname = Present\n" OPEN_SKY;
    const char *code;
    assert_null(share_code_of_text(&rig->scratch.arena, (Bytes){(const uint8_t *)text, strlen(text)}, &code));
    pick(rig, "Mods");
    SDL_SetClipboardText(arena_format(&rig->scratch.arena, "%.30s", code));
    pick(rig, "Paste");
    assert_contains(rig->shell->notice.text, "cut");
    SDL_SetClipboardText(arena_format(&rig->scratch.arena, "Try this: https://example.org/#%s", code));
    pick(rig, "Paste");
    assert_string_equal(level_of(rig)->name, "Present");
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Edit a copy");
    paint(rig, (Spot){10, 10}, (Spot){30, 10});
    shortcut(rig, 's');
    assert_contains(saved(rig, "mods/present/first.level"), "#####");
}

TEST(a_zip_that_is_dropped_plays_but_not_over_unsaved_work) {
    if (!HAS_ZIPS) skip();
    Rig *rig = *state;
    begin(rig);
    paint(rig, (Spot){10, 10}, (Spot){30, 10});
    tap(rig, SDL_SCANCODE_S);
    pick(rig, "Back");
    const char *zip = scratch_path(&rig->scratch, "deltawing/shared/my-stage.zip");
    paint(rig, (Spot){10, 20}, (Spot){30, 20});
    drop(rig, zip);
    assert_int_equal(rig->director.screen, SCREEN_EDITOR);
    shortcut(rig, 'z');
    drop(rig, zip);
    assert_int_equal(rig->director.screen, SCREEN_PLAY);
    assert_int_equal(level_of(rig)->grid.cells[10 * level_of(rig)->grid.columns + 20], CELL_ROCK);
}

/* Every tool, button and key, in any order. */
TEST(whatever_is_done_at_random_can_all_be_undone) {
    Rig *rig = *state;
    Editor *editor = begin(rig);
    const char *fresh = text_of(rig);
    const char KEYS[] = "bxrfgvwtlpoiqe";
    Random random = {17};
    for (int i = 0; i < 250; i++) {
        int turn = random_below(&random, 10);
        Vec2 from = vec2(BAR_WIDTH + 2 + random_below(&random, 436), random_below(&random, 255));
        Vec2 to = vec2_add(from, vec2(random_below(&random, 120) - 60, random_below(&random, 60) - 30));
        if (turn < 3) tap(rig, SDL_SCANCODE_A + KEYS[random_below(&random, sizeof KEYS - 1)] - 'a');
        if (turn == 3) shortcut(rig, "cvxzy"[random_below(&random, 5)]);
        if (turn < 4) continue;
        Uint8 button = turn == 4 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        set_mouse_button(rig, from, button, true);
        if (turn > 6) move_mouse(rig, to);
        set_mouse_button(rig, turn > 6 ? to : from, button, false);
    }
    assert_true(editor->work.text.place > 30);
    while (workpiece_undo(&editor->work)) {
    }
    assert_string_equal(text_of(rig), fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(left_paints_rock_right_erases_and_each_stroke_is_one_step_to_undo),
        RIG_TEST(the_keys_alone_can_paint_and_the_level_grows_past_its_end),
        RIG_TEST(an_area_is_moved_copied_and_pasted),
        RIG_TEST(a_wave_is_dropped_along_a_path_and_the_panel_sets_its_numbers),
        RIG_TEST(a_line_from_a_switch_to_a_door_joins_them),
        RIG_TEST(a_wall_is_found_to_block_the_way_and_is_not_shared),
        RIG_TEST(enter_plays_what_is_unsaved_from_the_pointer_and_comes_back_with_a_trail),
        RIG_TEST(it_asks_before_leaving_or_quitting),
        RIG_TEST(a_text_editors_save_is_taken_and_when_both_have_changed_it_asks),
        RIG_TEST(a_pasted_code_is_played_and_then_edited_as_a_copy),
        RIG_TEST(a_zip_that_is_dropped_plays_but_not_over_unsaved_work),
        RIG_TEST(whatever_is_done_at_random_can_all_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Notices, and the HUD's figures, can be read, and leave other text to be read. */
#include "screens/labs/lab_list.h"
#include "screens/rig.h"

static void expect_no_text_covered(Rig *rig) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_4, SDL_SCANCODE_0};
    Shell *shell = rig->shell;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        tap(rig, keys[i]);
        for (int frame = 0; frame < 3; frame++, pass(rig, 0.5)) {
            Box box = shell->notice.box;
            assert_true(shell->written.count > 3 && box.max.x - box.min.x > 30 && box.min.y >= 0 &&
                        box.max.y <= VIEW_HEIGHT);
            assert_false(text_boxes_overlap(&shell->written, &shell->ui.canvas, box));
        }
    }
}

TEST(a_notice_covers_no_text_in_a_menu_or_a_game) {
    Rig *rig = *state;
    static const char *const pages[] = {"Arcade", "Records", "Endless", "Daily", "Bosses",  "Stages",
                                        "Pong",   "Scores",  "Labs",    "Mods",  "Options", "Help"};
    expect_no_text_covered(rig);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        open_page(rig, pages[i]);
        expect_no_text_covered(rig);
        tap(rig, SDL_SCANCODE_ESCAPE);
        go_home(rig);
    }
    pick(rig, "Play");
    static const SDL_Scancode keys[] = {SDL_SCANCODE_4, SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        tap(rig, keys[i]);
        if (*rig->shell->notice.text)
            assert_false(
                text_boxes_overlap(&rig->shell->written, &rig->shell->ui.canvas, rig->shell->notice.box));
        expect_no_text_covered(rig);
    }
    end_level(rig, OUTCOME_WON, 100);
    expect_no_text_covered(rig);
}

TEST(nor_on_any_page_of_a_lab) {
    Rig *rig = *state;
    for (int i = 0; lab_at(i); i++) {
        for (int page = 0; page < lab_at(i)->page_count; page++) {
            assert_true(director_open_lab(&rig->director, lab_at(i), page));
            expect_no_text_covered(rig);
            tap(rig, SDL_SCANCODE_ESCAPE);
        }
    }
}

TEST(a_warning_is_drawn_as_text_whatever_brackets_it_has) {
    Rig *rig = *state;
    scratch_write(&rig->scratch, "deltawing/settings.ini", "music = 5\n");
    rig_restart(rig);
    pass(rig, 0.1);
    assert_contains(rig->shell->notice.text, "[settings]");
    assert_false(rig->shell->notice.has_keys);
}

/* Of all that is written on the strip, the score is furthest left. */
static Box score_box(const Rig *rig) {
    const TextBoxes *written = &rig->shell->written;
    Box found = {{INFINITY, 0}, {0, 0}};
    for (int i = 0; i < written->count; i++)
        if (written->items[i].min.y >= VIEW_HEIGHT && written->items[i].min.x < found.min.x)
            found = written->items[i];
    return found;
}

TEST(a_long_score_stays_in_its_well) {
    Rig *rig = *state;
    pick(rig, "Play");
    for (int64_t score = 8; score < LONG_LIMIT; score = score * 10 + 8) {
        world_of(rig)->tally.score = score;
        pass(rig, 0);
        assert_true(score_box(rig).min.x >= 4 && score_box(rig).max.x <= 57);
    }
}

static int count_in_strip(Rig *rig, Colour wanted, int left, int right) {
    Colour pixels[HUD_HEIGHT][VIEW_WIDTH];
    SDL_Renderer *renderer = rig->shell->window.renderer;
    SDL_SetRenderTarget(renderer, rig->shell->window.frame);
    SDL_RenderReadPixels(renderer, &(SDL_Rect){0, VIEW_HEIGHT, VIEW_WIDTH, HUD_HEIGHT},
                         SDL_PIXELFORMAT_RGBA32, pixels, sizeof pixels[0]);
    SDL_SetRenderTarget(renderer, NULL);
    int count = 0;
    for (int y = 0; y < HUD_HEIGHT; y++)
        for (int x = left; x < right; x++)
            count += memcmp(&pixels[y][x], &wanted, 3) == 0;
    return count;
}

TEST(a_point_that_is_conceded_is_in_the_opponents_colour) {
    Rig *rig = *state;
    drop(rig, "pong");
    pass(rig, 0.1);
    int pink = count_in_strip(rig, COLOUR_PINK, 60, 280);
    int cyan = count_in_strip(rig, COLOUR_CYAN, 60, 280);
    world_of(rig)->match.points[1] = 2;
    pass(rig, 0);
    assert_true(count_in_strip(rig, COLOUR_PINK, 60, 280) > pink);
    assert_int_equal(count_in_strip(rig, COLOUR_CYAN, 60, 280), cyan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_notice_covers_no_text_in_a_menu_or_a_game),
        RIG_TEST(nor_on_any_page_of_a_lab),
        RIG_TEST(a_warning_is_drawn_as_text_whatever_brackets_it_has),
        RIG_TEST(a_long_score_stays_in_its_well),
        RIG_TEST(a_point_that_is_conceded_is_in_the_opponents_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

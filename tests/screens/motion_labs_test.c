/* The labs as screens, driven by made-up events and a made-up clock. */
#include "platform/counter.h"
#include "screens/director.h"
#include "screens/frame.h"
#include "screens/labs/common/chrome.h"
#include "screens/labs/lab_list.h"
#include "screens/labs/race/race_lab.h"
#include "screens/labs/slides/deck.h"
#include "screens/labs/timing/lessons.h"
#include "screens/labs/timing/timing_lab.h"
#include "support/test.h"

typedef struct {
    Arena arena;
    Director director;
    Ticks now;
} Lecture;

static Lecture *begin(const Lab *lab, int page) {
    Lecture *lecture = calloc(1, sizeof *lecture);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("XDG_DATA_HOME", "/dev/null", 1); /* no folder, so no one's own settings */
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Diagnostics diagnostics = {.arena = &lecture->arena};
    assert_true(shell_open(&lecture->director.shell, PROJECT_FOLDER, &diagnostics));
    lecture->director.shell.clock = clock_of_variable(&lecture->now, counter_frequency());
    assert_true(director_open_lab(&lecture->director, lab, page));
    return lecture;
}

static void end(Lecture *lecture) {
    director_close(&lecture->director);
    arena_free(&lecture->arena);
    free(lecture);
}

static void play(Lecture *lecture, int tenths) {
    for (; tenths > 0; tenths--)
        frame_advance(&lecture->director, lecture->now += counter_frequency() / 10);
}

static void press(Lecture *lecture, SDL_Scancode key) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = key}};
    director_handle(&lecture->director, &event, lecture->now);
}

/* In the playfield's pixels. */
static void click(Lecture *lecture, int x, int y) {
    int width;
    SDL_GetWindowSize(lecture->director.shell.window.handle, &width, NULL);
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = x * width / VIEW_WIDTH,
                                  .y = y * width / VIEW_WIDTH}};
    director_handle(&lecture->director, &event, lecture->now);
}

/* A hash of what is drawn above the strip, with no time passing. */
static uint64_t look(Lecture *lecture) {
    Window *window = &lecture->director.shell.window;
    frame_advance(&lecture->director, lecture->now);
    director_draw(&lecture->director);
    SDL_SetRenderTarget(window->renderer, window->frame);
    uint32_t *pixels = ARENA_NEW(&lecture->arena, uint32_t, VIEW_WIDTH * VIEW_HEIGHT);
    SDL_Rect area = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
    assert_int_equal(
        SDL_RenderReadPixels(window->renderer, &area, SDL_PIXELFORMAT_RGB888, pixels, VIEW_WIDTH * 4), 0);
    SDL_SetRenderTarget(window->renderer, NULL);
    uint64_t hash = 0;
    for (int i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++)
        hash_bits(&hash, pixels[i] & 0xffffff);
    return hash;
}

static void expect_each_key_to_show(const Lab *lab, const SDL_Scancode *keys, int count) {
    Lecture *lecture = begin(lab, 0);
    for (int i = 0; i < count; i++) {
        play(lecture, 3);
        uint64_t before = look(lecture);
        assert_int_equal(look(lecture), before);
        press(lecture, keys[i]);
        if (look(lecture) == before) fail_msg("%s changed nothing", SDL_GetScancodeName(keys[i]));
    }
    press(lecture, SDL_SCANCODE_ESCAPE);
    assert_int_equal(lecture->director.screen, SCREEN_TITLE);
    end(lecture);
}

static void turn_page(Lecture *lecture) {
    const Lab *lab = lecture->director.lab.lab;
    if (lab == &TIMING_LAB) press(lecture, SDL_SCANCODE_DOWN);
    press(lecture, lab == &RACE_LAB ? SDL_SCANCODE_V : SDL_SCANCODE_RETURN);
}

TEST(every_page_plays_pauses_steps_both_ways_and_draws_even_after_losing_its_textures) {
    for (int i = 0; lab_at(i); i++) {
        Lecture *lecture = begin(lab_at(i), 0);
        for (int page = 0; page < lab_at(i)->page_count; page++, turn_page(lecture)) {
            play(lecture, 5);
            press(lecture, SDL_SCANCODE_PERIOD);
            uint64_t paused = look(lecture);
            if (page % 6 == 0)
                director_handle(&lecture->director, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET},
                                lecture->now);
            play(lecture, 3);
            assert_int_equal(look(lecture), paused);
            press(lecture, SDL_SCANCODE_PERIOD);
            if (look(lecture) == paused) fail_msg("%s %d does not step", lab_at(i)->name, page + 1);
            press(lecture, SDL_SCANCODE_COMMA);
            if (look(lecture) != paused) fail_msg("%s %d does not step back", lab_at(i)->name, page + 1);
            press(lecture, SDL_SCANCODE_P);
        }
        uint64_t before = look(lecture);
        play(lecture, 38);
        assert_int_not_equal(look(lecture), before);
        end(lecture);
    }
}

/* Labels in a picture follow its shapes, and may cross. */
static bool is_in_picture(const Lecture *lecture, Vec2 point) {
    const Director *director = &lecture->director;
    if (director->lab.lab->draw != deck_draw) return false;
    Board board = deck_board(director->lab.self, &director->shell);
    for (int pane = 0; board.page && pane < board_pane_count(&board); pane++)
        if (box_contains(board_lens(&board, pane).view, point)) return true;
    return false;
}

static void expect_no_words_to_cross(Lecture *lecture, Canvas canvas, int page) {
    Shell *shell = &lecture->director.shell;
    const OpenLab *open = &lecture->director.lab;
    int scale = canvas.scale;
    shell->ui.canvas = canvas;
    shell->ui.written = &shell->written;
    shell->written.count = 0;
    open->lab->draw(open->self, shell);

    assert_true(shell->written.count > 20);
    for (int i = 0; i < shell->written.count; i++) {
        Box box = box_grown(shell->written.items[i], -scale);
        Vec2 at = vec2_scale(box.min, 1.0 / scale);
        bool crosses = box.max.x > VIEW_WIDTH * scale;
        for (int j = 0; j < i; j++)
            crosses |= box_overlaps(box, box_grown(shell->written.items[j], -scale));
        if (crosses && !is_in_picture(lecture, at))
            fail_msg("%s %d, scale %d: words cross at %.0f, %.0f", open->lab->name, page + 1, scale, at.x,
                     at.y);
    }
}

/* It draws on a single pixel, so any scale is as quick as another. */
TEST(no_code_runs_into_its_values_at_any_size_of_window) {
    SDL_Surface *pixel = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(pixel);
    for (int i = 0; lab_at(i); i++) {
        Lecture *lecture = begin(lab_at(i), 0);
        for (int page = 0; page < lab_at(i)->page_count; page++, turn_page(lecture)) {
            for (int scale = 1; scale <= 4; scale++) {
                play(lecture, 13);
                lecture->director.shell.devices.last_used = scale % 2 ? DEVICE_PAD : DEVICE_KEYS;
                expect_no_words_to_cross(lecture, (Canvas){renderer, .scale = scale}, page);
            }
        }
        end(lecture);
    }
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(pixel);
}

TEST(the_timing_lab_answers_each_of_its_keys) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,   SDL_SCANCODE_C, SDL_SCANCODE_S, SDL_SCANCODE_J, SDL_SCANCODE_L,
        SDL_SCANCODE_T,  SDL_SCANCODE_RETURN, SDL_SCANCODE_R, SDL_SCANCODE_1, SDL_SCANCODE_9, SDL_SCANCODE_0};
    expect_each_key_to_show(&TIMING_LAB, keys, COUNT_OF(keys));
}

TEST(the_race_answers_each_of_its_keys) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_M, SDL_SCANCODE_M,  SDL_SCANCODE_M, SDL_SCANCODE_V,
                                        SDL_SCANCODE_H, SDL_SCANCODE_UP, SDL_SCANCODE_T, SDL_SCANCODE_R};
    expect_each_key_to_show(&RACE_LAB, keys, COUNT_OF(keys));
}

static uint64_t first_picture_of_race(Motion motion, int presses) {
    Lecture *lecture = begin(&TOUR_LAB, 0);
    press(lecture, SDL_SCANCODE_ESCAPE);
    lecture->director.shell.motion = motion;
    assert_true(director_open_lab(&lecture->director, &RACE_LAB, 0));
    for (int i = 0; i < presses; i++)
        press(lecture, SDL_SCANCODE_M);
    uint64_t picture = look(lecture);
    end(lecture);
    return picture;
}

TEST(the_race_goes_through_the_motions_in_the_order_that_play_does) {
    assert_int_equal(first_picture_of_race(MOTION_FIXED, 1), first_picture_of_race(MOTION_FRAME, 0));
    assert_int_equal(first_picture_of_race(MOTION_FIXED, 2), first_picture_of_race(MOTION_DELTA, 0));
    assert_int_not_equal(first_picture_of_race(MOTION_FRAME, 0), first_picture_of_race(MOTION_DELTA, 0));
}

TEST(the_tour_steps_forward_and_back_and_stays_put_at_its_ends) {
    Lecture *lecture = begin(&TOUR_LAB, 0);
    enum { SLIDE_COUNT = 22 };
    assert_int_equal(TOUR_LAB.page_count, SLIDE_COUNT);
    uint64_t slides[SLIDE_COUNT];
    press(lecture, SDL_SCANCODE_LEFT);
    for (int i = 0; i < SLIDE_COUNT; i++) {
        static const SDL_Scancode onwards[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_PAGEDOWN};
        slides[i] = look(lecture);
        if (i > 0) assert_int_not_equal(slides[i], slides[i - 1]);
        press(lecture, onwards[i % COUNT_OF(onwards)]);
    }
    for (int i = SLIDE_COUNT - 1; i >= 0; i--) {
        assert_int_equal(look(lecture), slides[i]);
        press(lecture, i % 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_PAGEUP);
    }
    click(lecture, 100, 100);
    assert_int_equal(look(lecture), slides[1]);
    click(lecture, CHROME_RIGHT - 46, 8);
    assert_int_equal(look(lecture), slides[SLIDE_COUNT - 1]);
    end(lecture);
}

TEST(a_click_in_the_timing_lab_does_what_the_key_does) {
    Lecture *lecture = begin(&TIMING_LAB, 0);
    press(lecture, SDL_SCANCODE_UP);
    press(lecture, SDL_SCANCODE_C);
    uint64_t by_keys = look(lecture);
    end(lecture);
    lecture = begin(&TIMING_LAB, 0);
    click(lecture, 40, 180);
    click(lecture, 40, CHROME_TOP + 5);
    assert_int_equal(look(lecture), by_keys);
    end(lecture);
}

static uint64_t picture_of_help(const Lab *lab) {
    Lecture *lecture = begin(lab, 0);
    press(lecture, SDL_SCANCODE_F1);
    play(lecture, 5);
    uint64_t picture = look(lecture);
    end(lecture);
    return picture;
}

TEST(each_lab_has_a_help_of_its_own) {
    uint64_t timing = picture_of_help(&TIMING_LAB);
    assert_int_equal(picture_of_help(&TIMING_LAB), timing);
    assert_int_not_equal(picture_of_help(&COLLISION_LAB), timing);
}

static void expect_two_lines(const Ui *ui, FontSize font, const char *text) {
    Box box = box_at(CHROME_LEFT, 0, CHROME_RIGHT - CHROME_LEFT, 0);
    Style style = {.font = font};
    if (ui_paragraph(ui, style, box, text) > 2 * ui_paragraph(ui, style, box, "x"))
        fail_msg("too long: %s", text);
}

TEST(every_caption_fits_its_two_lines) {
    Lecture *lecture = begin(&TIMING_LAB, 0);
    for (int i = 0; i < METHOD_COUNT; i++)
        expect_two_lines(&lecture->director.shell.ui, FONT_TEXT, lesson_of((Method)i)->text);
    end(lecture);
    for (int lab = 0; lab < 2; lab++) {
        lecture = begin(lab ? &TOUR_LAB : &COLLISION_LAB, 0);
        const Deck *deck = lecture->director.lab.self;
        for (const Slide *slide = deck->slides; slide < deck->slides + deck->count; slide++)
            expect_two_lines(&lecture->director.shell.ui, FONT_HEADING,
                             slide->page ? slide->page->caption : slide->caption);
        end(lecture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_plays_pauses_steps_both_ways_and_draws_even_after_losing_its_textures),
        cmocka_unit_test(no_code_runs_into_its_values_at_any_size_of_window),
        cmocka_unit_test(the_timing_lab_answers_each_of_its_keys),
        cmocka_unit_test(the_race_answers_each_of_its_keys),
        cmocka_unit_test(the_race_goes_through_the_motions_in_the_order_that_play_does),
        cmocka_unit_test(the_tour_steps_forward_and_back_and_stays_put_at_its_ends),
        cmocka_unit_test(a_click_in_the_timing_lab_does_what_the_key_does),
        cmocka_unit_test(each_lab_has_a_help_of_its_own),
        cmocka_unit_test(every_caption_fits_its_two_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

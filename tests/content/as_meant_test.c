/* Values that people write from habit are read as they meant them, or are warned of. */
#include "support/game.h"

#define SKY "[map]\n.\n.\n.....S\n"

static const Kind *last_kind(const Content *content) {
    return &content->level.kinds[content->level.kind_count - 1];
}

static int packed(Colour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

/* NONE if it is refused. */
static int colour_of(const char *written) {
    char text[256];
    snprintf(text, sizeof text, SKY "[enemy e]\nlike = alien\ntint = %s\n", written);
    Content *content = content_of(text);
    int colour = content->diagnostics.errors > 0 ? NONE : packed(last_kind(content)->look.tint);
    content_free(content);
    return colour;
}

TEST(a_colour_is_a_name_digits_or_numbers) {
    static const char *const reds[] = {"red",      "RED",     "#f00",      "#FF0000",       "ff0000",
                                       "0xff0000", "255 0 0", "255, 0, 0", "rgb(255, 0, 0)"};
    for (int i = 0; i < COUNT_OF(reds); i++)
        assert_int_equal(colour_of(reds[i]), 0xff0000);
    assert_int_equal(colour_of("#1a9"), 0x11aa99);
    assert_int_equal(colour_of("Light Grey"), 0xd3d3d3);
    assert_int_equal(colour_of("yellow-green"), 0x9acd32);
    static const char *const others[] = {"",     "re",      "ed",  "255",     "#f0",
                                         "#ggg", "256 0 0", "1 2", "1 2 3 4", "red=ff0000 rosybrown"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(colour_of(others[i]), NONE);
}

TEST(american_spellings_count_unless_the_usual_one_is_there_too) {
    Content *content = content_of(SKY "[enemy e]\nlike = alien\narmored = yes\n");
    assert_true(last_kind(content)->enemy.armoured && content->diagnostics.count == 0);
    content_free(content);
    static const char *const greens[] = {SKY "[field f]\ncolor = lime\n",
                                         SKY "[field f]\ncolour = lime\ncolor = red\n",
                                         SKY "[field f]\ncolor = red\ncolour = lime\n"};
    for (int i = 0; i < COUNT_OF(greens); i++) {
        content = content_of(greens[i]);
        assert_int_equal(packed(last_kind(content)->field.colour), 0x00ff00);
        content_free(content);
    }
    content = content_of(SKY "[field f]\ncolor = blurple\n");
    content_expect_no_errors(content);
    assert_contains(content_messages(content), "warning: colour must be a colour such as");
    content_free(content);
}

static bool seems_cut(const char *lines) {
    char text[256];
    snprintf(text, sizeof text, SKY "%s\n", lines);
    Content *content = content_of(text);
    content_expect_no_errors(content);
    bool is_warned = strstr(content_messages(content), "this ';' starts a comment") != NULL;
    content_free(content);
    return is_warned;
}

TEST(a_comment_that_seems_to_be_half_of_a_text_is_warned_of) {
    assert_true(seems_cut("[cue]\ncolumn = 0\nhint = Good luck ;) you will need it"));
    assert_true(seems_cut("[level]\nabout = Montez ; puis tirez"));
    assert_true(seems_cut("[level]\nname = Easy ;-)"));
    assert_false(seems_cut("[level]\nname = Cave ; the first"));
    assert_false(seems_cut("[level]\nabout = Climb; then fire"));
    assert_false(seems_cut("[level]\nabout = Climb. ; a remark"));
    assert_false(seems_cut("[level]\nabout = Climb  ; a remark"));
    assert_false(seems_cut("[level]\nabout = \"Good luck ;)\" ; a remark"));
}

TEST(hints_wait_their_turn_and_a_long_one_gives_way) {
    Game game =
        game_of(SANDBOX SKY "[cue]\ncolumn = 0\nhint = One\n[cue]\ncolumn = 1\nhint = Two\nseconds = 600\n"
                            "[cue]\ncolumn = 2\nhint = Three\n");
    static const struct {
        double seconds;
        const char *hint;
    } turns[] = {{3.9, "One"}, {0.2, "Two"}, {9.8, "Two"}, {0.2, "Three"}};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        game_play(&game, IDLE, turns[i].seconds);
        assert_string_equal(game.level->kinds[game.world->hint].cue.hint, turns[i].hint);
    }
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_is_a_name_digits_or_numbers),
        cmocka_unit_test(american_spellings_count_unless_the_usual_one_is_there_too),
        cmocka_unit_test(a_comment_that_seems_to_be_half_of_a_text_is_warned_of),
        cmocka_unit_test(hints_wait_their_turn_and_a_long_one_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

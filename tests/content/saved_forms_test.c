/* A file as people really save it reads like a clean one. */
#include "base/utf8.h"
#include "support/game.h"

#define CLEAN "[level]\nname = Café €\nscroll = 30.5\n[legend]\né = mine\n[map]\n####\n\n.S.é\n....T\n"

static void expect_clean(Content *content) {
    Game clean = game_of(CLEAN);
    assert_string_equal(content_messages(content), "");
    Game game = game_in(content, clean.world->options);
    assert_string_equal(game.level->name, "Café €");
    assert_int_equal(game.level->written_columns, 5);
    assert_int_equal(game.level->written_rows, 4);
    assert_memory_equal(game.level->grid.cells, clean.level->grid.cells, (size_t)VIEW_COLUMNS * VIEW_ROWS);
    game_play(&game, FIRE, 1);
    game_play(&clean, FIRE, 1);
    assert_int_equal(world_hash(game.world), world_hash(clean.world));
    game_free(&game);
    game_free(&clean);
}

TEST(line_endings_spacing_case_quotes_and_comments_change_nothing) {
    static const char *const forms[] = {
        "[level]\r\nname = Café €\r\nscroll = 30.5\r\n[legend]\r\né = "
        "mine\r\n[map]\r\n####\r\n\r\n.S.é\r\n....T\r\n\x1a",
        "[level]\rname = Café €\rscroll = 30.5\r[legend]\ré = mine\r[map]\r####\r\r.S.é\r....T",
        "\xef\xbb\xbf" CLEAN,
        "[level]\nname = Caf\xe9 \x80\nscroll\xa0= 30.5\n[legend]\n\xe9 = "
        "mine\n[map]\n####\n\n.S.\xe9\n....T\n",
        "  [ LEVEL ]  \n\tName\t=\t\"Café €\"\nSCROLL=30,5\xc2\xa0\nMode = Shooter\n[Legend]\n'é' = "
        "Mine\n[MAP]\n\n####  \n \n s\té\n....t\n\n\n",
        "# remark\n[level] ; here\nname = “Café €” ; it\n# scroll = 1\nscroll = '30.5'\nformat = "
        "1\n[legend]\n; none\n"
        "é = enemy mine ; a mine\n[map]\n; top\n#### ; roof\n\n  ; no row\n.S.é\n....T\n; end\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        expect_clean(content_of(forms[i]));
}

TEST(utf16_is_read_in_either_byte_order_with_or_without_its_mark) {
    for (int form = 0; form < 4; form++) {
        uint8_t bytes[400];
        size_t size = 0;
        int high = form % 2;
        for (const char *text = form < 2 ? "\xef\xbb\xbf" CLEAN : CLEAN; *text; size += 2) {
            uint32_t character = utf8_next(&text);
            bytes[size + high] = character >> 8;
            bytes[size + !high] = character & 0xff;
        }
        expect_clean(content_of_bytes(bytes, size));
    }
}

TEST(quotes_keep_a_semicolon_and_a_hash_needs_none) {
    Content *content = content_of(
        "[level]\nname = \"Up ; down\" ; comment\n[cue]\ncolumn = 0\nhint = Level #1;go\n[map]\nS\n");
    assert_string_equal(content->level.name, "Up ; down");
    assert_string_equal(content->level.kinds[content->level.kind_count - 1].cue.hint, "Level #1;go");
    content_free(content);
}

/* What the reader makes of it does not matter here, only that it comes back, and that what it accepts plays.
 */
TEST(a_mangled_level_is_refused_or_plays) {
    static const char *const scraps[] = {"\n", "[", "]", "=",    ";",    "#",  "-", "9",
                                         "0",  ",", " ", "none", "\xff", "\"", "e9"};
    const char *whole =
        "[level]\nscroll = 40\n[enemy e]\nlike = warden\nparts = mine 4 4\ndrops = e\nhitbox = mask\n"
        "path = p\n[path p]\npoints = -9 4, -90 0\nloop = yes\n[wave]\ncolumn = 3\nactor = e\ncount = 2\n"
        "[field f]\neffect = slow\n[legend]\nE = e\n~ = f\n[map]\n.S~~%.E\n..C.T##\n";
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < 60; round++) {
        char text[1024];
        int at = random_below(&random, (int)strlen(whole) - 3);
        const char *scrap = scraps[random_below(&random, COUNT_OF(scraps))];
        snprintf(text, sizeof text, "%.*s%s%s", at, whole, scrap, whole + at + random_below(&random, 3));
        Content *content = content_of(text);
        if (content->diagnostics.errors == 0) {
            Game game = game_in(content, (WorldOptions){0});
            game_play(&game, FIRE, 2);
            assert_true(isfinite(game.world->players[0].position.x));
            accepted++;
        }
        content_free(content);
    }
    assert_between(accepted, 1, 59);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_endings_spacing_case_quotes_and_comments_change_nothing),
        cmocka_unit_test(utf16_is_read_in_either_byte_order_with_or_without_its_mark),
        cmocka_unit_test(quotes_keep_a_semicolon_and_a_hash_needs_none),
        cmocka_unit_test(a_mangled_level_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

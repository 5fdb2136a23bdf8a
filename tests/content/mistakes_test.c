/* Bad input gets its file, line and cause. */
#include "support/game.h"

#define MAP "[map]\nS\n"

static void expect(const char *text, const char *message) {
    Content *content = content_of(text);
    assert_contains(content_messages(content), message);
    bool is_error = strstr(message, "error") != NULL;
    if (content->diagnostics.errors != is_error) fail_msg("one slip gave:\n%s", content_messages(content));
    content_free(content);
}

TEST(mistakes_in_a_map_are_named_with_their_mend) {
    expect("[map]\nS..?..?\n", "test.level:2:4: error: unknown character '?'");
    expect("[map]\nS\n..S\n", "3:3: error: a second start; the first is at line 2, column 1");
    expect("[map]\nS\n# the floor goes here\n", "3:1: error: this looks like a remark");
    expect("[map]\nS..## # roof\n", "2:7: error: this looks like a remark");
    expect("[map]\nS... // roof\n", "2:6: error: this looks like a remark");
    expect("[map]\nS\n# cat\n", "3:1: warning: this looks like a remark");
    expect("[map]\nS\nscroll = 40\n", "3:1: error: this looks like a key");
    expect("[map]\nS…\n", "error: unknown character '…' in the map; the editor has joined three dots");
    expect("[map]\n######\nS.....\n......\n######\n", "5:1: warning: this floor hangs in mid-air");
    expect("[map]\nC..S\n", "2:1: warning: this checkpoint is left out: it is behind the start");
    expect("####\n.S..\n", "1:1: error: this is not a level");
    expect("", "error: this is not a level");
}

TEST(mistakes_in_keys_and_headings_are_named_with_their_mend) {
    expect("[level]\nscrol = 3\n" MAP,
           "2:1: warning: [level] has no key 'scrol', so this line does nothing; did you mean 'scroll'?");
    expect("[level]\nscroll = fast\n" MAP, "2:10: error: scroll must be a number from 0 to 5000, not 'fast'");
    expect("[level]\nscroll = -3\n" MAP, "error: scroll must be a number from 0");
    expect("[level]\nscroll = nan\n" MAP, "error: scroll must be a number");
    expect("[level]\nscroll = 1,000\n" MAP, "error: scroll must be clear about its comma");
    expect("[level]\nscroll = 30 # quick\n" MAP,
           "error: scroll must be a number from 0 to 5000, not '30 # quick'; a comment starts with ';'");
    expect("[level]\nformat = 1 # the first\n" MAP,
           "error: '1 # the first' is not a format; write format = 1; a comment starts with ';'");
    expect("[enemy e]\nlike = alien # slow\n" MAP,
           "error: there is no enemy named 'alien # slow'; a comment starts with ';'");
    expect("[level]\nname = Cave # mine\n" MAP, "2:8: warning: what follows '#' here is part of the name");
    expect("[level]\nscroll: 30\n" MAP, "2:1: error: this line sets no key: write '=' in place of ':'");
    expect("[level]\nscroll = 3\nscroll = 4\n" MAP, "3:1: warning: 'scroll' is also set on line 2");
    expect("[level]\nmode = pnog\n" MAP,
           "error: mode must be shooter or pong, not 'pnog'; did you mean 'pong'?");
    expect("[level]\ntheme = cavrn\n" MAP, "2:9: error: there are no pictures in themes/cavrn");
    expect("[level]\nformat = 2\nwho = knows\n[future]\n",
           "2:10: error: this file has format 2, which needs a newer Deltawing");
    expect("[levle]\nname = x\n" MAP, "1:2: error: there is no section [levle]; did you mean 'level'?");
    expect("[level\n" MAP, "1:7: error: this heading lacks its closing ']'");
    expect("name = x\n" MAP, "1:1: error: 'name' is not in any section");
}

TEST(mistakes_about_the_guard_are_named_with_their_mend) {
    expect("[ship deltawing]\nlike = deltawing\nguard = wing-gaurd\n" MAP,
           "3:9: error: there is no paddle named 'wing-gaurd'; did you mean 'wing-guard'?");
    expect("[shot s]\nlike = orb\nball = orb\n" MAP,
           "3:8: error: there is no ball named 'orb', only [shot orb]");
    expect("[enemy e]\nlike = alien\nskill = 70\n" MAP,
           "3:1: warning: skill does nothing without 'paddle = NAME'");
    expect("[enemy e]\nlike = alien\ngun_damage = 200\n" MAP,
           "3:14: error: gun_damage must be a number from 0 to 100");
    expect("[ship deltawing]\nlike = deltawing\nguard = none\n[legend]\ng = goldback\n[map]\nS..g\n",
           "7:4: warning: only a ball can hurt this enemy, and the ship has no guard");
}

TEST(mistakes_in_definitions_are_named_with_their_mend) {
    expect("[legend]\nM = sauser\n" MAP, "2:5: error: there is no enemy, pickup, bumper, wave, cue or field "
                                         "named 'sauser'; did you mean 'saucer'?");
    expect("[legend]\nM = rokc\n" MAP, "error: nothing is named 'rokc'; did you mean 'rock'?");
    expect("[legend]\nMM = mine\n" MAP, "2:1: error: a legend's line is one character");
    expect("[enemy e]\nsprite = alein.png\n" MAP, "2:10: error: there is no picture 'alein.png'");
    expect("[enemy e]\nlike = alien\nhit_sound = bang\n" MAP, "error: there is no sound 'bang'");
    expect("[enemy e]\nlike = alien\nweapon = orb\n" MAP,
           "3:10: error: there is no weapon named 'orb', only [shot orb]");
    expect("[enemy e]\nlike = alien\nframes = 7\n" MAP, "3:10: error: the sprite is 64 pixels wide");
    expect("[enemy e]\nlike = alien\nhitbox = circle 0 0 -1\n" MAP, "3:21: error:");
    expect("[enemy a]\nlike = b\n[enemy b]\nlike = a\n" MAP, "error: 'like' goes round in a circle");
    expect("[enemy e]\nlike = alien\nparts = e 1 1\n" MAP, "error: 'e' has parts of its own");
    expect("[ship deltawing]\nspeed = 200\n" MAP, "error: this ship has no sprite; to change only some lines "
                                                  "of the earlier one, add 'like = deltawing'");
    expect("[path p]\npoints = 1 2, 3\n" MAP, "2:16: error: a number of pixels");
    expect("[path p]\npoints = 0 0\n" MAP, "error: this path goes nowhere");
    expect("[wave w]\ncount = 3\n" MAP, "1:2: warning: nothing sets this wave off");
    expect("[field f]\npicture = ui/logo.png\n" MAP, "error: a field's picture needs a palette");
}

TEST(a_key_that_cannot_have_an_effect_gets_a_warning) {
    expect("[enemy e]\nlike = alien\nhover_x = 9\n" MAP,
           "3:1: warning: hover_x does nothing without 'move = hover'");
    expect("[weapon w]\nshot = orb\nspin = 9\n" MAP,
           "3:1: warning: spin does nothing without 'pattern = spiral'");
    expect("[wave]\ncolumn = 5\nrow = 50\n" MAP, "3:7: warning: this wave is left out: it is below the map");
    expect("[weapon w]\nshot = orb\npierce = 2\n" MAP, "this line does nothing; it is a key of [shot]");
    expect("[level]\nballs = 2\n" MAP,
           "warning: [level] has no key 'balls', so this line does nothing; it is a key of [pong] and [cue]");
    expect("[field f]\nhurts = 1-9\n" MAP, "2:1: warning: hurts does nothing without 'picture = NAME'");
    expect("[field f]\npicture = veil-pool.png\neffect = slow\n" MAP,
           "2:11: warning: no colour of this picture does anything");
    expect("[cue]\ncolumn = 5\nballs = 2\n" MAP,
           "warning: after_points, balls, skill, rest and rebuild do nothing here");
    expect("[weapon w]\nlaunches = alien\n[ship s]\nlike = deltawing\nweapon = w\n" MAP,
           "5:10: warning: this weapon has no shot");
}

#define BOSS "[enemy e]\nlike = alien\nboss = yes\nhealth = 20\nbecomes = f\n"

TEST(phases_that_cannot_be_meant_get_a_warning) {
    expect(BOSS "[enemy f]\nlike = alien\n" MAP, "5:11: warning: 'f' is not a boss");
    expect(BOSS "[enemy f]\nlike = e\nhealth = 99\n" MAP, "5:11: warning: the health of 'f' is not used");
    expect("[enemy open]\nlike = mine\nthen = shut\n[enemy shut]\nlike = open\narmoured = yes\n" MAP,
           "warning: this stays armoured for ever");
}

TEST(a_row_that_was_typed_into_and_grew_gets_a_warning) {
    expect("[map]\n##\nS.\n..\n..##\n..\n..\n..\n..\n..\n..\n..\n..\n..\n..\n..\n..\n[map]\n##\n",
           "5:3: warning: this row is 4 long and most are 2");
}

static char wall_at_paddle(int column, int row, const void *context) {
    (void)context;
    return column == 3 && row == 15 ? '#' : '.';
}

TEST(a_court_needs_room_for_its_paddles) {
    Arena arena = {0};
    expect(
        arena_format(&arena, "[level]\nmode = pong\n%s", map_painted(&arena, 60, 32, wall_at_paddle, NULL)),
        "error: the player's paddle has no room");
    arena_free(&arena);
}

TEST(one_run_reports_every_problem_in_the_order_of_the_lines) {
    Content *content =
        content_of("[map]\nS.?\n..S\n[level]\nscroll = x\nnmae = y\n[enemy e]\nlike = ailen\n");
    assert_int_equal(content->diagnostics.count, 5);
    static const int lines[] = {2, 3, 5, 6, 8};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(content->diagnostics.items[i].line, lines[i]);
    content_free(content);
}

static char one_character(int column, int row, const void *character) {
    if (column + row == 0) return 'S';
    return *(const char *)character;
}

TEST(a_level_past_a_limit_is_refused_and_one_at_it_is_not) {
    Arena arena = {0};
    expect(map_painted(&arena, COLUMN_LIMIT + 1, 1, one_character, "."),
           "error: the map is wider than the limit of 65536 columns");
    expect(map_painted(&arena, COLUMN_LIMIT, 33, one_character, "."),
           "error: 65536 columns by 33 rows is more than the limit");
    expect(map_painted(&arena, 4000, 30, one_character, "A"),
           "error: a level may place at most 100000 things");
    expect(arena_format(&arena, "[level]\nname = %02000d\n" MAP, 0),
           "error: this value is longer than the limit");
    Content *widest = content_of(map_painted(&arena, COLUMN_LIMIT, 2, one_character, "."));
    assert_string_equal(content_messages(widest), "");
    content_free(widest);
    Content *binary = content_of_bytes("\x89PNG\0\0\0", 7);
    assert_contains(content_messages(binary), "error: this is not a text file");
    content_free(binary);
    arena_free(&arena);
}

TEST(a_file_full_of_errors_gives_a_bounded_list) {
    Arena arena = {0};
    Content *content = content_of(map_painted(&arena, 60, 5000, one_character, "?"));
    assert_between(content->diagnostics.count, DIAGNOSTICS_LIMIT, DIAGNOSTICS_LIMIT + 2);
    content_free(content);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_a_map_are_named_with_their_mend),
        cmocka_unit_test(mistakes_in_keys_and_headings_are_named_with_their_mend),
        cmocka_unit_test(mistakes_about_the_guard_are_named_with_their_mend),
        cmocka_unit_test(mistakes_in_definitions_are_named_with_their_mend),
        cmocka_unit_test(a_key_that_cannot_have_an_effect_gets_a_warning),
        cmocka_unit_test(phases_that_cannot_be_meant_get_a_warning),
        cmocka_unit_test(a_row_that_was_typed_into_and_grew_gets_a_warning),
        cmocka_unit_test(a_court_needs_room_for_its_paddles),
        cmocka_unit_test(one_run_reports_every_problem_in_the_order_of_the_lines),
        cmocka_unit_test(a_level_past_a_limit_is_refused_and_one_at_it_is_not),
        cmocka_unit_test(a_file_full_of_errors_gives_a_bounded_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

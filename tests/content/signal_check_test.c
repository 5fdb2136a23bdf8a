#include "support/game.h"

#define START AT('S', 7, 15)
#define SWITCH                                                                                               \
    "[legend]\nW = switch\n[enemy switch]\nlike = wall-switch\nsends = unlocked\n" /* five lines             \
                                                                                    */
#define DOOR "[legend]\nD = gate\n[field gate]\neffect = door\n"

static void expect(Content *content, const char *message) {
    assert_contains(content_messages(content), message);
    content_free(content);
}

TEST(a_misspelt_signal_is_reported_at_both_ends_with_the_other) {
#define MISSPELT CONTENT_ON(SWITCH "[cue]\nafter = unlockd\n", 60, 32, START, AT('W', 30, 4))
    expect(MISSPELT, "7:9: warning: nothing in this level sends 'unlockd', so this waits for ever; did you "
                     "mean 'unlocked'?");
    expect(MISSPELT, "5:9: warning: nothing in this level waits for 'unlocked', so sending it does nothing; "
                     "did you mean 'unlockd'?");
    expect(CONTENT_ON("[cue]\nafter = last_brick\n", 60, 32, START), "did you mean 'last-brick'?");
}

TEST(a_sender_must_take_part_in_the_level_and_be_many_enough) {
    expect(CONTENT_ON(SWITCH "[cue]\nafter = unlocked\n", 60, 32, START),
           "nothing in this level sends 'unlocked'");
    expect(CONTENT_ON(SWITCH "[cue]\nafter = unlocked 3\n", 60, 32, START, {'W', 30, 4, 2, 1}),
           "3 times, and it can be sent only 2");
    expect(CONTENT_ON("[cue]\nafter = a\nsends = b\n[cue]\nafter = b\nsends = a\n", 60, 32, START),
           "2:9: warning: 'a' can never come");
}

TEST(phases_that_go_round_in_a_circle_hide_nothing) {
    expect(CONTENT_ON(SWITCH "[legend]\nX = capsule\n[cue]\nafter = unlocked 2\n", 60, 32, START,
                      AT('W', 30, 4), AT('X', 30, 9)),
           "it can be sent only 1");
}

TEST(one_that_is_dropped_launched_or_a_later_phase_takes_part) {
    static const char *const ways[] = {"drops = switch", "becomes = switch", "parts = switch",
                                       "weapon = w\n[weapon w]\nlaunches = switch"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 SWITCH "[cue]\nafter = unlocked 5\n[wave]\ncolumn = 0\n[enemy alien]\nlike = alien\n%s\n",
                 ways[i]);
        Content *content = CONTENT_ON(text, 60, 32, START);
        assert_string_equal(content_messages(content), "");
        content_free(content);
    }
}

TEST(a_door_that_can_never_open_says_why) {
    expect(CONTENT_ON(DOOR, 60, 32, START, AT('D', 30, 4)),
           "4:10: warning: the door 'gate' can never open: no cue in this level has 'open = gate'");
    expect(CONTENT_ON(DOOR "[cue]\nafter = x\nopen = gate\n", 60, 32, START, AT('D', 30, 4)),
           "the cue that opens it waits for ever");
    expect(CONTENT_ON(DOOR SWITCH "[cue]\nafter = unlocked\nopen = gate\n", 200, 32, START, AT('D', 30, 4),
                      AT('W', 120, 4)),
           "it has left the view before");
    expect(CONTENT_ON(DOOR "[cue]\ncolumn = 0\nopen = gate\n", 60, 32, START),
           "7:8: warning: the door 'gate' is nowhere in the map");
    expect(CONTENT_ON(DOOR "[cue]\ncolumn = 0\nopen = gaet\n", 60, 32, START),
           "error: there is no field named 'gaet'; did you mean 'gate'?");
    expect(CONTENT_ON("[field tar]\n[cue]\ncolumn = 0\nclose = tar\n", 60, 32, START),
           "4:9: error: 'tar' is not a door");
}

TEST(a_stop_that_waits_for_what_is_beyond_it_is_reported) {
    expect(CONTENT_ON(SWITCH "[cue]\ncolumn = 70\nscroll = 0\nuntil = unlocked\n", 200, 32, START,
                      AT('W', 90, 4)),
           "9:9: warning: the view stops here for ever: nothing that sends 'unlocked' is in view");
    expect(CONTENT_ON(SWITCH "[cue]\ncolumn = 170\nscroll = 0\nuntil = unlocked\n", 200, 32, START,
                      AT('W', 90, 4)),
           "if the player has missed what sends 'unlocked'");
#define TOWER                                                                                                \
    "[cue]\ncolumn = 70\nscroll = 0\nuntil = s\n[cue]\ncolumn = 70\nscroll = 40\nheading = "                 \
    "-90\n[wave]\nsends = s\n"
    expect(CONTENT_ON(TOWER "column = 70\n", 100, 96, AT('S', 7, 80)), "the view stops here for ever");
    expect(CONTENT_ON(TOWER "column = 5\n", 100, 96, AT('S', 7, 80)),
           "11:10: warning: this wave, at row 16, never comes into view");
}

TEST(cues_that_set_one_another_off_with_no_pause_are_an_error) {
#define RING "[cue]\ncolumn = 0\nsends = a\n[cue]\nevery = a\nsends = b\n[cue]\nevery = b\nsends = a\n"
    expect(CONTENT_ON(RING, 60, 32, START), "6:9: error: 'b' leads straight back to 'a'");
    Content *paused = CONTENT_ON(RING "delay = 1\n", 60, 32, START);
    assert_string_equal(content_messages(paused), "");
    content_free(paused);
}

TEST(bad_values_of_the_new_keys_name_their_cause) {
    static const char *const cases[][2] = {
        {"[cue]\nafter = 3", "2:9: error: after must be a signal's name and perhaps a count, such as 'switch "
                             "3', not '3'; for a time, a wave or cue has 'delay'"},
        {"[cue]\nuntil = door open", "until must be seconds, or a signal's name"},
        {"[cue]\nuntil = a 0", "not 'a 0'"},
        {"[cue]\nevery = 0", "every must be a number from 0.05 to 3600"},
        {"[cue]\nsends = two words", "one word that begins with a letter"},
        {"[cue]\nspeaker = pilot.png", "did you mean 'talk/pilot'?"},
        {"[cue]\nopen = D", "give its name, and not its character"},
        {"[pong]\nlives = 3", "how many is the 'lives' of the level's [ship]"},
        {"[cue]\nbackdrop = blet", "did you mean 'belt'?"},
        {"[cue]\ncolumn = 0\nheading = 90", "heading does nothing without 'scroll = SPEED'"},
        {"[cue]\ncolumn = 0\nscroll = 9\nheading = -90", "the view is at the map's edge already"},
        {"[cue]\ncolumn = 0\nscroll = 0\n[level]\nscroll = 0",
         "cannot move the view of a court, or of a level with 'scroll = 0'"},
        {"[enemy e]\nlike = mine\nparts = mine * 0",
         "3:16: error: a whole number from 1 to 32 is wanted after '*'"},
        {"[enemy e]\nlike = mine\nparts = mine * 20, mine * 20", "at most 32 items"},
        {"[enemy e]\nlike = warden\nscale = 16\nsprite = ui/ending.png", "the limit is 4096 a side"},
        {"[shot s]\nlike = orb\nthen = orb\nthen_after = a 2", "a shot cannot count signals"},
        {"[shot s]\nlike = orb\nthen = s\nthen_after = 0", "from 0.05 to 3600"},
        {"[level]\nmode = pong\n[pong]\nopponent = none",
         "won when its bricks and enemies are gone, and this one has none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect(CONTENT_ON(cases[i][0], 60, 32, START), cases[i][1]);
}

TEST(scale_stretches_the_sprite_its_mask_and_its_shapes_once) {
    Content *content =
        CONTENT_ON("[enemy a]\nlike = alien\nscale = 2\n[enemy b]\nlike = a\nhitbox = mask\n", 60, 32, START);
    const Level *level = &content->level;
    const Kind *alien = &level->kinds[level_find(level, ROLE_BIT(ROLE_ENEMY), "alien")];
    const Kind *a = &level->kinds[level_find(level, ROLE_BIT(ROLE_ENEMY), "a")];
    const Kind *b = a + 1;
    assert_true(a->look.size.x == 2 * alien->look.size.x && a->look.frames == alien->look.frames);
    assert_true(a->hitbox.shapes.parts[0].circle.radius == 16 &&
                alien->hitbox.shapes.parts[0].circle.radius == 8);
    assert_true(b->look.size.y == a->look.size.y && b->hitbox.masks[0].width == a->look.size.x);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misspelt_signal_is_reported_at_both_ends_with_the_other),
        cmocka_unit_test(a_sender_must_take_part_in_the_level_and_be_many_enough),
        cmocka_unit_test(phases_that_go_round_in_a_circle_hide_nothing),
        cmocka_unit_test(one_that_is_dropped_launched_or_a_later_phase_takes_part),
        cmocka_unit_test(a_door_that_can_never_open_says_why),
        cmocka_unit_test(a_stop_that_waits_for_what_is_beyond_it_is_reported),
        cmocka_unit_test(cues_that_set_one_another_off_with_no_pause_are_an_error),
        cmocka_unit_test(bad_values_of_the_new_keys_name_their_cause),
        cmocka_unit_test(scale_stretches_the_sprite_its_mask_and_its_shapes_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

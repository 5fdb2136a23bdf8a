/* Levels that load, and would be wrong or missing something in play: `check` warns, and still passes them. */
#include "base/scalar.h"
#include "files/image.h"
#include "support/game.h"
#include "support/process.h"

#define SKY "[map]\n.\n.\n.....S\n"

/* With NULL, that it has nothing to say. */
static void expect(Scratch *scratch, const char *path, const char *warning) {
    Result result = scratch_run(scratch, "$GAME check '%s'", path);
    assert_int_equal(result.status, 0);
    if (warning)
        assert_contains(result.err, warning);
    else
        assert_string_equal(result.err, "");
}

static void expect_of(Scratch *scratch, const char *text, const char *warning) {
    expect(scratch, scratch_write(scratch, "a.level", text), warning);
}

TEST(a_trap_at_a_checkpoint_or_a_court_that_cannot_be_won) {
    static const char *const cases[][2] = {
        {"beacon-in-dead-end",
         "30:71: warning: a ship that starts again at checkpoint 1, in column 70, cannot reach column 99"},
        {"beacon-in-rock", "31:71: warning: this checkpoint is in rock"},
        {"serve-walled-in", "warning: no point can be won"},
        {"goal-walled-off", "warning: no point can be won"}};
    Scratch scratch = scratch_open();
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect(&scratch,
               arena_format(&scratch.arena, "%s/tests/content/faults/%s.level", PROJECT_FOLDER, cases[i][0]),
               cases[i][1]);
    expect(&scratch, PROJECT_FOLDER "/tests/content/faults/field-in-court.level", NULL);
    scratch_close(&scratch);
}

/* The wall's character, and then that of its rows 8 and 9. */
static char paint_wall(int column, int row, const void *characters) {
    if (column != 45) return '.';
    return ((const char *)characters)[row == 8 || row == 9];
}

TEST(a_wall_across_a_court_needs_a_gap_or_a_part_that_breaks) {
    static const char *const walls[][2] = {
        {"##", "no point can be won"}, {"oo", "no point can be won"}, {"#.", NULL}, {"#%", NULL}};
    Scratch scratch = scratch_open();
    for (int i = 0; i < COUNT_OF(walls); i++)
        expect_of(&scratch,
                  arena_format(&scratch.arena, "[level]\nmode = pong\n[legend]\no = bumper\n%s",
                               map_painted(&scratch.arena, 60, 32, paint_wall, walls[i][0])),
                  walls[i][1]);
    scratch_close(&scratch);
}

TEST(a_huge_ship_a_crawler_in_the_air_or_letters_that_no_font_has) {
    Scratch scratch = scratch_open();
    uint8_t *white = memset(ARENA_NEW(&scratch.arena, uint8_t, 4 << 20), 255, 4 << 20);
    assert_null(
        image_save(&scratch.arena, &(Image){1024, 1024, .rgba = white}, scratch_path(&scratch, "big.png")));
    expect_of(&scratch, SKY "[ship deltawing]\nlike = deltawing\nsprite = big\n",
              "7:10: warning: this ship is 1024 by 1024");
    expect_of(&scratch, SKY "[enemy e]\nlike = alien\nmove = crawl\n",
              "7:8: warning: only an enemy with 'mounted = yes'");
    expect_of(&scratch, "[legend]\nw = crawler\n[map]\n.\n.....S..w\n",
              "5:9: warning: this has no floor or ceiling");
    /* Linear B, since a machine may well have a font for Japanese. */
    expect_of(&scratch, SKY "[cue]\ncolumn = 0\nhint = Go 𐀀\n",
              "7:8: warning: neither the game's font nor any");
    expect_of(&scratch, SKY "[cue]\ncolumn = 0\nhint = Déjà vu ←\n", NULL);
    scratch_write(&scratch, "mod.ini", "[mod]\nlevel = a\nending = 𐀀\n");
    expect(&scratch, ".", "mod.ini:3:10: warning: neither the game's font");
    scratch_close(&scratch);
}

/* A second of silence in mono, with this format tag and this many bits to a sample. */
static void write_wav(Scratch *scratch, const char *name, uint8_t tag, uint8_t bits) {
    enum { SIZE = 44 + 0x2000 * 8 };
    uint8_t *wav = ARENA_NEW(&scratch->arena, uint8_t, SIZE);
    memcpy(wav, "RIFF\x24\0\1\0WAVEfmt \x10\0\0\0?\0\1\0\0\x20\0\0\0\0\1\0?\0?\0data\0\0\1", 44);
    wav[20] = tag;
    wav[32] = bits / 8;
    wav[34] = bits;
    assert_null(disk_create(scratch_path(scratch, name), (Bytes){wav, SIZE}));
}

TEST(a_sound_that_the_mixer_cannot_play_as_it_is_used) {
    enum { PCM = 1, FLOAT = 3, GSM = 0x31 };
    if (!HAS_SOUND) skip();
    Scratch scratch = scratch_open();
    write_wav(&scratch, "plain.wav", PCM, 16);
    write_wav(&scratch, "double.wav", FLOAT, 64);
    write_wav(&scratch, "phone.wav", GSM, 8);
    expect_of(&scratch, "[level]\nmusic = plain\n" SKY "[enemy e]\nlike = alien\nhit_sound = plain\n", NULL);
    expect_of(&scratch, "[level]\nmusic = double\n" SKY "[enemy e]\nlike = alien\nhit_sound = double\n",
              "double.wav will be silent, since the mixer cannot play it as an effect");
    expect_of(&scratch, "[level]\nmusic = phone\n" SKY,
              "phone.wav will be silent, since the mixer cannot play it as music");
    scratch_write(&scratch, "mod.ini", "[mod]\nlevel = belt\nlevel = a\nending_music = phone\n");
    expect(&scratch, ".", "mod.ini:4:16: warning: phone.wav will be silent");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_at_a_checkpoint_or_a_court_that_cannot_be_won),
        cmocka_unit_test(a_wall_across_a_court_needs_a_gap_or_a_part_that_breaks),
        cmocka_unit_test(a_huge_ship_a_crawler_in_the_air_or_letters_that_no_font_has),
        cmocka_unit_test(a_sound_that_the_mixer_cannot_play_as_it_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a mod can change of the picture round its own sprites. */
#include "files/image.h"
#include "support/process.h"
#include "support/test.h"
#include "view/canvas.h"

#define LEVEL                                                                                                \
    "[level]\nscroll = 0\n[legend]\nM = target\n[enemy target]\nlike = mine\nsway = 0\nhealth = 999\n"
#define ODD ((Colour){1, 255, 3, 255})

static void save_odd_picture(Scratch *scratch, const char *name, int width, int height) {
    Colour *pixels = ARENA_NEW(&scratch->arena, Colour, width * height);
    for (int i = 0; i < width * height; i++)
        pixels[i] = ODD;
    assert_null(image_save(&scratch->arena, &(Image){width, height, .rgba = (const uint8_t *)pixels},
                           scratch_write(scratch, name, "")));
}

/* How many pixels of that colour there are in these rows, a second into this level. */
static int odd_pixels(Scratch *scratch, const char *level, int top, int bottom) {
    scratch_write(scratch, "a.level", level);
    scratch_write(scratch, "keys", "0 +fire\n");
    assert_int_equal(
        scratch_run(scratch, "$GAME shot a.level --input keys --seconds 1 --scale 1 -o a.png").status, 0);
    Bytes bytes;
    Image image;
    assert_null(disk_read(&scratch->arena, scratch_path(scratch, "a.png"), &bytes));
    assert_null(image_decode(&scratch->arena, bytes, SIZE_MAX, &image));
    int count = 0;
    for (int i = top * image.width; i < bottom * image.width; i++)
        count += memcmp(&image.rgba[(size_t)i * 4], &ODD, 3) == 0;
    return count;
}

TEST(the_huds_icons_and_the_sparks_colours_are_a_mods_to_replace) {
    static const char level[] = LEVEL "[map]\n.\n.\n.\n.\n.\n.....S.........M\n";
    Scratch scratch = scratch_open();
    assert_int_equal(odd_pixels(&scratch, level, 0, SCREEN_HEIGHT), 0);
    save_odd_picture(&scratch, "ui/icons.png", 90, 9);
    assert_true(odd_pixels(&scratch, level, VIEW_HEIGHT, SCREEN_HEIGHT) > 5 * 81);
    assert_int_equal(odd_pixels(&scratch, level, 0, VIEW_HEIGHT), 0);
    save_odd_picture(&scratch, "effects/spark-colours.png", 9, 1);
    assert_true(odd_pixels(&scratch, level, 0, VIEW_HEIGHT) > 0);
    scratch_close(&scratch);
}

TEST(a_speaker_is_shown_small_and_on_the_bottom_edge) {
#define TALK LEVEL "[cue]\ncolumn = 0\nhint = Hello\nspeaker = face.png\n[map]\n"
    Scratch scratch = scratch_open();
    save_odd_picture(&scratch, "face.png", 64, 64);
    assert_int_equal(odd_pixels(&scratch, TALK "..S\n", VIEW_HEIGHT - 34, VIEW_HEIGHT), 32 * 32);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_huds_icons_and_the_sparks_colours_are_a_mods_to_replace),
        cmocka_unit_test(a_speaker_is_shown_small_and_on_the_bottom_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

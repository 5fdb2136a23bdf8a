/* PngSuite is not ours to ship. It is looked for in the folder that DELTAWING_PNG_SUITE names, or else in
 * ../shared/png, and ImageMagick says what its pixels are. */
#include "files/image.h"
#include "files/path.h"
#include "support/process.h"
#include "support/test.h"

static const char *folder(void) {
    const char *chosen = getenv("DELTAWING_PNG_SUITE");
    return chosen ? chosen : PROJECT_FOLDER "/../shared/png";
}

static Image decoded(Arena *arena, const char *path) {
    Bytes bytes;
    Image image;
    assert_null(disk_read(arena, path, &bytes));
    assert_null(image_decode(arena, bytes, SIZE_MAX, &image));
    return image;
}

/* From 16 bits to 8, ImageMagick 6 rounds down and libpng to the nearest. */
TEST(each_has_the_pixels_that_imagemagick_finds) {
    Scratch scratch = scratch_open();
    DiskList list = disk_list(&scratch.arena, folder(), ".png");
    assert_true(list.count >= 60);
    for (int i = 0; i < list.count; i++) {
        const char *path = path_join(&scratch.arena, folder(), list.names[i]);
        assert_int_equal(
            scratch_run(&scratch, "convert '%s' -set colorspace sRGB -depth 8 -strip PNG32:right.png", path)
                .status,
            0);
        Image ours = decoded(&scratch.arena, path);
        Image right = decoded(&scratch.arena, scratch_path(&scratch, "right.png"));
        assert_true(ours.width == right.width && ours.height == right.height);
        int allowed = strstr(list.names[i], "16.") != NULL;
        for (int at = 0; at < 4 * ours.width * ours.height; at++)
            if ((at % 4 == 3 || right.rgba[at | 3] > 0) && abs(ours.rgba[at] - right.rgba[at]) > allowed)
                fail_msg("%s differs in pixel %d", list.names[i], at / 4);
    }
    scratch_close(&scratch);
}

int main(void) {
    if (disk_stamp(folder()).kind != DISK_FOLDER || system("command -v convert >/dev/null") != 0)
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_the_pixels_that_imagemagick_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* PNG files of every kind give the right pixels. */
#include "files/image.h"
#include "support/process.h"
#include "support/test.h"

#include <png.h>

/* Three pixels: the clear colour, one that differs from it in the lowest bit alone, and white. */
static void write_with_clear_colour(const char *path, int type, int depth) {
    int channels = type == PNG_COLOR_TYPE_GRAY ? 1 : 3;
    int top = (1 << depth) - 1;
    int clear = depth == 1 ? 0 : top / 3;
    const int values[] = {clear, clear ^ 1, top};
    uint8_t row[18];
    uint8_t *end = row;
    for (int i = 0; i < 3 * channels; i++) {
        if (depth == 16) *end++ = (uint8_t)(values[i / channels] >> 8);
        *end++ = (uint8_t)values[i / channels];
    }
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 3, 1, depth, type, PNG_INTERLACE_NONE, 0, 0);
    png_set_tRNS(png, info, NULL, 1, &(png_color_16){0, clear, clear, clear, clear});
    png_set_gAMA(png, info, 1); /* which is not to be applied */
    png_write_info(png, info);
    png_set_packing(png);
    png_write_row(png, row);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

TEST(grey_and_deep_pictures_keep_their_colours_and_only_their_clear_one_is_clear) {
    static const int kinds[][2] = {{PNG_COLOR_TYPE_GRAY, 1},  {PNG_COLOR_TYPE_GRAY, 2},
                                   {PNG_COLOR_TYPE_GRAY, 4},  {PNG_COLOR_TYPE_GRAY, 8},
                                   {PNG_COLOR_TYPE_GRAY, 16}, {PNG_COLOR_TYPE_RGB, 8},
                                   {PNG_COLOR_TYPE_RGB, 16}};
    Scratch scratch = scratch_open();
    const char *path = scratch_path(&scratch, "p.png");
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        int depth = kinds[i][1];
        write_with_clear_colour(path, kinds[i][0], depth);
        Bytes bytes;
        Image image;
        assert_null(disk_read(&scratch.arena, path, &bytes));
        assert_null(image_decode(&scratch.arena, bytes, SIZE_MAX, &image));
        int grey = depth == 1 ? 255 : depth == 16 ? 85 : 85 - 255 / ((1 << depth) - 1);
        assert_int_equal(image.rgba[3], 0);
        assert_memory_equal(image.rgba + 4, ((uint8_t[]){grey, grey, grey, 255, 255, 255, 255, 255}), 8);
    }
    scratch_close(&scratch);
}

TEST(a_picture_that_cannot_be_written_leaves_the_old_one_whole) {
    Scratch scratch = scratch_open();
    Result result = scratch_run(
        &scratch, "$GAME shot pong -o p.png && cp p.png before.png && "
                  "(trap '' XFSZ; ulimit -f 8; $GAME shot belt -o p.png); cmp p.png before.png && ls");
    assert_contains(result.err, "p.png: error: cannot write");
    assert_string_equal(result.out, "before.png\np.png\n");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grey_and_deep_pictures_keep_their_colours_and_only_their_clear_one_is_clear),
        cmocka_unit_test(a_picture_that_cannot_be_written_leaves_the_old_one_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "files/png_file.h"

#include <png.h>

typedef struct {
    Arena *arena;
    Bytes unread;
    const char *problem;
} Reader;

static void give_bytes(png_structp png, png_bytep out, size_t size) {
    Bytes *unread = &((Reader *)png_get_io_ptr(png))->unread;
    if (size > unread->size) png_error(png, "it ends too soon");
    memcpy(out, unread->data, size);
    *unread = (Bytes){unread->data + size, unread->size - size};
}

static void give_up(png_structp png, png_const_charp cause) {
    Reader *reader = png_get_error_ptr(png);
    reader->problem = arena_format(reader->arena, "%s", cause);
    png_longjmp(png, 1);
}

/* Its warnings are of what it has passed over, such as a colour profile. */
static void keep_quiet(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static uint8_t *read_rows(Arena *arena, png_structp png, png_infop info) {
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t height = png_get_image_height(png, info);
    size_t row_bytes = png_get_rowbytes(png, info);
    uint8_t *rows = arena_alloc(arena, height, row_bytes);
    for (size_t row = 0; row < height * (size_t)passes; row++)
        png_read_row(png, rows + row % height * row_bytes, NULL);
    return rows;
}

static void read_indexed(Arena *arena, png_structp png, png_infop info, Image *image) {
    png_set_packing(png);
    image->indices = read_rows(arena, png, info);

    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    uint8_t palette[PNG_MAX_PALETTE_LENGTH][4];
    for (int i = 0; i < PNG_MAX_PALETTE_LENGTH; i++) {
        png_color colour = i < colour_count ? colours[i] : (png_color){0};
        memcpy(palette[i],
               (uint8_t[]){colour.red, colour.green, colour.blue, i < alpha_count ? alphas[i] : 255}, 4);
    }

    size_t count = (size_t)png_get_image_width(png, info) * png_get_image_height(png, info);
    uint8_t *rgba = arena_alloc(arena, count, 4);
    for (size_t i = 0; i < count; i++)
        memcpy(&rgba[4 * i], palette[image->indices[i]], 4);
    image->rgba = rgba;
}

static void read_direct(Arena *arena, png_structp png, png_infop info, Image *image) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    image->rgba = read_rows(arena, png, info);
}

static void read_image(Reader *reader, png_structp png, png_infop info, bool with_pixels, Image *image) {
    if (setjmp(png_jmpbuf(png))) return;
    png_set_read_fn(png, reader, give_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX,
                        PNG_UINT_31_MAX); /* the caller's limits are lower, and say so */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* text, profiles and the like */
    if (!with_pixels) png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_read_info(png, info);
    if (with_pixels)
        (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE ? read_indexed : read_direct)(
            reader->arena, png, info, image);
}

static const char *read_file(Arena *arena, Bytes bytes, bool with_pixels, Image *image) {
    Reader reader = {arena, bytes, NULL};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, give_up, keep_quiet);
    png_infop info = png_create_info_struct(png);
    if (info) read_image(&reader, png, info, with_pixels, image);
    image->width = (int)png_get_image_width(png, info);
    image->height = (int)png_get_image_height(png, info);
    const char *problem = info ? reader.problem : "libpng cannot start";
    png_destroy_read_struct(&png, &info, NULL);
    return problem;
}

const char *png_file_measure(Arena *arena, Bytes bytes, Image *image) {
    const char *problem = read_file(arena, bytes, false, image);
    return image->width > 0 ? NULL : problem; /* damage further on is found when it is decoded */
}

const char *png_file_decode(Arena *arena, Bytes bytes, Image *image) {
    return read_file(arena, bytes, true, image);
}

const char *png_file_encode(Arena *arena, const Image *image, Bytes *bytes) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *data = ARENA_NEW(arena, uint8_t, size + 1);
    if (!png_image_write_to_memory(&png, data, &size, false, image->rgba, 0, NULL))
        return arena_format(arena, "%s", png.message);
    *bytes = (Bytes){data, size};
    return NULL;
}

#include "files/image.h"

#include "files/image_header.h"
#include "files/png_file.h"

#include <SDL_image.h>
#include <string.h>

static const char *damage(Arena *arena, const char *detail) {
    return detail ? arena_format(arena, "the picture is damaged or cut short (%s)", detail) : NULL;
}

static const char *measure(Arena *arena, Bytes bytes, ImageHeader *header) {
    *header = image_header(bytes);
    if (header->format) return NULL;
    if (!bytes_start_with(bytes, PNG_SIGNATURE))
        return "it is not a PNG picture, nor a JPEG, GIF or BMP; save it as PNG";
    Image png = {0};
    const char *problem = png_file_measure(arena, bytes, &png);
    *header = (ImageHeader){"PNG", (uint32_t)png.width, (uint32_t)png.height};
    return damage(arena, problem);
}

const char *image_postpone(Arena *arena, Bytes bytes, size_t room, Image *image) {
    ImageHeader header;
    const char *problem = measure(arena, bytes, &header);
    if (problem) return problem;
    if (header.width == 0 || header.height == 0) return "it has no pixels";
    if (header.width > IMAGE_SIDE_LIMIT || header.height > IMAGE_SIDE_LIMIT)
        return arena_format(arena, "it is %u by %u pixels, and the limit is %d a side", header.width,
                            header.height, IMAGE_SIDE_LIMIT);
    if ((size_t)header.width * header.height * 5 > room)
        return "it would take the level past its limit of 256 MB";
    *image = (Image){(int)header.width, (int)header.height, .postponed = bytes};
    return NULL;
}

static const char *decode_with_sdl(Arena *arena, Bytes bytes, Image *image) {
    SDL_Surface *decoded = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE);
    SDL_Surface *rgba = decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (!rgba) return SDL_GetError();
    size_t size = (size_t)image->width * (size_t)image->height * 4;
    bool is_as_claimed = rgba->w == image->width && rgba->h == image->height;
    if (is_as_claimed) image->rgba = memcpy(arena_alloc(arena, size, 1), rgba->pixels, size);
    SDL_FreeSurface(rgba);
    return is_as_claimed ? NULL : "it is not of the size that its header gives";
}

const char *image_finish(Arena *arena, Image *image) {
    Image decoded = {.width = image->width, .height = image->height};
    bool is_png = bytes_start_with(image->postponed, PNG_SIGNATURE);
    const char *problem = is_png ? png_file_decode(arena, image->postponed, &decoded) : NULL;
    if (!problem && (!is_png || image->has_old_pixels))
        problem = decode_with_sdl(arena, image->postponed, &decoded);
    if (!problem) *image = decoded;
    return damage(arena, problem);
}

const char *image_decode(Arena *arena, Bytes bytes, size_t room, Image *image) {
    const char *problem = image_postpone(arena, bytes, room, image);
    return problem ? problem : image_finish(arena, image);
}

bool image_ends_as_png(Bytes bytes) {
    return bytes.size >= 8 && bytes_have_at(bytes, bytes.size - 8, "IEND");
}

Image image_with_pixels(Arena *arena, Image image) {
    static const uint8_t magenta[] = {255, 0, 255, 255};
    if (image.rgba || !image_finish(arena, &image)) return image;
    size_t count = (size_t)image.width * (size_t)image.height;
    uint8_t *rgba = arena_alloc(arena, count, sizeof magenta);
    for (size_t i = 0; i < count; i++)
        memcpy(&rgba[i * sizeof magenta], magenta, sizeof magenta);
    return (Image){image.width, image.height, .rgba = rgba};
}

const char *image_save(Arena *arena, const Image *image, const char *path) {
    Bytes png;
    const char *problem = png_file_encode(arena, image, &png);
    if (problem) return problem;
    return (disk_stamp(path).kind == DISK_OTHER ? disk_pour : disk_replace)(path, png);
}

#include "files/image.h"

#include "files/image_header.h"

#include <SDL_image.h>
#include <errno.h>

enum { COLOUR_TYPE_OFFSET = 25, FIRST_CHUNK = 8, CHUNK_OVERHEAD = 12, INDEXED = 3 };

static const char *check_header(Arena *arena, ImageHeader header, size_t room) {
    if (!header.format) return "it is not a PNG picture, nor a JPEG, GIF or BMP; save it as PNG";
    uint32_t width = header.width;
    uint32_t height = header.height;
    if (width == 0 || height == 0) return "it has no pixels";
    if (width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT)
        return arena_format(arena, "it is %u by %u pixels, and the limit is %d a side", width, height,
                            IMAGE_SIDE_LIMIT);
    if ((size_t)width * height * 5 > room) return "it would take the level past its limit of 256 MB";
    return NULL;
}

static const uint8_t *copy_rows(Arena *arena, const SDL_Surface *surface) {
    size_t row_bytes = (size_t)surface->w * surface->format->BytesPerPixel;
    uint8_t *copy = arena_alloc(arena, (size_t)surface->h, row_bytes);
    for (size_t y = 0; y < (size_t)surface->h; y++)
        memcpy(copy + y * row_bytes, (const uint8_t *)surface->pixels + y * (size_t)surface->pitch,
               row_bytes);
    return copy;
}

static SDL_Surface *decode(Bytes bytes) {
    return IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE,
                            image_header(bytes).format);
}

/* SDL2_image gives up the indices of a palette that has soft transparency, so they are taken from a copy of
 * the file that lacks its tRNS chunk. */
static const uint8_t *decode_indices(Arena *arena, Bytes png) {
    if (strcmp(image_header(png).format, "PNG") != 0 || png.data[COLOUR_TYPE_OFFSET] != INDEXED) return NULL;
    Arena scratch = {0};
    uint8_t *opaque = memcpy(ARENA_NEW(&scratch, uint8_t, png.size), png.data, FIRST_CHUNK);
    size_t size = FIRST_CHUNK;
    for (size_t at = FIRST_CHUNK; at + CHUNK_OVERHEAD <= png.size;) {
        size_t length =
            SDL_min((size_t)big_endian_at(png, at, 4), png.size - at - CHUNK_OVERHEAD) + CHUNK_OVERHEAD;
        if (memcmp(png.data + at + 4, "tRNS", 4) != 0) {
            memcpy(opaque + size, png.data + at, length);
            size += length;
        }
        at += length;
    }
    SDL_Surface *surface = decode((Bytes){opaque, size});
    bool has_indices = surface && surface->format->format == SDL_PIXELFORMAT_INDEX8;
    const uint8_t *indices = has_indices ? copy_rows(arena, surface) : NULL;
    SDL_FreeSurface(surface);
    arena_free(&scratch);
    return indices;
}

const char *image_decode(Arena *arena, Bytes bytes, size_t room, Image *image) {
    ImageHeader header = image_header(bytes);
    const char *problem = check_header(arena, header, room);
    if (problem) return problem;

    SDL_Surface *decoded = decode(bytes);
    bool is_rgba = decoded && decoded->format->format == SDL_PIXELFORMAT_RGBA32 && !SDL_HasColorKey(decoded);
    SDL_Surface *rgba =
        !decoded || is_rgba ? decoded : SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0);
    if (rgba && (rgba->w != (int)header.width || rgba->h != (int)header.height))
        problem = "the picture is damaged: it is not of the size that its header gives";
    else if (rgba)
        *image = (Image){rgba->w, rgba->h, copy_rows(arena, rgba), .indices = decode_indices(arena, bytes)};
    else
        problem = arena_format(arena, "the picture is damaged or cut short (%s)", SDL_GetError());
    if (rgba != decoded) SDL_FreeSurface(rgba);
    SDL_FreeSurface(decoded);
    return problem;
}

const char *image_postpone(Arena *arena, Bytes bytes, size_t room, Image *image) {
    ImageHeader header = image_header(bytes);
    const char *problem = check_header(arena, header, room);
    if (!problem) *image = (Image){(int)header.width, (int)header.height, .postponed = bytes};
    return problem;
}

bool image_ends_as_png(Bytes bytes) {
    return bytes.size >= CHUNK_OVERHEAD && memcmp(bytes.data + bytes.size - 8, "IEND", 4) == 0;
}

Image image_with_pixels(Arena *arena, Image image) {
    static const uint8_t magenta[] = {255, 0, 255, 255};
    if (image.rgba || !image_decode(arena, image.postponed, SIZE_MAX, &image)) return image;
    size_t count = (size_t)image.width * (size_t)image.height;
    uint8_t *rgba = arena_alloc(arena, count, sizeof magenta);
    for (size_t i = 0; i < count; i++)
        memcpy(&rgba[i * sizeof magenta], magenta, sizeof magenta);
    return (Image){image.width, image.height, .rgba = rgba};
}

static SDL_Surface *surface_of(const Image *image) {
    return SDL_CreateRGBSurfaceWithFormatFrom((void *)image->rgba, image->width, image->height, 32,
                                              image->width * 4, SDL_PIXELFORMAT_RGBA32);
}

const char *image_encode(Arena *arena, const Image *image, Bytes *png) {
    int most_bytes = 5 * (image->width + 1) * image->height + 1024;
    uint8_t *data = ARENA_NEW(arena, uint8_t, most_bytes);
    SDL_Surface *surface = surface_of(image);
    SDL_RWops *memory = SDL_RWFromMem(data, most_bytes);
    bool is_saved = surface && memory && IMG_SavePNG_RW(surface, memory, SDL_FALSE) == 0;
    *png = (Bytes){data, is_saved ? (size_t)SDL_RWtell(memory) : 0};
    if (memory) SDL_RWclose(memory);
    SDL_FreeSurface(surface);
    return is_saved ? NULL : SDL_GetError();
}

const char *image_save(const Image *image, const char *path) {
    SDL_Surface *surface = surface_of(image);
    if (!surface) return SDL_GetError();
    /* SDL says only that it failed, and does not look at what closing the file says; errno knows more. */
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    errno = file ? 0 : errno;
    bool saved = file && IMG_SavePNG_RW(surface, file, SDL_FALSE) == 0 && errno != ENOSPC;
    if (file && SDL_RWclose(file) != 0) saved = false;
    const char *problem = saved ? NULL : errno ? strerror(errno) : SDL_GetError();
    SDL_FreeSurface(surface);
    return problem;
}

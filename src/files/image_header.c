#include "files/image_header.h"

enum { SHORTEST_PICTURE = 33 };

/* The size is in the first "start of frame" segment. */
static ImageHeader jpeg_header(Bytes bytes) {
    for (size_t at = 2; byte_at(bytes, at) == 0xff;) {
        uint32_t marker = byte_at(bytes, at + 1);
        if (marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (ImageHeader){"JPG", big_endian_at(bytes, at + 7, 2), big_endian_at(bytes, at + 5, 2)};
        if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xda)) break;
        at += marker == 0xff ? 1 : 2 + big_endian_at(bytes, at + 2, 2);
    }
    return (ImageHeader){0};
}

/* The first frame's size counts. It comes after the palette and any extensions. */
static ImageHeader gif_header(Bytes bytes) {
    uint32_t flags = byte_at(bytes, 10);
    size_t at = 13 + (flags & 0x80 ? 6U << (flags & 7) : 0);
    for (; byte_at(bytes, at) == '!'; at++)
        for (at += 2; byte_at(bytes, at) > 0;)
            at += 1 + byte_at(bytes, at);
    return byte_at(bytes, at) == ','
               ? (ImageHeader){"GIF", little_endian_at(bytes, at + 5, 2), little_endian_at(bytes, at + 7, 2)}
               : (ImageHeader){0};
}

/* A height below zero means that the rows run from the top. */
static ImageHeader bmp_header(Bytes bytes) {
    enum { OLDEST_HEADER = 12 };
    if (little_endian_at(bytes, 14, 4) == OLDEST_HEADER)
        return (ImageHeader){"BMP", little_endian_at(bytes, 18, 2), little_endian_at(bytes, 20, 2)};
    uint32_t height = little_endian_at(bytes, 22, 4);
    return (ImageHeader){"BMP", little_endian_at(bytes, 18, 4), height > INT32_MAX ? 0 - height : height};
}

ImageHeader image_header(Bytes bytes) {
    if (bytes.size < SHORTEST_PICTURE) return (ImageHeader){0};
    if (bytes_start_with(bytes, "\xff\xd8")) return jpeg_header(bytes);
    if (bytes_start_with(bytes, "GIF8")) return gif_header(bytes);
    return bytes_start_with(bytes, "BM") ? bmp_header(bytes) : (ImageHeader){0};
}

#include "files/sound_header.h"

static SoundHeader header_of(uint32_t rate, double frames) {
    return (SoundHeader){true, rate, rate > 0 ? frames / rate : 0};
}

/* The length comes from the file's size, since a recorder that was cut off leaves its claim wrong. */
static SoundHeader wav_header(Bytes bytes) {
    size_t at = 12;
    while (at < bytes.size && !bytes_have_at(bytes, at, "fmt ")) {
        /* Held to the file's size, or where a size_t has 32 bits it could wrap round and never end. */
        size_t length = little_endian_at(bytes, at + 4, 4);
        at += 8 + (length < bytes.size ? (length + 1) / 2 * 2 : bytes.size);
    }
    double frame_bits = (double)little_endian_at(bytes, at + 10, 2) * little_endian_at(bytes, at + 22, 2);
    return header_of(little_endian_at(bytes, at + 12, 4),
                     frame_bits > 0 ? 8 * (double)bytes.size / frame_bits : 0);
}

/* Each page says how many frames there are up to its end. */
static SoundHeader ogg_header(Bytes bytes) {
    enum { SEGMENT_COUNT_AT = 26, OPUS_RATE = 48000 };
    size_t packet = SEGMENT_COUNT_AT + 1 + byte_at(bytes, SEGMENT_COUNT_AT);
    uint32_t rate = bytes_have_at(bytes, packet, "\1vorbis")   ? little_endian_at(bytes, packet + 12, 4)
                    : bytes_have_at(bytes, packet, "OpusHead") ? OPUS_RATE
                                                               : 0;
    size_t page = bytes.size;
    while (!bytes_have_at(bytes, page, "OggS"))
        page--;
    uint32_t high = little_endian_at(bytes, page + 10, 4);
    return header_of(rate, high == UINT32_MAX ? 0 : high * 0x1p32 + little_endian_at(bytes, page + 6, 4));
}

static SoundHeader flac_header(Bytes bytes) {
    return header_of(big_endian_at(bytes, 18, 3) >> 4,
                     (byte_at(bytes, 21) & 15) * 0x1p32 + big_endian_at(bytes, 22, 4));
}

SoundHeader sound_header(Bytes bytes) {
    enum { SHORTEST_SOUND = 12 };
    if (bytes.size < SHORTEST_SOUND) return (SoundHeader){0};
    if (bytes_start_with(bytes, "OggS")) return ogg_header(bytes);
    if (bytes_start_with(bytes, "fLaC")) return flac_header(bytes);
    return bytes_have_at(bytes, 8, "WAVE") ? wav_header(bytes) : (SoundHeader){0};
}

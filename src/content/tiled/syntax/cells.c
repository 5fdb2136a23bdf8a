#include "content/tiled/syntax/cells.h"

#include "content/tiled/syntax/libraries.h"

#include <string.h>

static const char *past_spaces(const char *text) {
    while (*text && (unsigned char)*text <= ' ')
        text++;
    return text;
}

static int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : NONE;
}

bool base64_decode(Arena *arena, const char *text, Bytes *bytes) {
    uint8_t *data = ARENA_NEW(arena, uint8_t, strlen(text) / 4 * 3 + 3);
    *bytes = (Bytes){data, 0};
    uint32_t bits = 0;
    int bit_count = 0;
    for (text = past_spaces(text); *text && *text != '='; text = past_spaces(text + 1)) {
        int digit = base64_digit(*text);
        if (digit == NONE) return false;
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        data[bytes->size++] = (uint8_t)(bits >> bit_count);
    }
    return true;
}

static const char *decode_csv(Arena *arena, const char *text, uint32_t *gids, int count) {
    int found = 0;
    for (text = past_spaces(text); *text; found++) {
        const char *start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++)
            gid = gid * 10 + (uint64_t)(*text - '0');
        const char *after = past_spaces(text);
        if (text == start || gid > UINT32_MAX || (*after && *after != ','))
            return arena_format(arena, "its cell number %d is '%.*s', which is not a tile's number",
                                found + 1, (int)strcspn(arena_format(arena, "%.24s", start), ",\r\n"), start);
        if (found < count) gids[found] = (uint32_t)gid;
        text = past_spaces(after + (*after == ','));
    }
    return found == count
               ? NULL
               : arena_format(arena, "it has %d cells, and its width and height call for %d", found, count);
}

static const char *unpack(Bytes packed, const char *compression, uint8_t *out, size_t size) {
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        return unpack_zlib(packed, out, size);
    if (strcmp(compression, "zstd") == 0) return unpack_zstd(packed, out, size);
    if (packed.size != size) return packed.size > size ? UNPACKS_TO_MORE : UNPACKS_TO_LESS;
    memcpy(out, packed.data, size);
    return NULL;
}

static const char *decode_base64(const char *text, const char *compression, uint32_t *gids, int count) {
    Arena scratch = {0};
    Bytes packed;
    uint8_t *bytes = (uint8_t *)gids;
    const char *problem = base64_decode(&scratch, text, &packed)
                              ? unpack(packed, compression, bytes, (size_t)count * sizeof *gids)
                              : "its base64 has a character that base64 cannot have";
    arena_free(&scratch);
    for (int i = 0; !problem && i < count; i++, bytes += sizeof *gids)
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return problem;
}

const char *cells_decode(Arena *arena, const Node *data, const char *text, uint32_t *gids, int count) {
    const char *encoding = node_text(data, "encoding", "");
    const char *compression = node_text(data, "compression", "");
    if (!*encoding && !*past_spaces(text)) return NULL;
    if (!*encoding || strcmp(encoding, "csv") == 0) return decode_csv(arena, text, gids, count);
    if (strcmp(encoding, "base64") != 0)
        return arena_format(arena, "its encoding is '%.40s', not csv or base64", encoding);
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0 &&
        strcmp(compression, "zstd") != 0)
        return arena_format(arena, "its compression is '%.40s', not zlib, gzip or zstd", compression);
    return decode_base64(text, compression, gids, count);
}

#include "workshop/share_code.h"

#include "base/text_buffer.h"

#include <ctype.h>
#include <stdlib.h>

#define PREFIX "dw"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum { CODE_FORMAT = 1, BITS_A_DIGIT = 6, LEVEL_SIZE_LIMIT = 4 << 20 };

const char *share_code_of_text(Arena *arena, Bytes text, const char **code) {
    Bytes deflated;
    const char *problem =
        text.size > LEVEL_SIZE_LIMIT ? "it is too large" : zip_file_deflate(arena, text, &deflated);
    if (problem) return problem;
    size_t count = (8 * deflated.size + BITS_A_DIGIT - 1) / BITS_A_DIGIT;
    TextBuffer buffer = {.arena = arena};
    text_format(&buffer, PREFIX "%d-%d-", CODE_FORMAT, (int)count);
    for (size_t bit = 0; bit < count * BITS_A_DIGIT; bit += BITS_A_DIGIT)
        text_add(&buffer, &DIGITS[big_endian_at(deflated, bit / 8, 2) >> (10 - bit % 8) & 63], 1);
    /* A message would take a last - or _ for punctuation, and leave it out of the link. */
    text_format(&buffer, "z");
    *code = buffer.text;
    return NULL;
}

const char *share_code_make(Arena *arena, const Mod *mod, int level_index, const char **code) {
    Content *content = content_load(mod, level_index);
    const FileSet *set = &content->files;
    File level = file_set_read(&content->files, content->level_name ? content->level_name : "");
    const char *problem = content->text ? level.problem : "it is not a text level";
    for (const File *file = set->files; file < set->files + set->file_count && !problem; file++)
        if (file->exists && !file->is_games && !strchr(file->name, '*') &&
            strcmp(file->path, level.path) != 0)
            problem = arena_format(arena, "it uses the mod's own %s", path_name(file->path));
    if (!problem) problem = share_code_of_text(arena, level.bytes, code);
    content_free(content);
    return problem;
}

const char *share_code_find(const char *text) {
    for (const char *at = text; (at = strstr(at, PREFIX)); at++) {
        const char *after = at + strlen(PREFIX);
        size_t digits = strspn(after, "0123456789");
        bool stands_apart =
            at == text || at[-1] == '#' || !(isalnum((unsigned char)at[-1]) || strchr("/\\._-", at[-1]));
        if (stands_apart && digits > 0 && after[digits] == '-') return at;
    }
    return NULL;
}

/* A mail may have broken it into lines, and quoted them. */
static const char *joined(Arena *arena, const char *text) {
    char *whole = ARENA_NEW(arena, char, strlen(text) + 1);
    for (char *end = whole; *text; text++)
        if (!isspace((unsigned char)*text) && *text != '>') *end++ = *text;
    return whole;
}

/* Words before a code may look like the start of one, but they go on to no length. */
static const char *likeliest_code(const char *text) {
    const char *first = share_code_find(text);
    for (const char *code = first; code; code = share_code_find(strchr(code, '-')))
        if (isdigit((unsigned char)strchr(code, '-')[1])) return code;
    return first;
}

const char *share_code_read(Arena *arena, const char *text, Bytes *level) {
    const char *code = likeliest_code(text);
    if (!code) return "there is no level's link or code in it";
    code = joined(arena, code);
    char *at;
    if (strtol(code + strlen(PREFIX), &at, 10) != CODE_FORMAT) return "it is from a newer Deltawing";
    long count = isdigit((unsigned char)at[1]) ? strtol(at + 1, &at, 10) : 0;
    if (count <= 0 || *at++ != '-') return "it is cut off; ask for all of it again";

    uint8_t *deflated = ARENA_NEW(arena, uint8_t, strlen(at) + 2);
    size_t bit = 0;
    for (; *at && bit / BITS_A_DIGIT < (size_t)count; at++) {
        const char *digit = strchr(DIGITS, *at);
        if (!digit) break;
        unsigned bits = (unsigned)(digit - DIGITS) << (10 - bit % 8);
        deflated[bit / 8] |= (uint8_t)(bits >> 8);
        deflated[bit / 8 + 1] |= (uint8_t)bits;
        bit += BITS_A_DIGIT;
    }
    if (bit / BITS_A_DIGIT < (size_t)count)
        return arena_format(arena, "it is cut off, after %d of its %ld letters; ask for all of it again",
                            (int)(bit / BITS_A_DIGIT), count);
    return zip_file_inflate(arena, (Bytes){deflated, bit / 8}, LEVEL_SIZE_LIMIT, level);
}

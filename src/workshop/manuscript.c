#include "workshop/manuscript.h"

#include "base/scalar.h"
#include "base/text_buffer.h"
#include "base/utf8.h"
#include "files/encoding.h"

#define LINE_SEPARATOR "\u2028"

static bool is_wide(Charset charset) {
    return charset == CHARSET_UTF16_LITTLE || charset == CHARSET_UTF16_BIG;
}

static void add_unit(TextBuffer *out, Charset charset, uint32_t unit) {
    char bytes[] = {(char)unit, (char)(unit >> 8), (char)unit};
    text_add(out, charset == CHARSET_UTF16_BIG ? bytes + 1 : bytes, is_wide(charset) ? 2 : 1);
}

/* 0 if there is none. The system is asked what each byte means, so there is no table here. */
static uint32_t byte_in_1252(uint32_t character) {
    for (uint32_t byte = 0x80; byte <= 0xff && character != UTF8_REPLACEMENT; byte++) {
        char text[UTF8_LONGEST + 1] = "";
        charset_convert(CHARSET_WINDOWS_1252, (Bytes){&(uint8_t){(uint8_t)byte}, 1}, text);
        if (utf8_next(&(const char *){text}) == character) return byte;
    }
    return 0;
}

static bool encode(TextBuffer *out, Charset charset, const char *text) {
    if (charset == CHARSET_UTF8) text_add(out, text, strlen(text));
    while (*text && charset != CHARSET_UTF8) {
        uint32_t character = utf8_next(&text);
        if (!is_wide(charset) && character >= 0x80 && !(character = byte_in_1252(character))) return false;
        if (character > 0xffff) add_unit(out, charset, 0xd7c0 + (character >> 10));
        add_unit(out, charset, character > 0xffff ? 0xdc00 + (character & 0x3ff) : character);
    }
    return true;
}

static Bytes encoded(Arena *arena, Charset charset, const char *text) {
    TextBuffer out = {.arena = arena};
    bool can = encode(&out, charset, text);
    return (Bytes){(const uint8_t *)out.text, can ? out.length : 0};
}

static bool has_at(Bytes bytes, size_t at, Bytes part) {
    return part.size > 0 && at + part.size <= bytes.size &&
           memcmp(bytes.data + at, part.data, part.size) == 0;
}

/* The bytes are cut wherever encoding_normalise has ended a line of the text. */
static void split(Version *version, Arena *arena, Bytes bytes, char *text) {
    static const char *const endings[] = {"\r\n", "\n", "\r", LINE_SEPARATOR, ""};
    enum { NO_ENDING = COUNT_OF(endings) - 1 };
    Bytes forms[NO_ENDING + 1] = {{0}};
    for (int i = 0; i < NO_ENDING; i++)
        forms[i] = encoded(arena, version->charset, endings[i]);
    size_t count = 0;
    for (const char *letter = text; *letter; letter++)
        count += *letter == '\n';
    version->lines = arena_alloc(arena, count + 1, sizeof(const TextLine *));
    size_t at = version->mark.size;
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        size_t start = at;
        int ending = NO_ENDING;
        for (; at < bytes.size; at += is_wide(version->charset) && at + 1 < bytes.size ? 2 : 1) {
            for (ending = 0; ending < NO_ENDING && !has_at(bytes, at, forms[ending]);)
                ending++;
            if (ending != NO_ENDING) break;
        }
        *end = '\0';
        TextLine *line = ARENA_NEW(arena, TextLine, 1);
        *line = (TextLine){text, {bytes.data + start, at - start}, endings[ending]};
        version->lines[version->count++] = line;
        at += forms[ending].size;
    }
    version->tail = (Bytes){bytes.data + at, bytes.size - at};
    version->usual_ending =
        version->count > 0 && *version->lines[0]->ending ? version->lines[0]->ending : "\n";
}

static Version copy_of(Arena *arena, Version version, int room) {
    const TextLine **lines = arena_alloc(arena, (size_t)room + 1, sizeof(const TextLine *));
    for (int i = 0; i < version.count; i++)
        lines[i] = version.lines[i];
    version.lines = lines;
    return version;
}

static void note_change(Manuscript *manuscript) {
    manuscript->has_changes = true;
    manuscript->revision++;
}

/* `now` has a list of its own, since it is changed in place. */
static void become(Manuscript *manuscript, Version version) {
    if (version.count >= manuscript->room) {
        manuscript->room = 2 * version.count + 1;
        manuscript->now = copy_of(&manuscript->arena, version, manuscript->room);
    }
    const TextLine **lines = manuscript->now.lines;
    for (int i = 0; i < version.count; i++)
        lines[i] = version.lines[i];
    manuscript->now = version;
    manuscript->now.lines = lines;
    manuscript->revision++;
}

bool manuscript_take(Manuscript *manuscript, Bytes bytes) {
    Arena *arena = &manuscript->arena;
    bytes.data =
        (const uint8_t *)arena_text(arena, bytes.size > 0 ? (const char *)bytes.data : "", bytes.size);
    char *text = encoding_normalise(arena, bytes);
    if (!text) return false;
    Version version = {.charset = encoding_of(bytes)};
    Bytes mark = encoded(arena, version.charset, "\ufeff");
    if (has_at(bytes, 0, mark)) version.mark = mark;
    split(&version, arena, bytes, text);
    become(manuscript, version);
    note_change(manuscript);
    return true;
}

void manuscript_close(Manuscript *manuscript) {
    arena_free(&manuscript->arena);
    *manuscript = (Manuscript){0};
}

static void add_bytes(TextBuffer *out, Bytes bytes) {
    text_add(out, bytes.size > 0 ? (const char *)bytes.data : "", bytes.size);
}

static bool write_as(TextBuffer *out, const Version *version, Charset charset) {
    bool is_same = charset == version->charset;
    add_bytes(out, version->mark);
    for (int i = 0; i < version->count; i++) {
        const TextLine *line = version->lines[i];
        if (line->written.data && is_same)
            add_bytes(out, line->written);
        else if (!encode(out, charset, line->text))
            return false;
        encode(out, charset, !*line->ending && i + 1 < version->count ? version->usual_ending : line->ending);
    }
    add_bytes(out, version->tail);
    return true;
}

Bytes manuscript_bytes(const Manuscript *manuscript, Arena *arena) {
    TextBuffer out = {.arena = arena};
    if (!write_as(&out, &manuscript->now, manuscript->now.charset)) {
        out = (TextBuffer){.arena = arena};
        write_as(&out, &manuscript->now, CHARSET_UTF8);
    }
    return (Bytes){(const uint8_t *)out.text, out.length};
}

/* From the lines as they are read, so that its numbers are theirs whatever their endings. */
Document manuscript_document(const Manuscript *manuscript, Arena *arena) {
    TextBuffer text = {.arena = arena};
    text_add(&text, "", 0);
    for (int i = 0; i < manuscript->now.count; i++) {
        text_add(&text, manuscript_line(manuscript, i), strlen(manuscript_line(manuscript, i)));
        text_add(&text, "\n", 1);
    }
    Document document;
    document_read(&document, (File){"", {(const uint8_t *)text.text, text.length}, .exists = true},
                  &(Diagnostics){.arena = arena});
    return document;
}

const char *manuscript_line(const Manuscript *manuscript, int line) {
    return line >= 0 && line < manuscript->now.count ? manuscript->now.lines[line]->text : "";
}

static const TextLine *new_line(Manuscript *manuscript, const char *text, size_t length, const char *ending) {
    TextLine *line = ARENA_NEW(&manuscript->arena, TextLine, 1);
    *line = (TextLine){arena_text(&manuscript->arena, text, length), .ending = ending};
    note_change(manuscript);
    return line;
}

void manuscript_set(Manuscript *manuscript, int line, const char *text) {
    const TextLine **place = &manuscript->now.lines[line];
    if (strcmp((*place)->text, text) != 0)
        *place = new_line(manuscript, text, strlen(text), (*place)->ending);
}

void manuscript_insert(Manuscript *manuscript, int line, const char *text) {
    Version *now = &manuscript->now;
    for (size_t length;; text += length + 1, line++) {
        become(manuscript, *now); /* which makes room for one more */
        for (int i = now->count++; i > line; i--)
            now->lines[i] = now->lines[i - 1];
        length = strcspn(text, "\n");
        now->lines[line] = new_line(manuscript, text, length, now->usual_ending);
        if (!text[length]) return;
    }
}

void manuscript_remove(Manuscript *manuscript, int line, int count) {
    Version *now = &manuscript->now;
    now->count -= count;
    for (int i = line; i < now->count; i++)
        now->lines[i] = now->lines[i + count];
    note_change(manuscript);
}

bool manuscript_commit(Manuscript *manuscript) {
    if (!manuscript->has_changes) return false;
    manuscript->place = manuscript->history_count > 0 ? manuscript->place + 1 : 0;
    if (manuscript->place == manuscript->history_room)
        (void)ARENA_APPEND(&manuscript->arena, manuscript->history, manuscript->history_room);
    manuscript->history[manuscript->place] =
        copy_of(&manuscript->arena, manuscript->now, manuscript->now.count);
    manuscript->history_count = manuscript->place + 1;
    manuscript->has_changes = false;
    return true;
}

void manuscript_revert(Manuscript *manuscript) {
    become(manuscript, manuscript->history[manuscript->place]);
    manuscript->has_changes = false;
}

static bool go_to(Manuscript *manuscript, int place) {
    if (place < 0 || place >= manuscript->history_count) return false;
    manuscript->place = place;
    manuscript_revert(manuscript);
    return true;
}

bool manuscript_undo(Manuscript *manuscript) {
    return go_to(manuscript, manuscript->place - 1);
}

bool manuscript_redo(Manuscript *manuscript) {
    return go_to(manuscript, manuscript->place + 1);
}

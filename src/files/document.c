#include "files/document.h"

#include "base/scalar.h"
#include "base/utf8.h"
#include "files/encoding.h"

#include <ctype.h>
#include <string.h>

static bool is_space(char letter) {
    return letter == ' ' || letter == '\t';
}

const char *skip_spaces(const char *text) {
    while (is_space(*text))
        text++;
    return text;
}

static const char *trim_end(const char *from, const char *to) {
    while (to > from && is_space(to[-1]))
        to--;
    return to;
}

const char *line_content_end(const char *text) {
    const char *end = text;
    while (*end && !(*end == ';' && (end == text || is_space(end[-1]))))
        end++;
    return trim_end(text, end);
}

Place place_at(Place line, const char *at) {
    line.column = 1 + utf8_count(line.text, at);
    return line;
}

void word_fold(char word[WORD_LIMIT], const char *from, const char *to) {
    int length = 0;
    for (; from < to && length < WORD_LIMIT - 1; from++)
        word[length++] = (char)tolower((unsigned char)*from);
    word[length] = '\0';
}

void word_fold_whole(char word[WORD_LIMIT], const char *text) {
    word_fold(word, text, text + strnlen(text, WORD_LIMIT));
}

void key_fold(char key[WORD_LIMIT], const char *from, const char *to) {
    word_fold(key, from, to);
    for (; *key; key++)
        if (*key == ' ' || *key == '-') *key = '_';
}

bool flag_parse(const char *word, bool *flag) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(word, words[i]) != 0) continue;
        *flag = i % 2;
        return true;
    }
    return false;
}

bool lines_next(Lines *lines, Place *line) {
    if (!lines->next || lines->next >= lines->end) return false;
    *line = (Place){lines->file, lines->number++, 1, lines->next};
    lines->next += strlen(lines->next) + 1;
    return true;
}

/* Narrows [*from, *to) to the inside of the quotes, if they enclose the whole value. */
static void unquote(const char **from, const char **to) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (strncmp(*from, pairs[i][0], strlen(pairs[i][0])) != 0) continue;
        const char *inside = *from + strlen(pairs[i][0]);
        for (const char *close = inside; (close = strstr(close, pairs[i][1])); close++) {
            const char *after = skip_spaces(close + strlen(pairs[i][1]));
            if (*after && *after != ';') continue;
            *from = inside;
            *to = close;
            return;
        }
    }
}

bool entry_take_value(Entry *entry, Place line, const char *text) {
    const char *from = skip_spaces(text);
    const char *to = *from == ';' && from > text ? from : line_content_end(from);
    const char *written_from = from;
    unquote(&from, &to);
    entry->is_quoted = from != written_from;
    entry->rest_of_line = to;
    entry->value_place = place_at(line, from);
    if (to - from >= VALUE_LIMIT) return false;
    memcpy(entry->value, from, (size_t)(to - from));
    entry->value[to - from] = '\0';
    return true;
}

static const char *shape_advice(const char *text) {
    if (strncmp(text, "//", 2) == 0) return "a comment starts with ';'";
    if (strchr(text, ':')) return "write '=' in place of ':'";
    if (strspn(text, ".#%") >= 3) return "a map's rows go under a line that says [map]";
    return "write key = value, a [heading] in brackets, or a comment after ';'";
}

static void refuse_length(const Entry *entry, Diagnostics *diagnostics) {
    if (diagnostics)
        diagnostics_error(diagnostics, entry->value_place, "this value is longer than the limit of %d bytes",
                          VALUE_LIMIT - 1);
}

static bool take_pair(Entry *entry, const Pair *pair) {
    key_fold(entry->key, pair->key, pair->key + strlen(pair->key));
    entry->is_quoted = true;
    entry->key_place = entry->value_place = pair->place;
    return snprintf(entry->value, VALUE_LIMIT, "%.*s", VALUE_LIMIT, pair->value) < VALUE_LIMIT;
}

bool lines_next_entry(Lines *lines, Entry *entry, Diagnostics *diagnostics) {
    while (lines->pair_count > 0) {
        lines->pair_count--;
        if (take_pair(entry, lines->pairs++)) return true;
        refuse_length(entry, diagnostics);
    }
    for (Place line; lines_next(lines, &line);) {
        const char *start = skip_spaces(line.text);
        const char *end = line_content_end(start);
        if (start == end || *start == '#') continue;

        entry->key_place = place_at(line, start);
        const char *equals = memchr(start, '=', (size_t)(end - start));
        if (!equals || equals == start) {
            if (diagnostics)
                diagnostics_error(diagnostics, entry->key_place, "this line sets no key: %s",
                                  shape_advice(start));
            continue;
        }
        key_fold(entry->key, start, trim_end(start, equals));
        if (entry_take_value(entry, line, equals + 1)) return true;
        refuse_length(entry, diagnostics);
    }
    return false;
}

static const char *folded_copy(Arena *arena, const char *from, const char *to) {
    char word[WORD_LIMIT];
    word_fold(word, from, to);
    return arena_format(arena, "%s", word);
}

/* A heading that lacks its bracket is reported and still opens its section, so that one slip is one error. */
static bool read_heading(Place line, Section *section, Diagnostics *diagnostics) {
    const char *open = skip_spaces(line.text);
    if (*open != '[') return false;
    const char *type = skip_spaces(open + 1);
    if (!isalpha((unsigned char)*type)) return false;
    const char *end = line_content_end(open);
    const char *close = memchr(open, ']', (size_t)(end - open));
    if (!close) {
        diagnostics_error(diagnostics, place_at(line, end), "this heading lacks its closing ']'");
        close = end;
    } else if (close + 1 < end && close[1] != ';') {
        diagnostics_error(diagnostics, place_at(line, skip_spaces(close + 1)),
                          "a heading stands alone on its line; a comment starts with ';'");
    }
    const char *name = type;
    while (name < close && !is_space(*name))
        name++;
    section->type = folded_copy(diagnostics->arena, type, name);
    section->name = folded_copy(diagnostics->arena, skip_spaces(name), trim_end(name, close));
    section->place = place_at(line, type);
    return true;
}

static bool split_sections(Document *document, Lines lines, Diagnostics *diagnostics) {
    document->preamble = lines;
    Lines *open = &document->preamble;
    for (Place line; lines_next(&lines, &line);) {
        Section section = {.lines = lines};
        if (!read_heading(line, &section, diagnostics)) continue;
        if (document->count == SECTION_LIMIT) {
            diagnostics_error(diagnostics, line, "a file may have at most %d sections", SECTION_LIMIT);
            return false;
        }
        open->end = line.text;
        Section *added = ARENA_APPEND(diagnostics->arena, document->sections, document->count);
        *added = section;
        open = &added->lines;
    }
    return true;
}

bool document_read(Document *document, File file, Diagnostics *diagnostics) {
    *document = (Document){.file = file.path};
    if (file.problem) {
        diagnostics_error(diagnostics, (Place){.file = file.path}, "cannot read this: %s", file.problem);
        return false;
    }
    char *text = encoding_normalise(diagnostics->arena, file.bytes);
    if (!text || bytes_start_with(file.bytes, RTF_SIGNATURE)) {
        diagnostics_error(diagnostics, (Place){file.path, 1, 1, NULL}, "%s; save it as plain text%s",
                          text ? "this was saved as rich text (RTF)" : "this is not a text file",
                          text ? ", which in TextEdit is Format > Make Plain Text" : "");
        return false;
    }
    Lines lines = {file.path, text, text + strlen(text), .number = 1};
    for (char *end = text; (end = strchr(end, '\n')); end++)
        *end = '\0';
    return split_sections(document, lines, diagnostics);
}

bool document_next(const Document *document, const char *type, const Section **section) {
    for (int i = *section ? (int)(*section - document->sections) + 1 : 0; i < document->count; i++) {
        if (strcmp(document->sections[i].type, type) != 0) continue;
        *section = &document->sections[i];
        return true;
    }
    return false;
}

const Section *document_find(const Document *document, const char *type) {
    const Section *section = NULL;
    document_next(document, type, &section);
    return section;
}

bool section_find_entry(const Section *section, const char *key, Entry *entry) {
    bool found = false;
    Lines lines = section->lines;
    for (Entry next; lines_next_entry(&lines, &next, NULL);) {
        if (strcmp(next.key, key) != 0) continue;
        *entry = next;
        found = true;
    }
    return found;
}

Place section_place_of(const Section *section, const char *key) {
    Entry entry;
    return section_find_entry(section, key, &entry) ? entry.value_place : section->place;
}

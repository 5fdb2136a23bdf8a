#include "workshop/passage.h"

#include "base/text_buffer.h"

Passage passage_of(const Document *document, const Section *section) {
    Passage passage = {0};
    snprintf(passage.type, sizeof passage.type, "%s", section->type);
    for (const Section *other = NULL; document_next(document, section->type, &other) && other != section;)
        passage.nth++;
    return passage;
}

const Section *passage_find(const Document *document, Passage passage) {
    const Section *section = NULL;
    for (int i = 0; i <= passage.nth; i++)
        if (!document_next(document, passage.type, &section)) return NULL;
    return section;
}

static const Section *last_of(const Document *document, const char *type) {
    const Section *section = NULL;
    while (document_next(document, type, &section)) {
    }
    return section;
}

/* The line after the last that says anything. The comments below that belong to the next section. */
static int end_of(const Section *section) {
    int end = section->place.line;
    Lines lines = section->lines;
    for (Place line; lines_next(&lines, &line);)
        if (line_content_end(line.text) > skip_spaces(line.text)) end = line.line;
    return end;
}

static bool is_blank(const Manuscript *manuscript, int line) {
    return !*skip_spaces(manuscript_line(manuscript, line));
}

Passage passage_add(Manuscript *manuscript, const char *type, const char *name, const char *body) {
    Arena scratch = {0};
    Document document = manuscript_document(manuscript, &scratch);
    const Section *alike = last_of(&document, type);
    const Section *map = document_find(&document, "map");
    bool is_last = strcmp(type, "map") == 0 || !map;
    int line = alike ? end_of(alike) : is_last ? manuscript->now.count : map->place.line - 1;
    while (!alike && !is_last && *skip_spaces(manuscript_line(manuscript, line - 1)) == ';')
        line--;
    manuscript_insert(manuscript, line,
                      arena_format(&scratch, "%s[%s%s%s]%s%s%s", is_blank(manuscript, line - 1) ? "" : "\n",
                                   type, *name ? " " : "", name, *body ? "\n" : "", body,
                                   is_blank(manuscript, line) ? "" : "\n"));
    Passage passage = {.nth = alike ? passage_of(&document, alike).nth + 1 : 0};
    snprintf(passage.type, sizeof passage.type, "%s", type);
    arena_free(&scratch);
    return passage;
}

Passage passage_last(Manuscript *manuscript, const char *type) {
    Arena scratch = {0};
    Document document = manuscript_document(manuscript, &scratch);
    const Section *section = last_of(&document, type);
    Passage passage = section ? passage_of(&document, section) : passage_add(manuscript, type, "", "");
    arena_free(&scratch);
    return passage;
}

void passage_remove(Manuscript *manuscript, Passage passage) {
    Arena scratch = {0};
    Document document = manuscript_document(manuscript, &scratch);
    const Section *section = passage_find(&document, passage);
    if (section) {
        int first = section->place.line - 1;
        int end = end_of(section);
        if (first > 0 && is_blank(manuscript, first - 1) && is_blank(manuscript, end)) first--;
        manuscript_remove(manuscript, first, end - first);
    }
    arena_free(&scratch);
}

const char *passage_body(const Manuscript *manuscript, Arena *arena, Passage passage) {
    Arena scratch = {0};
    Document document = manuscript_document(manuscript, &scratch);
    const Section *section = passage_find(&document, passage);
    TextBuffer body = {.arena = arena};
    for (int line = section ? section->place.line : 0, end = section ? end_of(section) : 0; line < end;
         line++)
        text_format(&body, "%s%s", body.text ? "\n" : "", manuscript_line(manuscript, line));
    arena_free(&scratch);
    return body.text ? body.text : "";
}

void passage_add_line(Manuscript *manuscript, Passage passage, const char *line) {
    Arena scratch = {0};
    Document document = manuscript_document(manuscript, &scratch);
    const Section *section = passage_find(&document, passage);
    if (section) manuscript_insert(manuscript, end_of(section), line);
    arena_free(&scratch);
}

/* In quotes, if it would not read back the same without. */
static const char *as_written(Arena *arena, const char *value) {
    Entry entry;
    const char *plain = arena_format(arena, " %s", value);
    bool is_safe = entry_take_value(&entry, (Place){.text = plain}, plain) && strcmp(entry.value, value) == 0;
    return is_safe && *value ? value : arena_format(arena, strchr(value, '"') ? "“%s”" : "\"%s\"", value);
}

/* A comment stays in its column, where there is room. */
static const char *with_value(Arena *arena, const Entry *entry, const char *value) {
    const char *line = entry->key_place.text;
    const char *start = skip_spaces(strchr(line, '=') + 1);
    const char *comment = strchr(entry->rest_of_line, ';');
    const char *space = !*start && start[-1] == '=' ? " " : "";
    const char *changed = arena_format(arena, "%.*s%s%s", (int)(start - line), line, space, value);
    if (!comment) return changed;
    int gap = (int)(comment - line) - (int)strlen(changed);
    return arena_format(arena, "%s%*s%s", changed, gap > 1 ? gap : 1, "", comment);
}

void passage_set(Manuscript *manuscript, Passage passage, const char *key, const char *value) {
    Arena scratch = {0};
    Document document = manuscript_document(manuscript, &scratch);
    const Section *section = passage_find(&document, passage);
    int removed = 0;
    bool is_set = !value;
    Lines lines = section ? section->lines : (Lines){0};
    /* A list may go on over several lines, of which the first takes all of the new one. */
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
        if (strcmp(entry.key, key) != 0) continue;
        int line = entry.key_place.line - 1 - removed;
        if (is_set) manuscript_remove(manuscript, line, 1);
        if (!is_set)
            manuscript_set(manuscript, line, with_value(&scratch, &entry, as_written(&scratch, value)));
        removed += is_set;
        is_set = true;
    }
    if (!is_set)
        passage_add_line(manuscript, passage,
                         arena_format(&scratch, "%s = %s", key, as_written(&scratch, value)));
    arena_free(&scratch);
}

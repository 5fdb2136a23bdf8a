#include "endless/splice.h"

#include "base/number.h"
#include "base/utf8.h"

#include <string.h>

static bool is_among(const char *word, const char *const *words) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

/* As it was written, so that its quotes still mean the same. */
static void copy_entry(TextBuffer *out, const Entry *entry) {
    text_format(out, "%s\n", skip_spaces(entry->key_place.text));
}

static void write_actors(TextBuffer *out, NameTable *written, const char *file) {
    if (name_table_find(written, file) != NONE) return;
    name_table_set(written, out->arena, arena_format(out->arena, "%s", file), 0);
    text_format(out, strchr(file, ';') ? "actors = \"%s\"\n" : "actors = %s\n", file);
}

/* The stage is named after its climax, and otherwise has the settings of its first. */
static void write_settings(TextBuffer *out, const Plan *plan, Names actors, Names upgrades) {
    static const char *const from_climax[] = {"name", "about", NULL};
    static const char *const from_plan[] = {"format", "power", "bonus", "pressure", NULL};
    NameTable written = {0};
    text_format(out, "[level]\nformat = %d\n", FORMAT_VERSION);
    for (int i = plan->count - 1; i >= 0; i--) {
        const Section *section = document_find(&plan->choices[i].piece->document, "level");
        Lines lines = section ? section->lines : (Lines){0};
        for (Entry entry; lines_next_entry(&lines, &entry, NULL);)
            if ((is_among(entry.key, from_climax) ? plan->choices[i].piece == plan->climax : i == 0) &&
                !is_among(entry.key, from_plan) && strcmp(entry.key, "actors") != 0)
                copy_entry(out, &entry);
    }
    text_format(out, "power = %d-%d\nbonus = %d\npressure = %d\n", plan->power.first, plan->power.last,
                plan->bonus, plan->pressure);
    for (int i = 0; i < plan->count; i++) {
        const Section *section = document_find(&plan->choices[i].piece->document, "level");
        Lines lines = section ? section->lines : (Lines){0};
        for (Entry entry; lines_next_entry(&lines, &entry, NULL);)
            if (strcmp(entry.key, "actors") == 0) write_actors(out, &written, entry.value);
    }
    for (int i = 0; i < actors.count; i++)
        write_actors(out, &written, actors.names[i]);
    for (int i = 0; i < upgrades.count; i++)
        text_format(out, "upgrades = %s\n", upgrades.names[i]);
}

const char *splice_varied(Arena *arena, const Choice *choice, const char *name) {
    Random luck = choice->luck;
    Lines lines = document_find(&choice->piece->document, "piece")->lines;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
        if (strcmp(entry.key, "vary") != 0) continue;
        Names names = names_split(arena, entry.value);
        int chosen = random_below(&luck, names.count);
        if (names.count > 0 && strcmp(names.names[0], name) == 0) return names.names[chosen];
    }
    return name;
}

/* Whether the map had this wave or cue, and has it no more. */
static bool is_left_out(const Choice *choice, const Section *section) {
    const Piece *piece = choice->piece;
    bool was_placed = false;
    for (const Meaning *meaning = piece->meanings; meaning < piece->meanings + piece->meaning_count;
         meaning++) {
        if (!meaning->is_used || strcmp(meaning->name, section->name) != 0 ||
            (*meaning->sort && strcmp(meaning->sort, section->type) != 0))
            continue;
        if (splice_keeps(choice, meaning)) return false;
        was_placed = true;
    }
    return was_placed;
}

/* Those that stay need the ones that they are `like`. */
static bool *waves_and_cues_to_keep(Arena *arena, const Choice *choice) {
    const Document *document = &choice->piece->document;
    bool *keeps = ARENA_NEW(arena, bool, document->count);
    bool *is_base = ARENA_NEW(arena, bool, document->count);
    for (int i = 0; i < document->count; i++) {
        const Section *base = piece_base_of(choice->piece, &document->sections[i]);
        if (base) is_base[base - document->sections] = true;
    }
    for (int i = 0; i < document->count; i++) {
        const Section *section = &document->sections[i];
        bool is_placed = section_find_entry(section, "column", &(Entry){0}) ||
                         section_find_entry(section, "after", &(Entry){0});
        bool is_in_legend = false;
        for (int j = 0; j < choice->piece->meaning_count; j++)
            is_in_legend |= choice->piece->meanings[j].is_used &&
                            strcmp(choice->piece->meanings[j].name, section->name) == 0;
        if (is_left_out(choice, section) || (is_base[i] && !is_placed && !is_in_legend)) continue;
        for (; section && !keeps[section - document->sections];
             section = piece_base_of(choice->piece, section))
            keeps[section - document->sections] = true;
    }
    return keeps;
}

/* A value that is no number gives `otherwise`: `check` says what is wrong with the piece. */
static int whole_value(const Piece *piece, const Section *section, const char *key, int otherwise) {
    Entry entry;
    double number;
    bool has_number = piece_find_entry(piece, section, key, &entry) &&
                      number_parse(entry.value, strlen(entry.value), &number);
    return has_number && number >= 0 && number <= COLUMN_LIMIT ? (int)number : otherwise;
}

/* Where a wave or cue now is, and which way up. */
static void write_place(TextBuffer *out, const Plan *plan, int index, const Section *section) {
    const Choice *choice = &plan->choices[index];
    const Piece *piece = choice->piece;
    Entry entry;
    bool starts_with_piece = !*section->name && !piece_find_entry(piece, section, "after", &entry);
    int column = whole_value(piece, section, "column", starts_with_piece ? 0 : NONE);
    if (column != NONE) text_format(out, "column = %d\n", splice_column(plan, index) + column);
    if (strcmp(section->type, "wave") != 0) return;

    int row = whole_value(piece, section, "row", VIEW_ROWS / 2);
    if (choice->is_mirrored) row = int_max(piece->rows - 1 - row, 0);
    if (column != NONE || piece_find_entry(piece, section, "after", &entry))
        text_format(out, "row = %d\n", splice_row(plan, index) + row);
    char word[WORD_LIMIT] = "";
    bool mirror = false;
    if (piece_find_entry(piece, section, "mirror", &entry)) word_fold_whole(word, entry.value);
    if (flag_parse(word, &mirror) || choice->is_mirrored)
        text_format(out, "mirror = %s\n", mirror != choice->is_mirrored ? "yes" : "no");
}

static void write_section(TextBuffer *out, const Plan *plan, int index, const Section *section,
                          bool is_placed) {
    static const char *const placing[] = {"column", "row", "mirror", NULL};
    const Choice *choice = &plan->choices[index];
    text_format(out, "\n[%s%s%s]\n", section->type, *section->name ? " " : "", section->name);
    Lines lines = section->lines;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
        char word[WORD_LIMIT];
        word_fold_whole(word, entry.value);
        if (is_placed && strcmp(entry.key, "actor") == 0)
            text_format(out, "actor = %s\n", splice_varied(out->arena, choice, word));
        else if (is_placed && strcmp(entry.key, "heading") == 0 && choice->is_mirrored)
            text_format(out, "heading = %s%s\n", *word == '-' ? "" : "-", word + strspn(word, "+-"));
        else if (!is_placed || !is_among(entry.key, placing))
            copy_entry(out, &entry);
    }
    if (is_placed) write_place(out, plan, index, section);
}

static bool changes_scroll(const Piece *piece) {
    for (const Section *cue = NULL; document_next(&piece->document, "cue", &cue);)
        if (section_find_entry(cue, "scroll", &(Entry){0})) return true;
    return false;
}

static void write_definitions(TextBuffer *out, const Plan *plan, int index) {
    static const char *const written_already[] = {"level", "piece", "legend", "map", NULL};
    const Piece *piece = plan->choices[index].piece;
    const Piece *before = index > 0 ? plan->choices[index - 1].piece : NULL;
    text_format(out, "\n; From %s\n", utf8_printable_copy(out->arena, piece->file));
    if (before && (strcmp(before->scroll, piece->scroll) != 0 || changes_scroll(before)))
        text_format(out, "\n[cue]\ncolumn = %d\nscroll = %s\n", splice_column(plan, index), piece->scroll);
    const bool *keeps = waves_and_cues_to_keep(out->arena, &plan->choices[index]);
    for (int i = 0; i < piece->document.count; i++) {
        const Section *section = &piece->document.sections[i];
        bool is_placed = strcmp(section->type, "wave") == 0 || strcmp(section->type, "cue") == 0;
        if (is_placed ? keeps[i] : !is_among(section->type, written_already))
            write_section(out, plan, index, section, is_placed);
    }
}

void splice_stage(TextBuffer *out, const Plan *plan, Names actors, Names upgrades) {
    write_settings(out, plan, actors, upgrades);
    splice_map(out, plan);
    for (int i = 0; i < plan->count; i++)
        write_definitions(out, plan, i);
}

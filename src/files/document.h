/* The one reader behind levels, actors and mods: `[sections]` that hold `key = value` lines or rows of a map.
 * A section keeps only where its lines are. Whoever knows its meaning walks them, as entries or as they
 * stand. */
#ifndef FILES_DOCUMENT_H
#define FILES_DOCUMENT_H

#include "base/diagnostics.h"
#include "files/file_set.h"

#define RTF_SIGNATURE "{\\rtf"

enum { WORD_LIMIT = 64, VALUE_LIMIT = 1024, SECTION_LIMIT = 100000 };

/* A key and its value from a file that has no such lines, as a Tiled map's properties are. */
typedef struct {
    const char *key, *value;
    Place place;
} Pair;

/* A cursor over lines, or over pairs that stand in for them. Copy it to walk them twice. */
typedef struct {
    const char *file;
    const char *next, *end;
    int number; /* of the line at `next` */
    const Pair *pairs;
    int pair_count;
} Lines;

typedef struct {
    const char *type, *name; /* of `[type name]`, in small letters; the name may be "" */
    Place place;
    Lines lines;
    bool may_repeat; /* it is known by more than its name, so an earlier one of that name is not lost */
} Section;

typedef struct {
    const char *file;
    Lines preamble; /* what comes before the first section */
    Section *sections;
    int count;
} Document;

typedef struct {
    char key[WORD_LIMIT];    /* in small letters, with _ for a space or a hyphen */
    char value[VALUE_LIMIT]; /* without its quotes or comment */
    bool is_quoted;
    const char *rest_of_line; /* after a value that is not quoted */
    Place key_place, value_place;
} Entry;

/* False, with the reason reported, when the file cannot be read as text at all. */
bool document_read(Document *document, File file, Diagnostics *diagnostics);

/* The first section of this type, or NULL. */
const Section *document_find(const Document *document, const char *type);

/* Moves *section, NULL at first, on to the next of this type. False when there is no more. */
bool document_next(const Document *document, const char *type, const Section **section);

/* The section's last entry with this key, without reporting anything. */
bool section_find_entry(const Section *section, const char *key, Entry *entry);

/* Where the section sets this key, or else its heading. */
Place section_place_of(const Section *section, const char *key);

bool lines_next(Lines *lines, Place *line);

/* Skips blank lines and comments. Lines of any other shape are reported, unless `diagnostics` is NULL. */
bool lines_next_entry(Lines *lines, Entry *entry, Diagnostics *diagnostics);

/* Fills in the entry's value from what starts at `text` in this line. False when it is too long. */
bool entry_take_value(Entry *entry, Place line, const char *text);

/* Where a line's content ends: before its comment and the spaces before that. */
const char *line_content_end(const char *text);
const char *skip_spaces(const char *text);

/* The same line, pointing at the character that starts at `at`. */
Place place_at(Place line, const char *at);

/* Copies in small letters, cutting what does not fit. */
void word_fold(char word[WORD_LIMIT], const char *from, const char *to);
void word_fold_whole(char word[WORD_LIMIT], const char *text);

/* The same, with _ for a space or a hyphen. */
void key_fold(char key[WORD_LIMIT], const char *from, const char *to);

/* Reads yes, true, on or 1, and their opposites, in small letters. Anything else leaves the flag alone. */
bool flag_parse(const char *word, bool *flag);

#endif

/* Keys are data. A table says, for each, what it takes, where its value goes and what it is when left out,
 * and one reader does the parsing, the range checks and the "did you mean" for all of them. */
#ifndef CONTENT_TEXT_KEY_H
#define CONTENT_TEXT_KEY_H

#include "content/loader.h"
#include "files/document.h"

enum { FORMAT_VERSION = 1, KEY_TABLES = 5, MOST_KEYS = 64 };

/* After each, the type of the field that it fills. */
typedef enum {
    KEY_NUMBER,      /* double */
    KEY_INTEGER,     /* int */
    KEY_FLAG,        /* bool */
    KEY_CHOICE,      /* an enum, in the order of `choices` */
    KEY_TEXT,        /* const char * */
    KEY_COLOUR,      /* Colour */
    KEY_RANGE,       /* Range */
    KEY_POINT,       /* Vec2 */
    KEY_POINTS,      /* Points; further lines add to it */
    KEY_HITBOX,      /* Compound */
    KEY_PICTURE,     /* int */
    KEY_SOUND,       /* int */
    KEY_MUSIC,       /* int */
    KEY_KIND,        /* int, of one of `roles` */
    KEY_SIGNAL,      /* int */
    KEY_WAIT,        /* Wait; it takes seconds only if it has a `high` */
    KEY_THEME,       /* Backdrops */
    KEY_ATTACHMENTS, /* Attachments, of `roles`; further lines add to it, up to `high` or LIST_LIMIT */
    KEY_CHANGES,     /* Changes; one to a line */
    KEY_ELSEWHERE,   /* none: the section's own reader looks it up */
} KeyType;

typedef struct {
    const char *name; /* NULL ends a table */
    KeyType type;
    unsigned offset;
    const char *preset; /* as a file would write it; NULL leaves the field zero */
    double low, high;
    const char *choices; /* separated by spaces */
    unsigned roles;
    int since;                /* the version of the rules that brought it, if not the first */
    const char *american;     /* another spelling of its name, since the second rules */
    const char *first_preset; /* what stood for its default under the first rules, and means something now */
    const char *advice;       /* for a flag that is given something else; or what a range takes */
    const char *resets;       /* a key whose inherited value makes no sense once this one is set */
} Key;

typedef struct {
    const Key *tables[KEY_TABLES];
} Keys;

typedef struct {
    const Key *items[MOST_KEYS];
    int count;
} KeyList;

KeyList keys_list(Keys keys);                      /* of all its tables, in order */
const Key *keys_find(Keys keys, const char *name); /* or NULL */

/* The key that a file means by this name, or NULL. In an old replay, later keys and spellings mean nothing.
 */
const Key *keys_find_written(const Loader *loader, Keys keys, const char *name);

bool key_is_list(const Key *key);  /* so that it may be given again, to add to it */
bool key_is_place(const Key *key); /* a column or row, which a Tiled object has no need of */

void keys_preset(Loader *loader, Keys keys, void *target, Place place);
void keys_read(Loader *loader, Keys keys, void *target, const Section *section);

/* False, and reported, when the section has a `format` that this version cannot read. */
bool section_check_format(const Section *section, Diagnostics *diagnostics);

#endif

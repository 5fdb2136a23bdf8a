/* Reads sections such as `[enemy turret]` into the Level's kinds. All files are declared before any is read,
 * so a name may be used above the line that defines it. */
#ifndef CONTENT_TEXT_KINDS_READER_H
#define CONTENT_TEXT_KINDS_READER_H

#include "content/text/key.h"

typedef struct {
    Loader *loader;
    struct Definition *definitions; /* one for each of the Level's kinds */
    int count;
    const Kind *presets[ROLE_COUNT];
    const Kind
        *as_written; /* before anything was worked out; kept only if there are upgrades to change them */
} KindsReader;

/* A later definition takes over its name. Only a level may have [level], [pong], [piece], [legend] and [map].
 */
void kinds_declare(KindsReader *reader, const Document *document, bool is_level);

void kinds_read(KindsReader *reader);

/* Adds another of this kind, which its name does not find. It may move the Level's kinds. */
int kinds_copy(KindsReader *reader, int kind);

const Section *kinds_section(const KindsReader *reader, int kind);

/* Where it has this key from: its own section, or one that it is `like`. */
const Section *kinds_section_with(const KindsReader *reader, int kind, const char *key);
Place kinds_place_of(const KindsReader *reader, int kind, const char *key);

/* Whether another kind is `like` this one. */
bool kinds_is_base(const KindsReader *reader, int kind);

#endif

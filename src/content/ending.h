/* What a mod shows once its last level is won: a few lines of text, over a picture and to music. */
#ifndef CONTENT_ENDING_H
#define CONTENT_ENDING_H

#include "content/loader.h"
#include "files/document.h"

enum { ENDING_LINE_LIMIT = 100 };

/* All zero when the mod has none. */
typedef struct {
    const char **lines;
    int line_count;
    const Image *picture; /* or NULL */
    Sound music;          /* with no bytes, for silence */
} Ending;

/* From the [mod] section. */
Ending ending_read(Loader *loader, const Section *section);

bool ending_exists(const Ending *ending);

#endif

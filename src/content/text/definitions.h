/* Gathers the definitions that a level can see: the game's actor files, its mod's, those it names, and its
 * own. */
#ifndef CONTENT_TEXT_DEFINITIONS_H
#define CONTENT_TEXT_DEFINITIONS_H

#include "content/text/kinds_reader.h"

typedef struct {
    KindsReader kinds;
    NameTable declared_paths;
    int first_own_kind;
} Definitions;

/* Declares them all, ready for kinds_read. With `in_mod`, every actor file in the mod's folder counts. */
Definitions definitions_declare(Loader *loader, const Document *level, bool in_mod);

/* Reads an actor file alone, to check it. */
void definitions_read_file(Loader *loader, const char *name, bool in_mod);

#endif

/* The file that a level asks for is often there, under a name that an editor has added to, or in a format
 * that the game cannot read. These find it, so that a message can name it and the mend. */
#ifndef CONTENT_MISNAMED_H
#define CONTENT_MISNAMED_H

#include "base/diagnostics.h"
#include "files/file_set.h"

typedef enum { WANTED_TEXT, WANTED_PICTURE, WANTED_SOUND, WANTED_TILED } Wanted;

/* The end of the message that `name` is missing from the mod's folder, or else "". */
const char *misnamed_advice(FileSet *files, Wanted wanted, const char *name);

/* Warns of a file in the mod that was meant to replace the game's `name`, and does not. */
void misnamed_warn_if_passed_over(FileSet *files, Wanted wanted, const char *name, Diagnostics *diagnostics);

#endif

/* A level as text that can go in a link or a message: "dw1-", how many letters follow, "-", its file,
 * deflated, in the base 64 that is safe in a link, and "z". */
#ifndef WORKSHOP_SHARE_CODE_H
#define WORKSHOP_SHARE_CODE_H

#include "content/content.h"

/* These give NULL, or else the cause. A level that uses files of its own cannot be made into one. */
const char *share_code_make(Arena *arena, const Mod *mod, int level_index, const char **code);
const char *share_code_of_text(Arena *arena, Bytes text, const char **code);
const char *share_code_read(Arena *arena, const char *text, Bytes *level);

/* Where a code begins in a link or a message, or NULL. */
const char *share_code_find(const char *text);

#endif

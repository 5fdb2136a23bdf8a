/* Where the game's own files are, and where the user's go. */
#ifndef PLATFORM_FOLDERS_H
#define PLATFORM_FOLDERS_H

#include "base/diagnostics.h"

/* The folder that holds levels/ and assets/, or else NULL and an error that lists where it looked. */
const char *folders_find_game(Diagnostics *diagnostics);

/* What another program should run to start this one: its bare name if its folder is on the PATH, or else its
 * whole path. */
const char *folders_program(Arena *arena);

/* Ends in a separator. NULL when the system gives none. */
const char *folders_user(Arena *arena);

#endif

/* The names of files and folders, taken apart and put together in the same way on every system. */
#ifndef FILES_PATH_H
#define FILES_PATH_H

#include "base/arena.h"

#include <stdbool.h>

const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path); /* "." when there is none */
const char *path_name(const char *path);
bool path_is_absolute(const char *path);

/* Without its "." parts, and with each ".." taken out together with the name before it. */
const char *path_cleaned(Arena *arena, const char *path);

/* Whether it is absolute, or climbs above the folder that it starts from. */
bool path_leads_out(Arena *arena, const char *path);

/* With / for each backslash, so that a mod that was written on Windows works everywhere. */
char *path_with_slashes(Arena *arena, const char *path);

/* These ask the disk where each really is, through any links, and give NULL or false unless both exist. */
const char *path_between(Arena *arena, const char *from, const char *to); /* "." if they are the same */
bool path_is_same_folder(Arena *arena, const char *a, const char *b);
bool path_is_within(Arena *arena, const char *path, const char *folder);

#endif

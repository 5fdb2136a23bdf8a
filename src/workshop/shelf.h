/* Where the workshop keeps things, in the user's folder. Each function gives a path; or NULL, with an error.
 */
#ifndef WORKSHOP_SHELF_H
#define WORKSHOP_SHELF_H

#include "content/mod.h"

#define SHELF_MODS "mods"
#define SHELF_RECEIVED "received"

/* A new mod of this one level, in a folder named after `name`. Gives the level's path. */
const char *shelf_add_level(const char *user_folder, const char *name, Bytes text, Diagnostics *diagnostics);

/* A copy of the whole mod. Gives the path of this level of it. */
const char *shelf_copy_mod(const char *user_folder, const Mod *mod, int level_index,
                           Diagnostics *diagnostics);

/* The level in a link or a code. It takes the place of the last one, which was never edited there. */
const char *shelf_receive(const char *user_folder, const char *code, Diagnostics *diagnostics);

bool shelf_has_received(const char *user_folder, const char *path); /* either may be NULL */

/* Where this mod's zip is to go. */
const char *shelf_zip_path(const char *user_folder, const char *name, Diagnostics *diagnostics);

/* Where this level's unsaved work is kept. NULL, with no error, if there is no user's folder. */
const char *shelf_recovery_path(Arena *arena, const char *user_folder, const char *level_path);

#endif

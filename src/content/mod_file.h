/* Reads a mod.ini into a Mod: its name, its ending, and its list of levels or pieces. mod.h works out which
 * file that is, if there is one. */
#ifndef CONTENT_MOD_FILE_H
#define CONTENT_MOD_FILE_H

#include "content/mod.h"

/* `name` is for the Mod's FileSet, here and below. */
void mod_file_read(Mod *mod, const char *name, Diagnostics *diagnostics);

void mod_add_level(Mod *mod, const char *name);

/* As a person wrote it, which may be without its ending. */
bool mod_add_level_if_found(Mod *mod, const char *written);

/* The end of the message that there is no such level. */
const char *mod_advice_for_level(Mod *mod, const char *typed);

bool mod_is_level_name(const char *name); /* by its ending */

#endif

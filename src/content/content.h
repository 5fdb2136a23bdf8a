/* One attempt to load a level: the Level, what was wrong with it, and the files that were asked for. It owns
 * all its memory, so a running game can load a second one and keep whichever is good. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "content/mod.h"
#include "content/text/level_reader.h"

typedef struct {
    Arena arena;
    FileSet files;
    Diagnostics diagnostics;
    const char *level_name; /* as it was asked for */
    const char *ship;       /* the one to fly if the level offers it; or "" */
    bool in_mod;
    bool does_without_art; /* missing sounds and backdrops are no error, as in a replay */
    int old_rules;         /* a replay's version of the rules, whose level is read as it was then; or 0 */
    bool is_cut_short;     /* reading stopped at a limit, or after too many errors */
    Level level;           /* usable only when there are no errors */
    TextLevel *text;       /* NULL for a Tiled map */
} Content;

/* An empty Content, whose FileSet can be given files from memory before content_read. */
Content *content_create(const char *mod_folder, const char *game_folder);
void content_read(Content *content, const char *name, bool in_mod);

/* Both at once, for one of a mod's levels. For a lone actor file, only its kinds are read. */
Content *content_load(const Mod *mod, int level_index);
Content *content_load_for_ship(const Mod *mod, int level_index, const char *ship);

/* With this text, if it has any data, in place of the level's file. */
Content *content_load_unsaved(const Mod *mod, int level_index, const char *ship, Bytes text);

void content_free(Content *content);

#endif

/* A mod is a folder with a list of levels. The game's own campaign is one, and a lone level is treated as a
 * mod of one level, so that everything that plays, checks or draws levels starts from a Mod. */
#ifndef CONTENT_MOD_H
#define CONTENT_MOD_H

#include "base/diagnostics.h"
#include "content/ending.h"

/* How its levels follow one another. In any but the first, they are one run, on one set of lives. */
typedef enum { SERIES_LIST, SERIES_ENDLESS, SERIES_DAILY, SERIES_RUSH } Series;

typedef struct {
    const char *name, *author, *about;
    const char *game_folder;
    const char *folder;  /* NULL for the game's own */
    bool has_mod_file;   /* so that all the folder's actor files belong to it */
    bool is_lone_file;   /* one file was asked for, and not the whole list */
    bool is_actors;      /* that file holds actors and no level */
    const char **levels; /* names for the FileSet */
    const char **actors; /* files that every generated stage reads */
    int level_count, actors_count;
    Series series;
    Ending ending;
    Level *shelf;  /* a Loader keeps what it finds in a Level, so it is lent one for the ending's media */
    FileSet files; /* what was read to learn all this */
} Mod;

/* `what` is the path of a level, an actor file, a mod's folder, its zip or its mod.ini; or the name of one of
 * the game's levels or series, perhaps after GAME_PREFIX; or NULL for the campaign. A file's kind is told by
 * what is in it. Memory comes from the diagnostics' arena. */
bool mod_open(Mod *mod, const char *what, const char *game_folder, Diagnostics *diagnostics);

/* Its `levels` are only pieces, of which stages are made without end. */
static inline bool mod_is_generated(const Mod *mod) {
    return mod->series == SERIES_ENDLESS || mod->series == SERIES_DAILY;
}

/* What mod_open takes for one of the game's own. */
const char *mod_series_name(Series series);

bool mod_is_folder(Arena *arena, const char *folder); /* it has a mod.ini */

/* Where a lone file's names are looked for: the mod that it is in, or in a folder of; or else its own folder.
 */
const char *mod_folder_of(Arena *arena, const char *path, bool *is_in_mod);

#endif

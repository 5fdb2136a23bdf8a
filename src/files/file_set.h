/* The only door to content: a name goes in and bytes come out, from memory or from the first folder that has
 * the name. A mod's folder is searched before the game's, which is all that "what a mod lacks comes from the
 * game" takes. Every request is remembered, the failed ones too, so the set can tell when loading again would
 * give something else, and a replay can carry the answers. */
#ifndef FILES_FILE_SET_H
#define FILES_FILE_SET_H

#include "files/finder.h"
#include "files/path.h"

/* A name that starts like this passes over the mod's folder. */
#define GAME_PREFIX "game:"

/* And one like this is looked for only in the folder that the set was opened with. */
#define OWN_PREFIX "own:"

typedef enum {
    FILE_SHOWN,   /* it is only seen or heard */
    FILE_PLAYED,  /* it shapes play, so a replay cannot do without it */
    FILE_REFUSED, /* it proved to be of no use, and that is all that a replay needs to know */
} FileUse;

typedef struct {
    const char *path; /* where it was found, for messages; the name itself when it is missing */
    Bytes bytes;
    bool exists;
    const char *problem; /* NULL when `bytes` holds the file */
    const char *name;    /* that was asked for */
    bool is_late;        /* it is still to be downloaded, which is its `problem` */
    bool is_games;       /* it is from the game's own folders */
    bool is_outside;     /* it is really in neither the mod's folder nor the game's, and so may be private */
    FileUse use;
    int played_from; /* the set's count of reads, when it became FILE_PLAYED */
} File;

typedef struct {
    Arena *arena;
    const char *mod_folder;  /* or a zip, or NULL */
    const char *game_folder; /* holds levels/ and assets/ */
    const char *home_folder; /* searched before the game's, or NULL: the mod's, unless it has been moved */

    Finder finder;
    NameTable names;
    File *files;
    int file_count, read_count;
    struct Probe *probes;
    int probe_count;
} FileSet;

FileSet file_set_open(Arena *arena, const char *mod_folder, const char *game_folder);

/* From now on, names are looked for in this folder, given from the mod's, and not in the mod's own; or with
 * NULL, only in the game's. False when there is no such folder. */
bool file_set_move_home(FileSet *set, const char *folder);

/* Answers this name from memory. Nothing is copied. */
void file_set_provide(FileSet *set, const char *name, Bytes bytes);

/* Gives again an answer that another set gave, which may be that there is no such file. */
void file_set_restore(FileSet *set, File file);

File file_set_read(FileSet *set, const char *name);

/* The same, for what is only seen or heard. */
File file_set_read_decoration(FileSet *set, const char *name);

/* For a reader that has failed, where loading goes on without it: what only it has read, since the set's
 * `read_count` was this, becomes FILE_REFUSED. */
void file_set_refuse_since(FileSet *set, int read_count);

/* One of the mod's files that would be `name` but for its ending, which is one of `endings`; or NULL. */
const char *file_set_misnamed(FileSet *set, const char *name, const char *endings);

/* The names with this ending: first those among the game's levels, with GAME_PREFIX, then the mod's. */
DiskList file_set_list(FileSet *set, const char *suffix, bool with_mod);

/* What is in `subfolder` of any of the folders, for suggesting a name. It is not remembered. */
DiskList file_set_browse(const FileSet *set, Arena *arena, const char *subfolder);

/* Whether any answer given so far would now be different. It is asked many times a second, and a look at the
 * disk may be slow. So each `turn` covers the files that a modder is likely to be saving; every few, new
 * ones; and every 32, the game's own pictures and sounds. With NONE, it covers all. */
bool file_set_glance(const FileSet *set, int turn);

#endif

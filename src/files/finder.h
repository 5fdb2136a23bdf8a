/* Finds a file as Windows and macOS would, whatever the case of its name, so that a mod that was made there
 * works everywhere. Each folder is listed once, and is taken not to change while the Finder lasts. */
#ifndef FILES_FINDER_H
#define FILES_FINDER_H

#include "base/name_table.h"
#include "files/archive.h"

typedef struct {
    Arena *arena;
    const Archive *archive; /* or NULL. Its path is a folder, and then no name may lead out of any folder */
    NameTable folders;
    struct Listing *listings;
    int listing_count;
} Finder;

/* The path of `name` from `folder`, spelt as it is on disk. An exact match wins. For a missing file, it is
 * spelt as it was asked for, or is "". */
const char *finder_find(Finder *finder, const char *folder, const char *name);

/* As disk.h's, but they also see into the archive. */
DiskStamp finder_stamp(const Finder *finder, const char *path);
DiskList finder_list(const Finder *finder, const char *folder, const char *suffix);
const char *finder_read(const Finder *finder, const char *path, Bytes *bytes);
bool finder_is_archived(const Finder *finder, const char *path);

/* From the listings alone, so that it is quick to ask after many files that are not there. */
bool finder_has(Finder *finder, const char *folder, const char *name);

/* A file that would be `name` but for its ending, which is one of `endings`, such as ".txt .rtf". Gives its
 * name from `folder`, or NULL. */
const char *finder_find_misnamed(Finder *finder, const char *folder, const char *name, const char *endings);

#endif

/* The file system. Everything about files that is particular to an operating system is behind this header. */
#ifndef FILES_DISK_H
#define FILES_DISK_H

#include "base/arena.h"
#include "files/bytes.h"

#include <stdbool.h>

enum { FILE_SIZE_LIMIT = 16 << 20 };

typedef enum { DISK_MISSING, DISK_FILE, DISK_FOLDER, DISK_OTHER } DiskKind;

typedef struct {
    DiskKind kind;
    uint64_t version; /* changes when the file is rewritten, and when another is renamed over it */
} DiskStamp;

DiskStamp disk_stamp(const char *path);

/* These return NULL on success, or else the cause. */

/* Reads ordinary files only, so that a pipe or a device cannot hang the game. */
const char *disk_read(Arena *arena, const char *path, Bytes *bytes);
const char *disk_read_up_to(Arena *arena, const char *path, int size_limit, Bytes *bytes);
/* Writes a new file and renames it over the old, so that a full disk or a kill leaves the old one whole. A
 * link stays a link. */
const char *disk_replace(const char *path, Bytes bytes);
const char *disk_check_replaceable(const char *path);
/* Replaces `to` in one step, and changes neither file when it fails. */
const char *disk_move(const char *from, const char *to);
/* Never overwrites, and leaves nothing behind when it fails. */
const char *disk_create(const char *path, Bytes bytes);
void disk_remove(const char *path);
/* For a pipe or a device, where there is nothing to lose. */
const char *disk_pour(const char *path, Bytes bytes);
/* Makes missing parents too. */
const char *disk_make_folder(const char *path);

/* Waits a second at most for any other process that holds it. The lock goes with the process, so one that is
 * killed leaves none behind. */
const char *disk_lock(const char *path, int *lock);
void disk_unlock(int lock);

bool disk_holds(const char *path, Bytes bytes); /* these, and no more */
bool disk_starts_with(const char *path, const char *signature);

/* Whether writing to `path` would destroy a file that has neither this ending nor these first bytes. A slip
 * of the hand, such as an option before a level's name, must not cost someone their work. */
bool disk_holds_other(const char *path, const char *ending, const char *signature);

typedef struct {
    const char **names;
    int count;
} DiskList;

/* A folder's entries that end in `suffix`, in any letter case; sorted, and without hidden ones. */
DiskList disk_list(Arena *arena, const char *folder, const char *suffix);

/* In small letters, of any alphabet. */
DiskList disk_list_folded(Arena *arena, DiskList list);
const char *disk_name_folded(Arena *arena, const char *name);

bool disk_name_ends_in(const char *name, const char *ending); /* in any letter case */
bool disk_is_separator(char letter);

/* Windows signs in to any machine that a path names, so no mod or replay may send it to one. */
bool disk_is_on_network(const char *path);

/* From the root, through any links, with / between its parts. NULL when there is no such file or folder. */
const char *disk_whole_path(Arena *arena, const char *path);

#endif

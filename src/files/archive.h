/* A zip, read as the folder that was zipped. Nothing is ever unpacked to the disk, so its names can lead
 * nowhere: they are only compared with those that are asked for. A name here is from the mod's own folder,
 * however many others are wrapped round that, and "" is that folder. */
#ifndef FILES_ARCHIVE_H
#define FILES_ARCHIVE_H

#include "files/zip_file.h"

#define ARCHIVE_ENDING ".zip"
#define ARCHIVE_SIGNATURE "PK\3\4"

/* The file whose folder is taken for the top. */
#define MOD_FILE "mod.ini"

typedef struct {
    const char *path;
    const char *problem; /* NULL if it could be opened */
    ZipEntry *files;     /* sorted, with their names cleaned */
    const char **folded_names;
    int count;
} Archive;

bool archive_is_file(const char *path);

Archive *archive_open(Arena *arena, const char *path);
Archive *archive_from_bytes(Arena *arena, const char *path, Bytes bytes);

/* A file or folder, in any case and however its accents are written. Gives its name as the archive has it, or
 * NULL. The others take such a name. */
const char *archive_find(const Archive *archive, Arena *arena, const char *name);

DiskKind archive_kind(const Archive *archive, const char *name);
DiskList archive_list(const Archive *archive, Arena *arena, const char *folder, const char *suffix);
const char *archive_read(const Archive *archive, Arena *arena, const char *name, Bytes *bytes);

#endif

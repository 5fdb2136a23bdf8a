/* Zips and deflated data, in memory. libzip and zlib do the work; without them the build takes
 * absent/zip_file.c, which says so. Each of these gives NULL, or else the cause of its failure. */
#ifndef FILES_ZIP_FILE_H
#define FILES_ZIP_FILE_H

#include "files/bundle.h"

enum { ZIP_SIZE_LIMIT = 64 << 20, ZIP_FILE_LIMIT = 4096, ZIP_UNPACKED_LIMIT = 256 << 20 };

typedef struct {
    const char *name; /* in UTF-8, and otherwise as the zip has it */
    bool is_guessed;  /* it was in some old code page, and nothing says which */
    bool is_deflated;
    int index;
    size_t size;
    uint32_t checksum;
    Bytes packed; /* a copy, so the zip's own bytes are not needed again */
} ZipEntry;

/* Refuses one that is encrypted, or that claims to hold more than the limits. */
const char *zip_file_list(Arena *arena, Bytes bytes, ZipEntry **entries, int *count);

/* Never gives more than the entry has claimed. */
const char *zip_file_read(Arena *arena, ZipEntry entry, Bytes *bytes);

const char *zip_file_make(Arena *arena, const BundledFile *files, int count, Bytes *bytes);

const char *zip_file_deflate(Arena *arena, Bytes bytes, Bytes *deflated);
const char *zip_file_inflate(Arena *arena, Bytes deflated, size_t size_limit, Bytes *bytes);

#endif

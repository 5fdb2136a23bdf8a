/* The few calls that disk.c is built on and that differ between systems: see native_posix.c and
 * native_windows.c. Those that can fail give NULL, or else the cause. */
#ifndef FILES_NATIVE_H
#define FILES_NATIVE_H

#include "files/disk.h"

#include <stdio.h>

const char *native_examine(const char *path, DiskStamp *stamp, uint64_t *size);

/* For writing. NULL, with errno set, if there is such a file already. */
FILE *native_create(const char *path);

/* In one step: at no moment is there no file at `to`, and a failure changes neither. */
const char *native_rename(const char *from, const char *to);

bool native_make_folder(const char *path); /* sets errno when it gives false */

/* False only while another process has the lock: where the file system has none, it is better to save
 * without. */
bool native_try_lock(int file);

/* The caller frees it. NULL when there is no such file or folder. */
char *native_whole_path(const char *path);

/* The small letters beyond ASCII, which take a while to open. NULL when there are none to be had. */
typedef void *Alphabets;
Alphabets native_open_alphabets(void);
uint32_t native_small_letter(Alphabets alphabets, uint32_t letter);
void native_close_alphabets(Alphabets alphabets);

#endif

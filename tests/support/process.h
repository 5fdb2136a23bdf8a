/* Scratch folders, and running the real program. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include "base/arena.h"

/* A test's own temporary folder, and the memory of whatever these functions give. */
typedef struct {
    Arena arena;
    const char *folder;
} Scratch;

Scratch scratch_open(void);
void scratch_close(Scratch *scratch);

/* Each gives the file's whole path. Writing makes the folders on the way. */
const char *scratch_path(Scratch *scratch, const char *name);
const char *scratch_write(Scratch *scratch, const char *name, const char *text);

/* The text of a file, by its whole path; "" if there is none. */
const char *scratch_read(Scratch *scratch, const char *path);

typedef struct {
    int status;
    const char *out, *err;
} Result;

/* Runs a shell command in the scratch folder, with no display or sound device. $GAME is the program. */
Result scratch_run(Scratch *scratch, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The number after the last `"name":` in some JSON. */
double json_number(const char *json, const char *name);

#endif

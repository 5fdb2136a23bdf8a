/* Files that are made in memory, and then written all or none. Nothing is ever overwritten. */
#ifndef FILES_BUNDLE_H
#define FILES_BUNDLE_H

#include "base/diagnostics.h"
#include "files/disk.h"
#include "files/path.h"

typedef struct {
    const char *name; /* from the folder that it is written to */
    Bytes bytes;
} BundledFile;

typedef struct {
    Diagnostics *diagnostics; /* and its arena */
    BundledFile *files;
    int count;
} Bundle;

void bundle_add(Bundle *bundle, const char *name, Bytes bytes);
void bundle_add_text(Bundle *bundle, const char *name, const char *text);

/* Reports each file that is in the way, with `advice` at the end. With `allows_same`, one is not in the way
 * that already holds what it would be given. */
bool bundle_is_clear(const Bundle *bundle, const char *folder, bool allows_same, const char *advice);

/* Writes those that are not there. A failure is reported, and takes back what was written. */
bool bundle_write(const Bundle *bundle, const char *folder);

#endif

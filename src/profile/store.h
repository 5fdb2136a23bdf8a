/* One of the profile's files, which another running copy may be using too. So a save is always
 *
 *     Store store = store_open(folder, &FORM, &value, diagnostics);   lock, and read what is there now
 *     change(&value);
 *     store_save(&store, &value);                                     write a new file, and rename it
 *     store_close(&store);
 *
 * Nothing that could not be read is ever written over: a damaged file is set aside, and a newer one is left.
 */
#ifndef PROFILE_STORE_H
#define PROFILE_STORE_H

#include "profile/fields.h"

enum { PROFILE_FORMAT = 1 };

/* How one kind of value is kept. */
typedef struct {
    const char *file;
    const char *name; /* of its first section */
    void (*clear)(void *value);
    void (*read)(void *value, const Document *document, Diagnostics *diagnostics);
    void (*write)(const void *value, Draft *draft); /* goes on from that section's `format` line */
} StoreForm;

typedef struct {
    Arena arena;
    const StoreForm *form;
    const char *path;
    int lock;
    const char *obstacle; /* why it must not be written, or NULL */
    bool is_unread;       /* there is a file, and the value is not from it */
    Diagnostics *diagnostics;
} Store;

/* `value` gets its defaults where there is no file that can be used. */
Store store_open(const char *folder, const StoreForm *form, void *value, Diagnostics *diagnostics);

/* A failure is reported, and leaves the old file whole. */
void store_save(Store *store, const void *value);
void store_close(Store *store);

#endif

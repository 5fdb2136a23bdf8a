/* A level that is open for editing, with a user's folder of its own. */
#ifndef WORKSHOP_DESK_H
#define WORKSHOP_DESK_H

#include "support/game.h"
#include "support/process.h"
#include "workshop/painting.h"

typedef struct {
    Scratch scratch;
    Diagnostics diagnostics;
    const char *user_folder;
    Workpiece work;
} Desk;

/* One of the project's files, where it is; or a new file of these bytes. */
Desk *desk_of_file(const char *name);
Desk *desk_of_bytes(Bytes bytes);
Desk *desk_of(const char *text);
void desk_close(Desk *desk);

/* Drops whatever is unsaved, as a kill would. */
void desk_reopen(Desk *desk);

Bytes desk_bytes(Desk *desk);
const char *desk_text(Desk *desk);
Bytes desk_read(Desk *desk, const char *path);

/* The level must still load. */
void desk_commit(Desk *desk);
void desk_paint(Desk *desk, Stuff stuff, Area area);

#define CELL(column, row) ((Area){{column, row}, {column, row}})
#define ROCK ((Stuff){.type = SYMBOL_ROCK})
#define KIND(role, name) ((Stuff){SYMBOL_KIND, role, name, NULL})
#define DOOR ((Stuff){SYMBOL_KIND, ROLE_FIELD, "door", "effect = door"})

static inline Bytes text_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static inline bool are_same_bytes(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

#endif

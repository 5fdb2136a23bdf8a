#include "profile/store.h"

#include "base/number.h"

#include <string.h>

/* 0 when the file does not say. */
static double format_of(const Document *document, const char *name) {
    const Section *section = document_find(document, name);
    Lines lines = section ? section->lines : (Lines){0};
    double format = 0;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);)
        if (strcmp(entry.key, "format") == 0 && !number_parse(entry.value, strlen(entry.value), &format))
            return 0;
    return format;
}

static void leave_unread(Store *store, const char *obstacle) {
    store->obstacle = obstacle;
    store->is_unread = true;
}

static Place place_of(const Store *store, const Diagnostic *diagnostic) {
    return (Place){store->path, diagnostic->line, diagnostic->column, NULL};
}

/* Under a name that no earlier damaged file has. */
static void set_aside(Store *store, const Diagnostics *found) {
    const char *aside = arena_format(&store->arena, "%s.damaged", store->path);
    for (int number = 2; disk_stamp(aside).kind != DISK_MISSING; number++)
        aside = arena_format(&store->arena, "%s.damaged-%d", store->path, number);
    const char *problem = disk_move(store->path, aside);
    if (problem) {
        leave_unread(store, arena_format(&store->arena, "it is damaged, and cannot be moved: %s", problem));
        return;
    }
    const Diagnostic *fault = diagnostics_first_error(found);
    diagnostics_warning(store->diagnostics, place_of(store, fault), "%s was damaged, and is kept as %s; %s",
                        path_name(store->path), path_name(aside), fault->cause);
}

static void read_file(Store *store, void *value) {
    File file = {.path = store->path, .exists = true};
    const char *problem = disk_read(&store->arena, store->path, &file.bytes);
    if (problem) {
        leave_unread(store, problem);
        return;
    }
    Diagnostics found = {.arena = &store->arena};
    Document document;
    document_read(&document, file, &found);
    double format = format_of(&document, store->form->name);
    if (format > PROFILE_FORMAT) {
        leave_unread(store, "it is from a newer version of the game");
        return;
    }
    if (format == PROFILE_FORMAT)
        store->form->read(value, &document, &found);
    else if (found.errors == 0)
        diagnostics_error(&found, (Place){.file = store->path}, "it has no [%s] with a format",
                          store->form->name);

    if (found.errors > 0) {
        store->form->clear(value);
        set_aside(store, &found);
    }
    for (int i = 0; i < found.count && found.errors == 0; i++)
        diagnostics_warning(store->diagnostics, place_of(store, &found.items[i]), "%s", found.items[i].cause);
}

Store store_open(const char *folder, const StoreForm *form, void *value, Diagnostics *diagnostics) {
    Store store = {.form = form, .path = form->name, .lock = -1, .diagnostics = diagnostics};
    form->clear(value);
    if (!folder) {
        store.obstacle = "the system gives the game no folder";
        return store;
    }
    store.path = path_join(&store.arena, folder, form->file);
    store.obstacle = disk_lock(path_join(&store.arena, folder, "profile.lock"), &store.lock);
    if (disk_stamp(store.path).kind != DISK_MISSING) read_file(&store, value);
    return store;
}

void store_save(Store *store, const void *value) {
    Draft draft = {.arena = &store->arena};
    draft_add(&draft, "[%s]\nformat = %d\n", store->form->name, PROFILE_FORMAT);
    store->form->write(value, &draft);
    const char *problem = store->obstacle;
    if (!problem)
        problem = disk_replace(store->path, (Bytes){(const uint8_t *)draft.letters, (size_t)draft.length});
    if (problem)
        diagnostics_warning(store->diagnostics, (Place){.file = store->path}, "cannot save the %s: %s",
                            store->form->name, problem);
}

void store_close(Store *store) {
    disk_unlock(store->lock);
    arena_free(&store->arena);
}

#include "files/bundle.h"

#include <string.h>

void bundle_add(Bundle *bundle, const char *name, Bytes bytes) {
    *ARENA_APPEND(bundle->diagnostics->arena, bundle->files, bundle->count) = (BundledFile){name, bytes};
}

void bundle_add_text(Bundle *bundle, const char *name, const char *text) {
    bundle_add(bundle, name, (Bytes){(const uint8_t *)text, strlen(text)});
}

bool bundle_is_clear(const Bundle *bundle, const char *folder, bool allows_same, const char *advice) {
    enum { MOST_REPORTED = 3 };
    Arena *arena = bundle->diagnostics->arena;
    int in_the_way = 0;
    for (int i = 0; i < bundle->count && in_the_way < MOST_REPORTED; i++) {
        const char *path = path_join(arena, folder, bundle->files[i].name);
        if (disk_stamp(path).kind == DISK_MISSING ||
            (allows_same && disk_holds(path, bundle->files[i].bytes)))
            continue;
        diagnostics_error(bundle->diagnostics, (Place){.file = path}, "this already exists, and %s", advice);
        in_the_way++;
    }
    return in_the_way == 0;
}

bool bundle_write(const Bundle *bundle, const char *folder) {
    Arena *arena = bundle->diagnostics->arena;
    DiskList written = {0};
    const char *path = folder;
    const char *problem = disk_make_folder(folder);
    for (int i = 0; i < bundle->count && !problem; i++) {
        path = path_join(arena, folder, bundle->files[i].name);
        if (disk_stamp(path).kind != DISK_MISSING) continue;
        problem = disk_make_folder(path_folder(arena, path));
        if (!problem) problem = disk_create(path, bundle->files[i].bytes);
        if (!problem) *ARENA_APPEND(arena, written.names, written.count) = path;
    }
    if (!problem) return true;
    diagnostics_error(bundle->diagnostics, (Place){.file = path}, "cannot make this: %s", problem);
    for (int i = 0; i < written.count; i++)
        disk_remove(written.names[i]);
    return false;
}

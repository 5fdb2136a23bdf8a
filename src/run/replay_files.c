#include "run/replay_files.h"

static ReplayFile what_to_keep(Arena *arena, const File *file) {
    if (!file->exists) return (ReplayFile){.keeping = KEPT_MISSING};
    if (file->problem || file->use == FILE_REFUSED) return (ReplayFile){.keeping = KEPT_REFUSED};
    if (!file->is_outside) return (ReplayFile){.keeping = KEPT_WHOLE, .bytes = file->bytes};
    const char *folder = disk_whole_path(arena, path_folder(arena, file->path));
    return (ReplayFile){.keeping = KEPT_OUTSIDE,
                        .outside_path = folder ? path_join(arena, folder, path_name(file->path)) : file->path,
                        .checksum = bytes_checksum(file->bytes)};
}

/* A `path` only has to tell which names led to one file, so the first such name stands in for the real one.
 */
void replay_files_gather(ReplayNotes *notes, Arena *arena, const FileSet *set) {
    NameTable first_with_path = {0};
    for (int i = 0; i < set->file_count; i++) {
        const File *file = &set->files[i];
        if (file->use == FILE_SHOWN) continue;
        int first = file->exists ? name_table_find(&first_with_path, file->path) : NONE;
        if (file->exists && first == NONE) name_table_set(&first_with_path, arena, file->path, i);
        ReplayFile kept = what_to_keep(arena, file);
        kept.name = file->name;
        kept.path = first == NONE ? file->name : set->files[first].name;
        *ARENA_APPEND(arena, notes->files, notes->file_count) = kept;
    }
}

const char *replay_files_fetch(ReplayNotes *notes, Arena *arena) {
    size_t fetched = 0;
    for (int i = 0; i < notes->file_count; i++) {
        ReplayFile *file = &notes->files[i];
        if (file->keeping != KEPT_OUTSIDE) continue;
        const char *problem = disk_is_on_network(file->outside_path) ? "it is on another machine"
                              : disk_stamp(file->outside_path).kind == DISK_MISSING
                                  ? "it is missing"
                                  : disk_read(arena, file->outside_path, &file->bytes);
        if (!problem && bytes_checksum(file->bytes) != file->checksum) problem = "it has changed since";
        fetched += file->bytes.size;
        if (fetched > LEVEL_MEMORY_LIMIT) problem = "it would take the level past its limit of 256 MB";
        if (problem)
            return arena_format(arena,
                                "this replay needs %s, which is outside its mod and so is not in it: %s",
                                file->outside_path, problem);
    }
    return NULL;
}

void replay_files_restore(const ReplayNotes *notes, FileSet *set) {
    for (int i = 0; i < notes->file_count; i++) {
        const ReplayFile *kept = &notes->files[i];
        const char *copy = arena_text(set->arena, (const char *)kept->bytes.data, kept->bytes.size);
        file_set_restore(set, (File){.name = kept->name,
                                     .path = arena_format(set->arena, "%s", kept->path),
                                     .bytes = {(const uint8_t *)copy, kept->bytes.size},
                                     .exists = kept->keeping != KEPT_MISSING,
                                     .problem = kept->keeping == KEPT_REFUSED ? "it was of no use" : NULL});
    }
}

void replay_files_mark_private(const ReplayNotes *notes, FileSet *set) {
    for (File *file = set->files; file < set->files + set->file_count; file++)
        file->is_outside |= !file->is_games;
    for (const ReplayFile *kept = notes->files; kept && kept < notes->files + notes->file_count; kept++) {
        int index = name_table_find(&set->names, kept->name);
        if (index == NONE) continue;
        File *file = &set->files[index];
        file->is_outside = kept->keeping == KEPT_OUTSIDE;
        if (file->is_outside) file->path = arena_format(set->arena, "%s", kept->outside_path);
    }
}

/* A sum, so that the order in which they were asked for does not count. */
uint64_t replay_files_checksum(const FileSet *set) {
    uint64_t sum = 0;
    for (const File *file = set->files; file < set->files + set->file_count; file++)
        if (file->use == FILE_PLAYED && file->exists)
            sum += hash_mix(bytes_checksum((Bytes){(const uint8_t *)file->name, strlen(file->name)})) ^
                   bytes_checksum(file->bytes);
    return sum;
}

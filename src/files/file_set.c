#include "files/file_set.h"

#include "files/remote.h"

/* One look at the disk, and what it showed. */
struct Probe {
    const char *folder;
    const char *name; /* or when the folder was listed, the ending that was wanted */
    uint64_t seen;
    bool is_listing, was_missing;
    bool is_games_art; /* in its assets; or missing from its levels, where the same names are sought */
};

enum { GAME_FOLDERS = 2, MOST_FOLDERS = GAME_FOLDERS + 1 };

typedef struct {
    const char *paths[MOST_FOLDERS];
    int count;
} Folders;

static const char *game_levels(const FileSet *set, Arena *arena) {
    return path_join(arena, set->game_folder, "levels");
}

static Folders search_order(const FileSet *set, Arena *arena, bool with_mod) {
    Folders folders = {0};
    if (with_mod && set->home_folder) folders.paths[folders.count++] = set->home_folder;
    folders.paths[folders.count++] = game_levels(set, arena);
    folders.paths[folders.count++] = path_join(arena, set->game_folder, "assets");
    return folders;
}

/* A listing is judged by its names and not by its folder's date, which every editor's swap file changes. */
static uint64_t listing_version(DiskList list) {
    uint64_t hash = 0;
    for (int i = 0; i < list.count; i++)
        for (const char *letter = list.names[i]; *letter; letter++)
            hash_int(&hash, *letter);
    return hash;
}

static bool has_changed(Finder *finder, const struct Probe *probe) {
    if (probe->was_missing) return finder_has(finder, probe->folder, probe->name);
    if (probe->is_listing)
        return listing_version(disk_list(finder->arena, probe->folder, probe->name)) != probe->seen;
    return disk_stamp(finder_find(finder, probe->folder, probe->name)).version != probe->seen;
}

/* An archive's one probe stands for all that is in it. */
static void add_probe(FileSet *set, struct Probe probe) {
    if (finder_is_archived(&set->finder, probe.folder)) return;
    *ARENA_APPEND(set->arena, set->probes, set->probe_count) = probe;
}

static File *remember(FileSet *set, const char *name, File file) {
    file.name = arena_text(set->arena, name, strlen(name));
    if (!file.exists) file.problem = "there is no such file";
    name_table_set(&set->names, set->arena, file.name, set->file_count);
    File *kept = ARENA_APPEND(set->arena, set->files, set->file_count);
    *kept = file;
    return kept;
}

/* The game's levels are searched anyway. As a home too, they would define each of their actors twice. */
static void set_home(FileSet *set, const char *folder) {
    bool is_games = folder && path_is_same_folder(set->arena, folder, game_levels(set, set->arena));
    set->home_folder = is_games ? NULL : folder;
}

FileSet file_set_open(Arena *arena, const char *mod_folder, const char *game_folder) {
    FileSet set = {arena, mod_folder ? arena_format(arena, "%s", mod_folder) : NULL,
                   .game_folder = game_folder, .finder.arena = arena};
    set_home(&set, set.mod_folder);
    DiskStamp stamp = mod_folder ? disk_stamp(mod_folder) : (DiskStamp){0};
    if (stamp.kind != DISK_FILE) return set;
    add_probe(&set, (struct Probe){path_folder(arena, set.mod_folder), path_name(set.mod_folder),
                                   .seen = stamp.version});
    set.finder.archive = archive_open(arena, set.mod_folder);
    return set;
}

static const char *own_folder(const FileSet *set) {
    return set->mod_folder ? set->mod_folder : game_levels(set, set->arena);
}

bool file_set_move_home(FileSet *set, const char *folder) {
    set_home(set, folder ? finder_find(&set->finder, own_folder(set), folder) : NULL);
    return !set->home_folder || finder_stamp(&set->finder, set->home_folder).kind == DISK_FOLDER;
}

static bool starts_with(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

void file_set_provide(FileSet *set, const char *name, Bytes bytes) {
    remember(set, name, (File){.path = name, .bytes = bytes, .exists = true});
}

void file_set_restore(FileSet *set, File file) {
    remember(set, file.name, file);
}

static bool is_outside(const FileSet *set, const File *file, const char *name) {
    if (set->finder.archive) return false;
    /* The game's own links are to be trusted, and its files are most of those that are read. */
    if (file->is_games && !path_is_absolute(name) && !strstr(name, "..")) return false;
    Arena scratch = {0};
    Folders games = search_order(set, &scratch, false);
    bool is_inside = path_is_within(&scratch, file->path, own_folder(set));
    for (int i = 0; i < games.count && !is_inside; i++)
        is_inside = path_is_within(&scratch, file->path, games.paths[i]);
    arena_free(&scratch);
    return !is_inside;
}

static File *find(FileSet *set, const char *name) {
    int known = name_table_find(&set->names, name);
    if (known != NONE) return &set->files[known];

    bool game_only = starts_with(name, GAME_PREFIX);
    bool own_only = starts_with(name, OWN_PREFIX);
    const char *plain_name =
        arena_format(set->arena, "%s", game_only || own_only ? strchr(name, ':') + 1 : name);
    Folders folders = own_only ? (Folders){{own_folder(set)}, 1} : search_order(set, set->arena, !game_only);
    for (int i = 0; i < folders.count; i++) {
        const char *path = finder_find(&set->finder, folders.paths[i], plain_name);
        /* Before reading, so that a save that lands during the read is noticed as a change. */
        DiskStamp stamp = finder_stamp(&set->finder, path);
        bool is_missing = stamp.kind == DISK_MISSING;
        bool is_games = !own_only && i >= folders.count - GAME_FOLDERS;
        if (*path)
            add_probe(set,
                      (struct Probe){folders.paths[i], plain_name, stamp.version, .was_missing = is_missing,
                                     .is_games_art = is_games && (is_missing || i == folders.count - 1)});
        if (is_missing) continue;
        File file = {.path = path, .exists = true, .is_games = is_games};
        file.is_outside = is_outside(set, &file, plain_name);
        file.problem = finder_read(&set->finder, path, &file.bytes);
        file.is_late = file.problem && remote_lacks(path);
        return remember(set, name, file);
    }
    return remember(set, name, (File){.path = plain_name});
}

File file_set_read(FileSet *set, const char *name) {
    File *file = find(set, name);
    if (file->use != FILE_PLAYED) file->played_from = set->read_count;
    file->use = FILE_PLAYED;
    set->read_count++;
    return *file;
}

File file_set_read_decoration(FileSet *set, const char *name) {
    return *find(set, name);
}

void file_set_refuse_since(FileSet *set, int read_count) {
    for (File *file = set->files; file < set->files + set->file_count; file++)
        if (file->use == FILE_PLAYED && file->played_from >= read_count) file->use = FILE_REFUSED;
}

const char *file_set_misnamed(FileSet *set, const char *name, const char *endings) {
    return set->home_folder ? finder_find_misnamed(&set->finder, set->home_folder, name, endings) : NULL;
}

static void list_folder(FileSet *set, DiskList *all, const char *folder, const char *prefix,
                        const char *suffix) {
    DiskList found = finder_list(&set->finder, folder, suffix);
    add_probe(set, (struct Probe){folder, suffix, listing_version(found), .is_listing = true});
    for (int i = 0; i < found.count; i++)
        *ARENA_APPEND(set->arena, all->names, all->count) =
            arena_format(set->arena, "%s%s", prefix, found.names[i]);
}

/* As a file of names, each ending in a zero byte, so that a listing is remembered like any other answer. */
static void provide_listing(FileSet *set, const char *name, const char *suffix, bool with_mod) {
    DiskList all = {0};
    list_folder(set, &all, game_levels(set, set->arena), GAME_PREFIX, suffix);
    if (with_mod && set->home_folder) list_folder(set, &all, set->home_folder, "", suffix);
    size_t size = 0;
    for (int i = 0; i < all.count; i++)
        size += strlen(all.names[i]) + 1;
    char *names = ARENA_NEW(set->arena, char, size + 1);
    for (size_t i = 0, at = 0; at < size; at += strlen(all.names[i++]) + 1)
        memcpy(names + at, all.names[i], strlen(all.names[i]) + 1);
    file_set_provide(set, name, (Bytes){(const uint8_t *)names, size});
}

DiskList file_set_list(FileSet *set, const char *suffix, bool with_mod) {
    const char *name = arena_format(set->arena, "%s*%s", with_mod ? "" : GAME_PREFIX, suffix);
    if (name_table_find(&set->names, name) == NONE) provide_listing(set, name, suffix, with_mod);
    Bytes listing = file_set_read(set, name).bytes;
    DiskList all = {0};
    for (size_t at = 0; at < listing.size; at += strlen((const char *)listing.data + at) + 1)
        *ARENA_APPEND(set->arena, all.names, all.count) = (const char *)listing.data + at;
    return all;
}

DiskList file_set_browse(const FileSet *set, Arena *arena, const char *subfolder) {
    DiskList all = {0};
    Folders folders = search_order(set, arena, true);
    for (int i = 0; i < folders.count; i++) {
        Finder finder = {.arena = arena, .archive = set->finder.archive};
        DiskList found = finder_list(&finder, finder_find(&finder, folders.paths[i], subfolder), "");
        for (int j = 0; j < found.count; j++)
            *ARENA_APPEND(arena, all.names, all.count) = found.names[j];
    }
    return all;
}

/* What is missing is looked for all at once, since that shares its folders' listings. */
static bool is_due(const FileSet *set, int index, int turn) {
    enum { TURNS_FOR_MISSING = 4, TURNS_FOR_ART = 32 };
    const struct Probe *probe = &set->probes[index];
    if (probe->is_games_art) return (int64_t)index * TURNS_FOR_ART / set->probe_count == turn % TURNS_FOR_ART;
    return !probe->was_missing || turn % TURNS_FOR_MISSING == 0;
}

bool file_set_glance(const FileSet *set, int turn) {
    Arena scratch = {0};
    Finder finder = {.arena = &scratch};
    bool is_any = false;
    for (int i = 0; i < set->probe_count && !is_any; i++)
        is_any = (turn == NONE || is_due(set, i, turn)) && has_changed(&finder, &set->probes[i]);
    arena_free(&scratch);
    return is_any;
}

#include "files/finder.h"

#include "files/path.h"

/* Folders whose names differ only in case, and links that lead back to them, could keep a search going for
 * ever. */
enum { MOST_FOLDERS_TRIED = 256 };

struct Listing {
    DiskList written;
    const char **folded;
    NameTable first_alike; /* by its folded name */
    int *next_alike;
};

/* The name that this path has in the archive, or NULL if it is not there. */
static const char *archived_name(const Finder *finder, const char *path) {
    size_t length = finder->archive ? strlen(finder->archive->path) : 0;
    if (length == 0 || strncmp(path, finder->archive->path, length) != 0) return NULL;
    return path[length] == '/' ? path + length + 1 : path[length] ? NULL : "";
}

bool finder_is_archived(const Finder *finder, const char *path) {
    return archived_name(finder, path) != NULL;
}

DiskStamp finder_stamp(const Finder *finder, const char *path) {
    const char *name = archived_name(finder, path);
    return name ? (DiskStamp){archive_kind(finder->archive, name), 0} : disk_stamp(path);
}

DiskList finder_list(const Finder *finder, const char *folder, const char *suffix) {
    const char *name = archived_name(finder, folder);
    return name ? archive_list(finder->archive, finder->arena, name, suffix)
                : disk_list(finder->arena, folder, suffix);
}

const char *finder_read(const Finder *finder, const char *path, Bytes *bytes) {
    const char *name = archived_name(finder, path);
    return name ? archive_read(finder->archive, finder->arena, name, bytes)
                : disk_read(finder->arena, path, bytes);
}

static struct Listing listing_of(Finder *finder, const char *folder) {
    int known = name_table_find(&finder->folders, folder);
    if (known != NONE) return finder->listings[known];
    Arena *arena = finder->arena;
    struct Listing listing = {.written = finder_list(finder, folder, "")};
    listing.folded = disk_list_folded(arena, listing.written).names;
    listing.next_alike = ARENA_NEW(arena, int, listing.written.count);
    for (int i = listing.written.count - 1; i >= 0; i--) {
        listing.next_alike[i] = name_table_find(&listing.first_alike, listing.folded[i]);
        name_table_set(&listing.first_alike, arena, listing.folded[i], i);
    }
    name_table_set(&finder->folders, arena, folder, finder->listing_count);
    *ARENA_APPEND(arena, finder->listings, finder->listing_count) = listing;
    return listing;
}

static const char *search(Finder *finder, const char *path, const char *rest, int *tries) {
    rest += strspn(rest, "/");
    if (!*rest) return disk_stamp(path).kind == DISK_MISSING ? NULL : path;
    if (--*tries < 0) return NULL;
    Arena *arena = finder->arena;
    const char *part = arena_text(arena, rest, strcspn(rest, "/"));
    rest += strlen(part);
    /* A listing leaves out "..", and whatever else starts with a dot. */
    if (*part == '.') return search(finder, path_join(arena, path, part), rest, tries);

    const char *wanted = disk_name_folded(arena, part);
    struct Listing listing = listing_of(finder, path);
    const char *found = NULL;
    for (int i = name_table_find(&listing.first_alike, wanted); i != NONE && !found;
         i = listing.next_alike[i])
        found = search(finder, path_join(arena, path, listing.written.names[i]), rest, tries);
    return found;
}

bool finder_has(Finder *finder, const char *folder, const char *name) {
    if (path_is_absolute(name)) return !disk_is_on_network(name) && disk_stamp(name).kind != DISK_MISSING;
    return search(finder, folder, name, &(int){MOST_FOLDERS_TRIED}) != NULL;
}

static const char *find_archived(Finder *finder, const char *folder, const char *name) {
    Arena *arena = finder->arena;
    const char *found =
        path_is_absolute(name) ? NULL : archive_find(finder->archive, arena, path_join(arena, folder, name));
    return !found ? "" : *found ? path_join(arena, finder->archive->path, found) : finder->archive->path;
}

const char *finder_find(Finder *finder, const char *folder, const char *name) {
    if (finder_is_archived(finder, folder)) return find_archived(finder, archived_name(finder, folder), name);
    /* "" is a folder that the archive lacks, and must not be taken for the current one. */
    if (disk_is_on_network(name) || (finder->archive && (!*folder || path_leads_out(finder->arena, name))))
        return "";
    const char *exact = path_join(finder->arena, folder, name);
    if (path_is_absolute(name) || disk_stamp(exact).kind != DISK_MISSING) return exact;
    const char *found = search(finder, folder, name, &(int){MOST_FOLDERS_TRIED});
    return found ? found : exact;
}

static bool is_among(const char *ending, const char *endings) {
    for (const char *at = endings; (at = strstr(at, ending)); at++)
        if (at[strlen(ending)] == ' ' || at[strlen(ending)] == '\0') return true;
    return false;
}

const char *finder_find_misnamed(Finder *finder, const char *folder, const char *name, const char *endings) {
    Arena *arena = finder->arena;
    const char *subfolder = path_folder(arena, name);
    const char *wanted = disk_name_folded(arena, path_name(name));
    size_t stem = strrchr(wanted, '.') ? (size_t)(strrchr(wanted, '.') - wanted) : strlen(wanted);
    struct Listing listing = listing_of(finder, finder_find(finder, folder, subfolder));
    for (int i = 0; i < listing.written.count; i++) {
        const char *other = listing.folded[i];
        if (strncmp(other, wanted, stem) == 0 && other[stem] == '.' && is_among(strrchr(other, '.'), endings))
            return path_join(arena, subfolder, listing.written.names[i]);
    }
    return NULL;
}

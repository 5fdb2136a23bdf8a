#include "files/archive.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <strings.h>

bool archive_is_file(const char *path) {
    return disk_stamp(path).kind == DISK_FILE &&
           (disk_name_ends_in(path, ARCHIVE_ENDING) || disk_starts_with(path, ARCHIVE_SIGNATURE));
}

/* Folders, macOS's shadow of each file, what is hidden, and names from the root. `zip -r a.zip ../mod` begins
 * every name with ../, which is then only one more folder round the mod. */
static bool is_left_out(const char *written, const char *cleaned) {
    while (strncmp(cleaned, "../", 3) == 0)
        cleaned += 3;
    return disk_name_ends_in(written, "/") || path_is_absolute(cleaned) || *cleaned == '.' ||
           strstr(cleaned, "/.") || strstr(cleaned, "__MACOSX/");
}

/* The folder of the mod's list, with its slash. If there are several, that of the shortest name. */
static const char *find_top(Arena *arena, const ZipEntry *files, int count) {
    const char *list = NULL;
    for (int i = 0; i < count; i++)
        if (strcasecmp(path_name(files[i].name), MOD_FILE) == 0 &&
            (!list || strlen(files[i].name) < strlen(list)))
            list = files[i].name;
    return list ? arena_text(arena, list, strlen(list) - strlen(MOD_FILE)) : "";
}

static int compare_entries(const void *left, const void *right) {
    const ZipEntry *a = left;
    const ZipEntry *b = right;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : a->index - b->index;
}

Archive *archive_from_bytes(Arena *arena, const char *path, Bytes bytes) {
    Archive *archive = ARENA_NEW(arena, Archive, 1);
    *archive = (Archive){.path = path};
    ZipEntry *files = NULL;
    int listed = 0;
    archive->problem = zip_file_list(arena, bytes, &files, &listed);
    int kept = 0;
    for (int i = 0; i < listed && !archive->problem; i++) {
        const char *written = path_with_slashes(arena, files[i].name);
        files[i].name = path_cleaned(arena, written);
        if (!is_left_out(written, files[i].name)) files[kept++] = files[i];
    }
    const char *top = find_top(arena, files, kept);
    DiskList names = {0};
    for (int i = 0; i < kept; i++) {
        if (strncmp(files[i].name, top, strlen(top)) != 0 || files[i].name[strlen(top)] == '.') continue;
        files[i].name += strlen(top);
        files[archive->count++] = files[i];
    }
    if (archive->count > 1) qsort(files, (size_t)archive->count, sizeof *files, compare_entries);
    for (int i = 0; i < archive->count; i++)
        *ARENA_APPEND(arena, names.names, names.count) = files[i].name;
    archive->files = files;
    archive->folded_names = disk_list_folded(arena, names).names;
    return archive;
}

Archive *archive_open(Arena *arena, const char *path) {
    Arena scratch = {0};
    Bytes bytes = {0};
    const char *problem = disk_read_up_to(&scratch, path, ZIP_SIZE_LIMIT, &bytes);
    Archive *archive = archive_from_bytes(arena, path, bytes);
    if (problem) archive->problem = arena_format(arena, "%s", problem);
    arena_free(&scratch);
    return archive;
}

/* Or one of the two marks that voice a kana. */
static bool is_accent(uint32_t character) {
    return (character >= 0x300 && character < 0x370) || character == 0x3099 || character == 0x309a;
}

/* Moves past a letter and any accents that follow it, and gives whether there were some. */
static bool next_letter(const char **text, uint32_t *letter) {
    *letter = utf8_next(text);
    bool has_accents = false;
    for (const char *after = *text; *after && is_accent(utf8_next(&after)); *text = after)
        has_accents = true;
    return has_accents;
}

/* macOS writes é as an e and an accent, and Windows as a byte of a code page that it does not name. Loosely,
 * either may be any letter beyond ASCII. Gives how many parts of `name` are `wanted`, or 0. */
static int match(const char *name, const char *wanted, bool is_loose, bool is_guessed) {
    int parts = 1;
    while (*name && *wanted) {
        uint32_t had;
        uint32_t sought;
        bool had_accents = next_letter(&name, &had);
        bool seeks_accents = next_letter(&wanted, &sought);
        bool are_foreign = (had_accents || had >= 0x80) && (seeks_accents || sought >= 0x80);
        bool may_be_same = is_loose && are_foreign && (is_guessed || had_accents != seeks_accents);
        if ((had != sought || had_accents != seeks_accents) && !may_be_same) return 0;
        parts += had == '/';
    }
    return !*wanted && (!*name || *name == '/') ? parts : 0;
}

static const char *first_parts(Arena *arena, const char *name, int parts) {
    size_t length = strcspn(name, "/");
    while (--parts > 0)
        length += 1 + strcspn(name + length + 1, "/");
    return arena_text(arena, name, length);
}

const char *archive_find(const Archive *archive, Arena *arena, const char *name) {
    name = path_cleaned(arena, path_with_slashes(arena, name));
    if (strcmp(name, ".") == 0) return "";
    if (archive_kind(archive, name) != DISK_MISSING) return name;
    const char *folded = disk_name_folded(arena, name);
    const char *found = NULL;
    for (int is_loose = 0; is_loose < 2 && !found; is_loose++) {
        for (int i = 0; i < archive->count; i++) {
            int parts = match(archive->folded_names[i], folded, is_loose, archive->files[i].is_guessed);
            if (parts == 0) continue;
            const char *candidate = first_parts(arena, archive->files[i].name, parts);
            if (!is_loose) return candidate;
            if (found && strcmp(found, candidate) != 0) return NULL; /* a wrong guess is worse than none */
            found = candidate;
        }
    }
    return found;
}

/* What follows the folder and its slash, or NULL. */
static const char *name_within(const char *name, const char *folder) {
    size_t length = strlen(folder);
    return length == 0                                                 ? name
           : strncmp(name, folder, length) == 0 && name[length] == '/' ? name + length + 1
                                                                       : NULL;
}

DiskKind archive_kind(const Archive *archive, const char *name) {
    for (int i = 0; i < archive->count; i++) {
        if (strcmp(archive->files[i].name, name) == 0) return DISK_FILE;
        if (name_within(archive->files[i].name, name)) return DISK_FOLDER;
    }
    return DISK_MISSING;
}

DiskList archive_list(const Archive *archive, Arena *arena, const char *folder, const char *suffix) {
    DiskList list = {0};
    for (int i = 0; i < archive->count; i++) {
        const char *rest = name_within(archive->files[i].name, folder);
        const char *name = rest ? first_parts(arena, rest, 1) : NULL;
        bool is_new = name && (list.count == 0 || strcmp(list.names[list.count - 1], name) != 0);
        if (is_new && disk_name_ends_in(name, suffix)) *ARENA_APPEND(arena, list.names, list.count) = name;
    }
    return list;
}

const char *archive_read(const Archive *archive, Arena *arena, const char *name, Bytes *bytes) {
    for (int i = 0; i < archive->count; i++)
        if (strcmp(archive->files[i].name, name) == 0) return zip_file_read(arena, archive->files[i], bytes);
    return "it is a folder, not a file";
}

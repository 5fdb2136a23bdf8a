#include "files/disk.h"

#include "base/utf8.h"
#include "files/native.h"
#include "files/remote.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

DiskStamp disk_stamp(const char *path) {
    DiskStamp stamp = {DISK_MISSING, 0};
    native_examine(path, &stamp, &(uint64_t){0});
    return stamp;
}

const char *disk_read(Arena *arena, const char *path, Bytes *bytes) {
    return disk_read_up_to(arena, path, FILE_SIZE_LIMIT, bytes);
}

const char *disk_read_up_to(Arena *arena, const char *path, int size_limit, Bytes *bytes) {
    DiskStamp stamp = {0};
    uint64_t size = 0;
    const char *obstacle = native_examine(path, &stamp, &size);
    if (obstacle) return obstacle;
    if (stamp.kind == DISK_FOLDER) return "it is a folder, not a file";
    if (stamp.kind != DISK_FILE) return "it is a pipe or a device, and only ordinary files are read";
    if (remote_lacks(path)) return "it has not been downloaded yet";
    if (size > (uint64_t)size_limit)
        return arena_format(arena, "it is larger than the limit of %d MB", size_limit >> 20);

    FILE *file = fopen(path, "rb");
    if (!file) return strerror(errno);
    uint8_t *data = ARENA_NEW(arena, uint8_t, size + 1);
    *bytes = (Bytes){data, fread(data, 1, (size_t)size, file)};
    const char *problem = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return problem;
}

bool disk_holds(const char *path, Bytes bytes) {
    Arena scratch = {0};
    Bytes held = {0};
    bool is_same = !disk_read_up_to(&scratch, path, (int)bytes.size, &held) && bytes_are_same(held, bytes);
    arena_free(&scratch);
    return is_same;
}

static const char *fill_and_close(FILE *file, Bytes bytes) {
    if (!file) return strerror(errno);
    bool is_written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    return fclose(file) == 0 && is_written ? NULL : strerror(errno);
}

const char *disk_pour(const char *path, Bytes bytes) {
    return fill_and_close(fopen(path, "wb"), bytes);
}

const char *disk_create(const char *path, Bytes bytes) {
    FILE *file = native_create(path);
    bool is_made = file != NULL;
    const char *problem = fill_and_close(file, bytes);
    if (problem && is_made) remove(path);
    if (!problem) remote_keep(path);
    return problem;
}

void disk_remove(const char *path) {
    if (remove(path) == 0) remote_keep(path);
}

const char *disk_move(const char *from, const char *to) {
    const char *problem = native_rename(from, to);
    remote_keep(to);
    remote_keep(from);
    return problem;
}

/* Creates a file beside `path`, and then renames it over that or, if `keeps` is false, removes it. */
static const char *write_beside(const char *path, Bytes bytes, bool keeps) {
    DiskKind kind = disk_stamp(path).kind;
    if (kind == DISK_FOLDER || kind == DISK_OTHER) return "it is a folder, a pipe or a device";
    Arena arena = {0};
    const char *linked = disk_whole_path(&arena, path);
    if (linked) path = linked;
    const char *temporary = arena_format(&arena, "%s.%ld.tmp", path, (long)getpid());
    remove(temporary);
    const char *problem = disk_create(temporary, bytes);
    if (!problem && keeps) problem = disk_move(temporary, path);
    remove(temporary);
    arena_free(&arena);
    return problem;
}

const char *disk_replace(const char *path, Bytes bytes) {
    return write_beside(path, bytes, true);
}

const char *disk_check_replaceable(const char *path) {
    return write_beside(path, (Bytes){(const uint8_t *)"", 0}, false);
}

const char *disk_make_folder(const char *path) {
    Arena arena = {0};
    char *part = arena_text(&arena, path, strlen(path));
    for (char *end = part; *end; end++) {
        if (end == part || !disk_is_separator(*end)) continue;
        *end = '\0';
        native_make_folder(part);
        *end = '/';
    }
    arena_free(&arena);
    if (disk_stamp(path).kind == DISK_FOLDER) return NULL;
    return native_make_folder(path) ? NULL : strerror(errno);
}

const char *disk_lock(const char *path, int *lock) {
    enum { TRIES = 500, NAP_MICROSECONDS = 2000 };
    remote_recall();
    *lock = open(path, O_RDWR | O_CREAT, 0666);
    if (*lock < 0) return strerror(errno);
    for (int i = 0; i < TRIES; i++, usleep(NAP_MICROSECONDS))
        if (native_try_lock(*lock)) return NULL;
    close(*lock);
    *lock = -1;
    return "another copy of the game is using it";
}

void disk_unlock(int lock) {
    if (lock >= 0) close(lock);
}

bool disk_name_ends_in(const char *name, const char *ending) {
    return strlen(name) >= strlen(ending) && strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

bool disk_starts_with(const char *path, const char *signature) {
    FILE *file = disk_stamp(path).kind == DISK_FILE ? fopen(path, "rb") : NULL;
    if (!file) return false;
    while (*signature && fgetc(file) == (unsigned char)*signature)
        signature++;
    fclose(file);
    return !*signature;
}

bool disk_holds_other(const char *path, const char *ending, const char *signature) {
    DiskStamp stamp = {0};
    uint64_t size = 0;
    bool has_content = !native_examine(path, &stamp, &size) && stamp.kind == DISK_FILE && size > 0;
    return has_content && !disk_name_ends_in(path, ending) && !disk_starts_with(path, signature);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

DiskList disk_list(Arena *arena, const char *folder, const char *suffix) {
    DiskList list = {0};
    DIR *directory = opendir(folder);
    if (!directory) return list;
    for (const struct dirent *entry; (entry = readdir(directory));) {
        const char *name = entry->d_name;
        if (name[0] != '.' && disk_name_ends_in(name, suffix))
            *ARENA_APPEND(arena, list.names, list.count) = arena_text(arena, name, strlen(name));
    }
    closedir(directory);
    if (list.count > 1) qsort(list.names, (size_t)list.count, sizeof *list.names, compare_names);
    return list;
}

static const char *folded(Arena *arena, const char *name, Alphabets *alphabets) {
    char *copy = ARENA_NEW(arena, char, 2 * strlen(name) + 1);
    for (char *end = copy; *name;) {
        char first = *name;
        uint32_t letter = utf8_next(&name);
        bool is_ascii = letter < 0x80 || letter == UTF8_INVALID;
        if (!is_ascii && !*alphabets) *alphabets = native_open_alphabets();
        if (is_ascii)
            *end++ = (char)tolower((unsigned char)first);
        else
            end += utf8_put(end, *alphabets ? native_small_letter(*alphabets, letter) : letter);
    }
    return copy;
}

DiskList disk_list_folded(Arena *arena, DiskList list) {
    Alphabets alphabets = NULL;
    DiskList small = {ARENA_NEW(arena, const char *, list.count), list.count};
    for (int i = 0; i < list.count; i++)
        small.names[i] = folded(arena, list.names[i], &alphabets);
    if (alphabets) native_close_alphabets(alphabets);
    return small;
}

const char *disk_name_folded(Arena *arena, const char *name) {
    return disk_list_folded(arena, (DiskList){&name, 1}).names[0];
}

const char *disk_whole_path(Arena *arena, const char *path) {
    char *whole = native_whole_path(path);
    if (!whole) return NULL;
    for (char *letter = whole; *letter; letter++)
        if (disk_is_separator(*letter)) *letter = '/';
    const char *copy = arena_text(arena, whole, strlen(whole));
    free(whole);
    return copy;
}

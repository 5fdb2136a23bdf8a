#include "files/disk.h"

#include "base/utf8.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wctype.h>

#if defined(_WIN32)
#include <sys/locking.h>
#define TRY_LOCK(file) _locking(file, _LK_NBLCK, 1)
#define NANOSECONDS_OF(status) 0
#define MAKE_FOLDER(path) mkdir(path)
#define REPLACE(from, to) (remove(to), rename(from, to))
#define WHOLE_PATH(path) _fullpath(NULL, path, 0)
#define IS_SEPARATOR(letter) ((letter) == '/' || (letter) == '\\')
typedef void *Alphabets; /* none are needed, since Windows itself finds a name in any case */
#define OPEN_ALPHABETS() NULL
#define SMALL_LETTER(letter, alphabets) (letter)
#define CLOSE_ALPHABETS(alphabets) (void)0
#else
#include <sys/file.h>
#define TRY_LOCK(file) flock(file, LOCK_EX | LOCK_NB)
#if defined(__APPLE__)
#define NANOSECONDS_OF(status) (status).st_ctimespec.tv_nsec
#else
#define NANOSECONDS_OF(status) (status).st_ctim.tv_nsec
#endif
#define MAKE_FOLDER(path) mkdir(path, 0777)
#define REPLACE(from, to) rename(from, to)
#define WHOLE_PATH(path) realpath(path, NULL)
#define IS_SEPARATOR(letter) ((letter) == '/')
typedef locale_t Alphabets;
#define OPEN_ALPHABETS() newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)
#define SMALL_LETTER(letter, alphabets) (uint32_t) towlower_l((wint_t)(letter), alphabets)
#define CLOSE_ALPHABETS(alphabets) freelocale(alphabets)
#endif

DiskStamp disk_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (DiskStamp){DISK_MISSING, 0};
    DiskStamp stamp = {S_ISREG(status.st_mode)   ? DISK_FILE
                       : S_ISDIR(status.st_mode) ? DISK_FOLDER
                                                 : DISK_OTHER,
                       0};
    hash_int(&stamp.version, status.st_mtime);
    hash_int(&stamp.version, status.st_ctime);
    hash_int(&stamp.version, NANOSECONDS_OF(status));
    hash_int(&stamp.version, status.st_size);
    hash_bits(&stamp.version, status.st_ino);
    return stamp;
}

const char *disk_read(Arena *arena, const char *path, Bytes *bytes) {
    return disk_read_up_to(arena, path, FILE_SIZE_LIMIT, bytes);
}

const char *disk_read_up_to(Arena *arena, const char *path, int size_limit, Bytes *bytes) {
    struct stat status;
    if (stat(path, &status) != 0) return strerror(errno);
    if (S_ISDIR(status.st_mode)) return "it is a folder, not a file";
    if (!S_ISREG(status.st_mode)) return "it is a pipe or a device, and only ordinary files are read";
    if (status.st_size > size_limit)
        return arena_format(arena, "it is larger than the limit of %d MB", size_limit >> 20);

    FILE *file = fopen(path, "rb");
    if (!file) return strerror(errno);
    uint8_t *data = ARENA_NEW(arena, uint8_t, status.st_size + 1);
    *bytes = (Bytes){data, fread(data, 1, (size_t)status.st_size, file)};
    const char *problem = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return problem;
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
    FILE *file = fopen(path, "wbx");
    bool is_made = file != NULL;
    const char *problem = fill_and_close(file, bytes);
    if (problem && is_made) remove(path);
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
    if (!problem && keeps && REPLACE(temporary, path) != 0) problem = strerror(errno);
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
        if (end == part || !IS_SEPARATOR(*end)) continue;
        *end = '\0';
        MAKE_FOLDER(part);
        *end = '/';
    }
    arena_free(&arena);
    if (disk_stamp(path).kind == DISK_FOLDER) return NULL;
    return MAKE_FOLDER(path) == 0 ? NULL : strerror(errno);
}

const char *disk_lock(const char *path, int *lock) {
    enum { TRIES = 500, NAP_MICROSECONDS = 2000 };
    *lock = open(path, O_RDWR | O_CREAT, 0666);
    if (*lock < 0) return strerror(errno);
    for (int i = 0; i < TRIES; i++, usleep(NAP_MICROSECONDS))
        if (TRY_LOCK(*lock) == 0 || (errno != EWOULDBLOCK && errno != EACCES && errno != EINTR))
            return NULL; /* where the file system has no locks, it is better to save without */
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
    struct stat status;
    bool has_content = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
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
        if (!is_ascii && !*alphabets) *alphabets = OPEN_ALPHABETS();
        if (is_ascii)
            *end++ = (char)tolower((unsigned char)first);
        else
            end += utf8_put(end, *alphabets ? SMALL_LETTER(letter, *alphabets) : letter);
    }
    return copy;
}

DiskList disk_list_folded(Arena *arena, DiskList list) {
    Alphabets alphabets = NULL;
    DiskList small = {ARENA_NEW(arena, const char *, list.count), list.count};
    for (int i = 0; i < list.count; i++)
        small.names[i] = folded(arena, list.names[i], &alphabets);
    if (alphabets) CLOSE_ALPHABETS(alphabets);
    return small;
}

const char *disk_name_folded(Arena *arena, const char *name) {
    return disk_list_folded(arena, (DiskList){&name, 1}).names[0];
}

bool disk_is_separator(char letter) {
    return IS_SEPARATOR(letter);
}

const char *disk_whole_path(Arena *arena, const char *path) {
    char *whole = WHOLE_PATH(path);
    if (!whole) return NULL;
    for (char *letter = whole; *letter; letter++)
        if (IS_SEPARATOR(*letter)) *letter = '/';
    const char *copy = arena_text(arena, whole, strlen(whole));
    free(whole);
    return copy;
}

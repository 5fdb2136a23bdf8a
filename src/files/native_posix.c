#include "files/native.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <wctype.h>

#if defined(__APPLE__)
#define st_ctim st_ctimespec
#endif

const char *native_examine(const char *path, DiskStamp *stamp, uint64_t *size) {
    struct stat status;
    if (stat(path, &status) != 0) return strerror(errno);
    stamp->kind = S_ISREG(status.st_mode) ? DISK_FILE : S_ISDIR(status.st_mode) ? DISK_FOLDER : DISK_OTHER;
    hash_int(&stamp->version, status.st_mtime);
    hash_int(&stamp->version, status.st_ctime);
    hash_int(&stamp->version, status.st_ctim.tv_nsec);
    hash_int(&stamp->version, status.st_size);
    hash_bits(&stamp->version, status.st_ino);
    *size = (uint64_t)status.st_size;
    return NULL;
}

FILE *native_create(const char *path) {
    return fopen(path, "wbx");
}

const char *native_rename(const char *from, const char *to) {
    return rename(from, to) == 0 ? NULL : strerror(errno);
}

bool native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool native_try_lock(int file) {
    return flock(file, LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && errno != EINTR);
}

char *native_whole_path(const char *path) {
    return realpath(path, NULL);
}

Alphabets native_open_alphabets(void) {
    return newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
}

uint32_t native_small_letter(Alphabets alphabets, uint32_t letter) {
    return (uint32_t)towlower_l((wint_t)letter, alphabets);
}

void native_close_alphabets(Alphabets alphabets) {
    freelocale(alphabets);
}

bool disk_is_separator(char letter) {
    return letter == '/';
}

bool disk_is_on_network(const char *path) {
    (void)path;
    return false;
}

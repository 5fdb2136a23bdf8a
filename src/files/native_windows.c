/* Every name here is UTF-8, since the program's manifest makes that its code page. */
#include "files/native.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

static const char *latest_problem(void) {
    switch (GetLastError()) {
    case ERROR_ACCESS_DENIED: return "it is read-only, or another program has it open";
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return "another program has it open";
    case ERROR_DISK_FULL: return strerror(ENOSPC);
    case ERROR_FILENAME_EXCED_RANGE: return strerror(ENAMETOOLONG);
    default: return strerror(ENOENT);
    }
}

/* A file or a folder, through any links, and without getting in another program's way. */
static HANDLE open_to_look(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

/* The C library's stat tells the time only to the second, and would miss the second of two quick saves. */
const char *native_examine(const char *path, DiskStamp *stamp, uint64_t *size) {
    HANDLE file = open_to_look(path);
    if (file == INVALID_HANDLE_VALUE) return latest_problem();
    BY_HANDLE_FILE_INFORMATION facts = {0};
    bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    stamp->kind = !is_on_disk                                         ? DISK_OTHER
                  : facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER
                                                                      : DISK_FILE;
    *size = joined(facts.nFileSizeHigh, facts.nFileSizeLow);
    hash_bits(&stamp->version,
              joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime));
    hash_bits(&stamp->version, joined(facts.nFileIndexHigh, facts.nFileIndexLow));
    hash_bits(&stamp->version, *size);
    return NULL;
}

/* This C library's fopen has no "x". */
FILE *native_create(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, S_IREAD | S_IWRITE);
    return file < 0 ? NULL : fdopen(file, "wb");
}

/* A virus scanner or an indexer opens each new file for a moment, and it cannot be replaced meanwhile. */
const char *native_rename(const char *from, const char *to) {
    enum { TRIES = 10, NAP_MILLISECONDS = 10 };
    for (int i = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING); i++) {
        if (i == TRIES) return latest_problem();
        Sleep(NAP_MILLISECONDS);
    }
    return NULL;
}

bool native_make_folder(const char *path) {
    return mkdir(path) == 0;
}

bool native_try_lock(int file) {
    HANDLE handle =
        (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr): it is given as a number */
    return LockFile(handle, 0, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

char *native_whole_path(const char *path) {
    enum { LONGEST = 4096 };
    HANDLE file = open_to_look(path);
    if (file == INVALID_HANDLE_VALUE) return NULL;
    char whole[LONGEST];
    DWORD length = GetFinalPathNameByHandleA(file, whole, LONGEST, VOLUME_NAME_DOS);
    CloseHandle(file);
    if (length == 0 || length >= LONGEST) return _fullpath(NULL, path, 0); /* as on a RAM disk */

    /* It comes as \\?\C:\folder, or as \\?\UNC\server\folder. */
    char *plain = whole + strlen("\\\\?\\");
    if (strncmp(plain, "UNC\\", 4) == 0) *(plain += 2) = '\\';
    return strdup(plain);
}

/* None are needed, since Windows itself finds a name in any case. */
Alphabets native_open_alphabets(void) {
    return NULL;
}

uint32_t native_small_letter(Alphabets alphabets, uint32_t letter) {
    (void)alphabets;
    return letter;
}

void native_close_alphabets(Alphabets alphabets) {
    (void)alphabets;
}

bool disk_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

bool disk_is_on_network(const char *path) {
    return disk_is_separator(path[0]) && (disk_is_separator(path[1]) || path[1] == '?');
}

/* An input can name any path. The linker sends the game's looks at the disk through here, so that to it there
 * is nothing outside the current folder. */
#include "files/disk.h"
#include "files/path.h"

#include <string.h>

DiskStamp real_stamp(const char *path) __asm__("__real_disk_stamp");
DiskStamp fenced_stamp(const char *path) __asm__("__wrap_disk_stamp");

/* The game's own assets count, since the stand-in is made after them. */
static bool is_inside(const char *path) {
    bool is_games_own = strncmp(path, PROJECT_FOLDER "/assets/", strlen(PROJECT_FOLDER "/assets/")) == 0;
    return (is_games_own || !path_is_absolute(path)) && !strstr(path, "..");
}

/* A FileSet reads only what this has shown to be there. */
DiskStamp fenced_stamp(const char *path) {
    return is_inside(path) ? real_stamp(path) : (DiskStamp){DISK_MISSING, 0};
}

DiskList real_list(Arena *arena, const char *folder, const char *suffix) __asm__("__real_disk_list");
DiskList fenced_list(Arena *arena, const char *folder, const char *suffix) __asm__("__wrap_disk_list");

DiskList fenced_list(Arena *arena, const char *folder, const char *suffix) {
    return is_inside(folder) ? real_list(arena, folder, suffix) : (DiskList){0};
}

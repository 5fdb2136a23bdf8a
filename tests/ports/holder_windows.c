/* holder lock|open FILE: holds the game's lock on a file, or has it open as a virus scanner might, until its
 * input ends. */
#include "files/disk.h"

#include <stdio.h>

int main(int argc, char **argv) {
    int lock;
    if (argc != 3) return 2;
    if (strcmp(argv[1], "lock") == 0 ? disk_lock(argv[2], &lock) != NULL : fopen(argv[2], "rb") == NULL)
        return 1;
    puts("holding");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    return 0;
}

#include "files/remote.h"

bool remote_lacks(const char *path) {
    (void)path;
    return false;
}

Download remote_awaited(void) {
    return 0;
}

int remote_percent(Download download) {
    (void)download;
    return 100;
}

void remote_recall(void) {
}

void remote_keep(const char *path) {
    (void)path;
}

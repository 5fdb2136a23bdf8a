/* In a browser the disk is only memory. The game's own files are downloaded into it while the game runs, and
 * the user's are copied out of it to the browser's storage. The page does both: see packaging/web/library.js.
 * On a desktop everything is there from the start, and remote_desktop.c has nothing to do. */
#ifndef FILES_REMOTE_H
#define FILES_REMOTE_H

#include <stdbool.h>

/* A group of files that come together. 0 is none. */
typedef int Download;

/* Whether this file has its name and not yet its bytes. Asking brings its download forward. */
bool remote_lacks(const char *path);

/* The download of the latest file that was lacking, until it has come. Sounds do not count, since nothing
 * waits for one. So this is what to wait for, after a load has failed. */
Download remote_awaited(void);

#define STILL_DOWNLOADING "Its files are still downloading: try again in a moment"

/* From 0 to 100, which it is only when the files can be read. */
int remote_percent(Download download);

static inline bool remote_has_come(Download download) {
    return download && remote_percent(download) == 100;
}

/* Takes up what another tab has saved; and tells of a file that has been written or moved away. */
void remote_recall(void);
void remote_keep(const char *path);

#endif

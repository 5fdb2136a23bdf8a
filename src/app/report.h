/* How a Run stands, on stdout. */
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include "run/run.h"
#include "screens/stage/playlist.h"

void report_print_json(const Run *run);

/* With how far a series has got, if the Playlist is one. It may be NULL. */
void report_print(const Run *run, const Playlist *playlist);

#endif

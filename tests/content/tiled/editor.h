/* Tiled's own programs, as the reference. */
#ifndef CONTENT_TILED_EDITOR_H
#define CONTENT_TILED_EDITOR_H

#include "content/tiled/maps.h"

/* To go before a command: no display, and none of the user's settings. */
#define HEADLESS "QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" XDG_CONFIG_HOME=\"$PWD\" "

bool editor_is_installed(void);

/* How many pixels of the map's tile layers differ from tmxrasterizer's by more than rounding. */
int editor_count_differences(Scratch *scratch, const char *path);

#endif

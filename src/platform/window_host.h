/* A window is on a desktop or in a page, and window_desktop.c or window_browser.c does what differs. */
#ifndef PLATFORM_WINDOW_HOST_H
#define PLATFORM_WINDOW_HOST_H

#include "platform/window.h"

/* Starts SDL's video, and makes the window with the quickest renderer there is. NULL, or else the cause. */
const char *window_host_open(Window *window);

/* One try at that, in place of any before it. */
bool window_create(Window *window, int scale, Uint32 window_flags, Uint32 renderer_flags);

#endif

/* A line of news that shows for a few seconds, over any screen. It takes the free place nearest the top, and
 * is smaller or narrower if it must be, so that it covers no text. */
#ifndef SCREENS_SHELL_NOTICE_H
#define SCREENS_SHELL_NOTICE_H

#include "view/ui.h"

#define NOTICE_SECONDS 3.5

typedef struct {
    char text[200];
    bool has_keys; /* what is in brackets is drawn as a key; never so for text from a file */
    double ends_at;
    int form;
    Box box; /* where it is: it moves only if text comes under it */
} Notice;

/* Last of all, once the Ui knows where the frame's text is. */
void notice_draw(Notice *notice, const Ui *ui, double time);

#endif

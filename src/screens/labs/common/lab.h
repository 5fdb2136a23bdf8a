/* A lab: a screen that shows one idea, beside the code that runs it. It is handed its time,
 * so it runs alike in a window and on a virtual clock. */
#ifndef SCREENS_LABS_COMMON_LAB_H
#define SCREENS_LABS_COMMON_LAB_H

#include "screens/labs/common/lab_keys.h"

/* Each `time` is in real seconds since the lab was opened. `self` is `size` bytes, zero at first. */
typedef struct {
    const char *name;  /* on the command line */
    const char *title; /* in the menu */
    const char *about;
    int page_count;
    size_t size;

    /* `page` counts from 0. False, with the cause on stderr, if it cannot load; it is closed all the same. */
    bool (*open)(void *self, Shell *shell, int page);
    void (*close)(void *self);
    void (*release_textures)(void *self);

    /* It hears each event first, and gives true to keep it from the keys that work everywhere. */
    bool (*handle)(void *self, Shell *shell, const SDL_Event *event, double time);
    LabKeys (*keys)(const void *self, const Shell *shell);
    void (*frame)(void *self, Shell *shell, double time);

    /* All of the screen, the HUD's strip included. */
    void (*draw)(const void *self, const Shell *shell);
} Lab;

#endif

/* A picture that is drawn without a display, by SDL's software renderer on plain memory, and saved as PNG. */
#ifndef APP_PICTURE_H
#define APP_PICTURE_H

#include "app/commands.h"
#include "run/virtual_clock.h"
#include "screens/shell/shell.h"

typedef struct {
    const char *path;
    SDL_Surface *surface;
} Picture;

/* Points the Ui's canvas at a new picture of this logical size. False, and reported, if it cannot. */
bool picture_begin(Picture *picture, Ui *ui, Vec2 size, int scale, const char *path,
                   Diagnostics *diagnostics);

/* Saves and frees it. Any textures but the Ui's must have been released. */
void picture_finish(Picture *picture, Ui *ui, Diagnostics *diagnostics);

/* For a screen that is to be pictured: a Shell with no window, no sound and a new player's profile. Close it
 * even if this fails. */
bool picture_open_shell(Shell *shell, const Invocation *invocation);
void picture_close_shell(Shell *shell);

/* Moves that Shell on to the clock's next frame. False when there is none. */
bool picture_next_frame(VirtualClock *clock, Shell *shell);

#endif

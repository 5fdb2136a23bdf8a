/* The window. A frame is drawn into a texture that is a whole number of times the playfield's size, so tiles
 * meet without seams in a window of any shape, and that texture is then fitted into the window. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "base/diagnostics.h"
#include "base/vec2.h"

#include <SDL.h>

typedef enum {
    PICTURE_AUTO,   /* smooth with a GPU, and chunky without */
    PICTURE_SMOOTH, /* at the window's resolution, so things move by less than a logical pixel */
    PICTURE_CHUNKY, /* at the playfield's own size, and scaled up */
} PictureStyle;

/* What a browser's page does in place of a desktop. */
typedef struct {
    void (*show_menu)(void);
    void (*share_link)(const char *code);
    void (*download)(const char *path);
    bool (*ask)(const char *question, char *answer,
                int size); /* where there may be no keyboard; false if refused */
} PageServices;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *frame;
    int width, height;       /* in logical pixels */
    int scale, wanted_scale; /* the frame's pixels to a logical one */
    bool is_smooth, has_gpu;
    bool wants_vsync, has_vsync; /* it has, if presenting waits for the display */
    int64_t ready_at;            /* the counter, just before the latest present */

    /* Only in a browser, where there is nothing to quit to, and no frame comes sooner than the display's. */
    const PageServices *page;
    int most_fps; /* 0 until it is known */
} Window;

bool window_open(Window *window, int width, int height, Diagnostics *diagnostics);
void window_close(Window *window);

void window_begin_frame(Window *window);
void window_present(Window *window);

/* Call when the renderer has lost its textures. */
void window_drop_frame(Window *window);

/* These two are for the desktop's loop. */
void window_set_vsync(Window *window, bool wanted);
int window_refresh_rate(const Window *window);

void window_set_icon(Window *window, const uint8_t *rgba, int width, int height);
void window_set_picture(Window *window, PictureStyle style);
void window_set_fullscreen(Window *window, bool is_fullscreen);

/* A mouse that is kept cannot leave the window. */
void window_set_mouse(Window *window, bool is_shown, bool is_kept);

/* Holds off the screensaver. */
void window_keep_awake(bool is_kept);

/* While text is taken, an input method for Chinese, Japanese or Korean keeps the letter keys to itself. */
void window_take_text(bool is_taken);

/* In the desktop's file manager. */
void window_show_folder(const char *path);

bool window_is_hidden(const Window *window);
bool window_is_in_use(const Window *window); /* it is shown, and has the keyboard */

/* From a mouse event's coordinates; and from a button or motion event itself. */
Vec2 window_logical_point(const Window *window, int x, int y);
Vec2 window_mouse_point(const Window *window, const SDL_Event *event);

#endif

#include "platform/window_host.h"

#include "base/scalar.h"

#include <string.h>

enum { FIRST_SCALE = 2, USUAL_REFRESH = 60, WINDOW_FLAGS = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI };

/* With no display SDL falls back on a driver that shows nothing, and the game would run unseen. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    bool is_unseen =
        strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0;
    return !is_unseen || (asked_for && strstr(asked_for, driver));
}

/* OpenGL may be run on the processor, and is then several times slower than SDL's own software renderer. */
static bool is_accelerated(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1f01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE) return false;
    if (strncmp(info.name, "opengl", strlen("opengl")) != 0) return true;
    const char *(*get_string)(unsigned) = (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return !name || !(strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software"));
}

static int comfortable_scale(const Window *window) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return FIRST_SCALE;
    return int_max(FIRST_SCALE, int_min(desktop.w / window->width, desktop.h / window->height) * 4 / 5);
}

const char *window_host_open(Window *window) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* by its name, which an SDL before 2.24 ignores */
    /* SDL would ask that for a small window too, and turn off the whole desktop's effects. Left to itself, a
     * compositor stands aside only for a window that fills the screen. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return SDL_GetError();
    if (!has_display()) return "there is no display";

    window->has_gpu =
        window_create(window, comfortable_scale(window), WINDOW_FLAGS, SDL_RENDERER_ACCELERATED) &&
        is_accelerated(window->renderer);
    if (!window->has_gpu) {
        if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        if (!window_create(window, FIRST_SCALE, WINDOW_FLAGS, SDL_RENDERER_SOFTWARE)) return SDL_GetError();
    }
    SDL_SetWindowMinimumSize(window->handle, window->width, window->height);
    return NULL;
}

/* Without a GPU, SDL would only imitate vsync, at a rounded rate; the pacer does that better. */
void window_set_vsync(Window *window, bool wanted) {
    if (wanted == window->wants_vsync) return;
    window->wants_vsync = wanted;
    window->has_vsync = window->has_gpu && SDL_RenderSetVSync(window->renderer, wanted) == 0 && wanted;
}

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    bool is_known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                    mode.refresh_rate > 0;
    return is_known ? mode.refresh_rate : USUAL_REFRESH;
}

void window_set_fullscreen(Window *window, bool is_fullscreen) {
    SDL_SetWindowFullscreen(window->handle, is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

/* The page decides how large the canvas is shown. The game decides only how many pixels it has. */
#include "platform/page.h"
#include "platform/window_host.h"

const char *window_host_open(Window *window) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return SDL_GetError();
    static const PageServices services = {page_show_menu, page_share_link, page_download, page_ask};
    window->page = &services;
    window->has_gpu = page_has_gpu();
    if (!window->has_gpu) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    bool is_made =
        window_create(window, 1, 0, window->has_gpu ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE);
    return is_made ? NULL : SDL_GetError();
}

void window_set_fullscreen(Window *window, bool is_fullscreen) {
    (void)window;
    page_set_fullscreen(is_fullscreen);
}

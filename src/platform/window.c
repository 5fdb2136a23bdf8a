#include "platform/window.h"

#include "base/scalar.h"
#include "platform/counter.h"
#include "platform/window_host.h"

#include <string.h>

enum { LARGEST_SCALE = 8 };

static void destroy(Window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    window->renderer = NULL;
    window->handle = NULL;
}

/* Never with the vsync flag: a software renderer that is made with it cannot turn it off. */
bool window_create(Window *window, int scale, Uint32 window_flags, Uint32 renderer_flags) {
    destroy(window);
    window->handle =
        SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, window->width * scale,
                         window->height * scale, SDL_WINDOW_HIDDEN | window_flags);
    if (window->handle)
        window->renderer =
            SDL_CreateRenderer(window->handle, -1, renderer_flags | SDL_RENDERER_TARGETTEXTURE);
    return window->renderer != NULL;
}

bool window_open(Window *window, int width, int height, Diagnostics *diagnostics) {
    *window = (Window){.width = width, .height = height};
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    const char *problem = window_host_open(window);
    if (problem) {
        diagnostics_error(diagnostics, (Place){.file = "deltawing"},
                          "cannot open a window: %s; sim, shot and check need no display", problem);
        return false;
    }
    SDL_StopTextInput();
    SDL_ShowWindow(window->handle);
    return true;
}

void window_close(Window *window) {
    destroy(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

/* The largest rectangle of the playfield's shape in the middle of this area. */
static SDL_Rect fit(const Window *window, int width, int height) {
    int fitted_width = int_max(int_min(width, height * window->width / window->height), 1);
    int fitted_height = int_max((fitted_width * window->height + window->width / 2) / window->width, 1);
    return (SDL_Rect){(width - fitted_width) / 2, (height - fitted_height) / 2, fitted_width, fitted_height};
}

static SDL_Rect fit_output(const Window *window) {
    int width = window->width;
    int height = window->height;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    return fit(window, width, height);
}

static bool is_whole_output(const Window *window, SDL_Rect place) {
    SDL_Rect output = {0};
    SDL_GetRendererOutputSize(window->renderer, &output.w, &output.h);
    return SDL_RectEquals(&place, &output);
}

void window_drop_frame(Window *window) {
    if (window->frame) SDL_DestroyTexture(window->frame);
    window->frame = NULL;
}

/* A small GPU may refuse the scale that is wanted. */
static void make_frame(Window *window) {
    for (int scale = window->wanted_scale; scale > 0 && !window->frame; scale--) {
        window->scale = scale;
        window->frame = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                          window->width * scale, window->height * scale);
    }
    /* Shrinking a little with a soft filter keeps all logical pixels the same width. */
    SDL_SetTextureScaleMode(window->frame, window->is_smooth && window->has_gpu ? SDL_ScaleModeLinear
                                                                                : SDL_ScaleModeNearest);
}

void window_begin_frame(Window *window) {
    int needed = (fit_output(window).w + window->width - 1) / window->width;
    int scale = window->is_smooth ? int_clamp(needed, 1, LARGEST_SCALE) : 1;
    if (scale != window->wanted_scale) window_drop_frame(window);
    window->wanted_scale = scale;
    if (!window->frame) make_frame(window);
    SDL_SetRenderTarget(window->renderer, window->frame);
}

void window_present(Window *window) {
    SDL_SetRenderTarget(window->renderer, NULL);
    SDL_Rect place = fit_output(window);
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 255);
    /* A GPU likes every frame to begin with a clear. The processor is spared one that would not show. */
    if (window->has_gpu || !is_whole_output(window, place)) SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->frame, NULL, &place);
    SDL_RenderFlush(window->renderer);
    window->ready_at = counter_now();
    SDL_RenderPresent(window->renderer);
}

void window_set_icon(Window *window, const uint8_t *rgba, int width, int height) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom((void *)rgba, width, height, 32, width * 4,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_set_picture(Window *window, PictureStyle style) {
    bool is_smooth = style == PICTURE_AUTO ? window->has_gpu : style == PICTURE_SMOOTH;
    if (is_smooth != window->is_smooth) window_drop_frame(window);
    window->is_smooth = is_smooth;
}

void window_set_mouse(Window *window, bool is_shown, bool is_kept) {
    SDL_ShowCursor(is_shown);
    SDL_SetWindowMouseGrab(window->handle, is_kept ? SDL_TRUE : SDL_FALSE);
}

void window_keep_awake(bool is_kept) {
    (is_kept ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void window_take_text(bool is_taken) {
    if (is_taken != (bool)SDL_IsTextInputActive()) (is_taken ? SDL_StartTextInput : SDL_StopTextInput)();
}

void window_show_folder(const char *path) {
    if (strcmp(SDL_GetCurrentVideoDriver(), "dummy") != 0) SDL_OpenURL(path);
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

bool window_is_in_use(const Window *window) {
    return !window_is_hidden(window) && SDL_GetWindowFlags(window->handle) & SDL_WINDOW_INPUT_FOCUS;
}

Vec2 window_logical_point(const Window *window, int x, int y) {
    int width;
    int height;
    SDL_GetWindowSize(window->handle, &width, &height);
    SDL_Rect place = fit(window, width, height);
    return vec2((double)(x - place.x) * window->width / place.w,
                (double)(y - place.y) * window->height / place.h);
}

Vec2 window_mouse_point(const Window *window, const SDL_Event *event) {
    return event->type == SDL_MOUSEMOTION ? window_logical_point(window, event->motion.x, event->motion.y)
                                          : window_logical_point(window, event->button.x, event->button.y);
}

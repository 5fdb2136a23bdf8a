#include "window/bare.h"

#include <SDL.h>
#include <stdio.h>

static int run(Uint32 renderer_flags, double seconds) {
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Bare", 0, 0, 960, 540, 0) : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, renderer_flags) : NULL;
    if (!renderer) return 1;
    int frames = 0;
    Uint64 end = SDL_GetTicks64() + (Uint64)(seconds * 1000);
    do {
        SDL_PumpEvents();
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        frames++;
    } while (SDL_GetTicks64() < end);
    printf("{\"frames\":%d}\n", frames);
    fflush(stdout);
    SDL_Quit();
    return 0;
}

int bare_first_frame(void) {
    return run(0, 0);
}

int bare_loop(double seconds) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return run(SDL_RENDERER_SOFTWARE, seconds);
}

/* The least that an SDL program does, to measure the game against: it opens a 960×540 window, and clears and
 * presents for as many seconds as its first argument says, but at least once. With a second argument, it uses
 * the renderer that is quickest where there is no GPU, and not the one that SDL picks. */
#include <SDL.h>
#include <stdio.h>

int main(int argument_count, char **arguments) {
    if (argument_count < 2) return 2;
    Uint32 flags = argument_count > 2 ? SDL_RENDERER_SOFTWARE : 0;
    if (flags) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Bare", 0, 0, 960, 540, 0) : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, flags) : NULL;
    if (!renderer) return 1;
    int frames = 0;
    Uint64 end = SDL_GetTicks64() + (Uint64)(strtod(arguments[1], NULL) * 1000);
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

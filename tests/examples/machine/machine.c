/* A made-up machine for the programs in docs/examples. Linked with one, these take the place of SDL's own
 * clock, keyboard and wait for the display, so the program runs unchanged, at once, and the same every time.
 *
 *     HZ       the display's rate, which divides a second evenly
 *     UNTIL    when the window is closed, in seconds
 *     KEYS     SDL's names for the keys that are held throughout, with commas between
 *     WATCH    from when, in seconds, each frame is described on stderr: where its white is, and its hash */
#include "base/hash.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { FREQUENCY = 720720000 };

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): SDL's functions take no context */
static Uint64 now;

static Uint64 setting(const char *name, double scale, double otherwise) {
    const char *text = getenv(name);
    return (Uint64)((text ? strtod(text, NULL) : otherwise) * scale);
}

Uint64 SDL_GetPerformanceFrequency(void) {
    return FREQUENCY;
}

Uint64 SDL_GetPerformanceCounter(void) {
    return now;
}

void SDL_Delay(Uint32 ms) {
    now += (Uint64)ms * (FREQUENCY / 1000);
}

const Uint8 *SDL_GetKeyboardState(int *numkeys) {
    static Uint8 held[SDL_NUM_SCANCODES];
    char names[100];
    const char *keys = getenv("KEYS");
    snprintf(names, sizeof names, "%s", keys ? keys : "");
    for (char *name = strtok(names, ","); name; name = strtok(NULL, ","))
        held[SDL_GetScancodeFromName(name)] = 1;
    if (numkeys) *numkeys = SDL_NUM_SCANCODES;
    return held;
}

int SDL_PollEvent(SDL_Event *event) {
    static bool is_closed;
    if (is_closed || now < setting("UNTIL", FREQUENCY, 1)) return 0;
    is_closed = true;
    *event = (SDL_Event){.type = SDL_QUIT};
    return 1;
}

static void describe(SDL_Renderer *renderer) {
    int width, height;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    Uint32 *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels || SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels, 4 * width) < 0)
        abort();
    int left = width, top = height;
    uint64_t hash = 0;
    for (int i = 0; i < width * height; i++) {
        hash_bits(&hash, pixels[i]);
        if (pixels[i] != 0xffffffff) continue;
        left = SDL_min(left, i % width);
        top = SDL_min(top, i / width);
    }
    fprintf(stderr, "white from %d, %d in picture %016llx\n", left, top, (unsigned long long)hash);
    free(pixels);
}

/* Waits for the display's next refresh. */
void SDL_RenderPresent(SDL_Renderer *renderer) {
    if (now >= setting("WATCH", FREQUENCY, 1e6)) describe(renderer);
    Uint64 period = FREQUENCY / setting("HZ", 1, 60);
    now = (now / period + 1) * period;
    SDL_RenderFlush(renderer);
}

/* Three frame limiters in one window, each with half a millisecond of work a frame: the game's, the usual one
 * that calls SDL_Delay, and SDL2_gfx's. */
#include "platform/counter.h"
#include "support/median.h"
#include "support/stopwatch.h"
#include "timing/pacer.h"

#include <SDL2_framerate.h>
#include <math.h>
#include <stdio.h>

#define WORK_SECONDS 0.0005

enum { SECONDS = 10, TOP_FPS = 240 };

typedef enum { LIMITER_OURS, LIMITER_DELAY, LIMITER_GFX } LimiterKind;

typedef struct {
    LimiterKind kind;
    int fps;
    Pacer pacer;
    FPSmanager manager;
    Uint32 frame_began;
} Limiter;

/* As app/loop_desktop.c does it, or as the tutorials do. */
static void wait_for_frame(Limiter *limiter) {
    SDL_Event event;
    switch (limiter->kind) {
    case LIMITER_OURS:
        while (counter_wait(pacer_deadline(&limiter->pacer), &event)) {
        }
        pacer_begin_frame(&limiter->pacer, counter_now());
        return;
    case LIMITER_DELAY: {
        Uint32 period = 1000 / (Uint32)limiter->fps;
        Uint32 elapsed = SDL_GetTicks() - limiter->frame_began;
        if (elapsed < period) SDL_Delay(period - elapsed);
        limiter->frame_began = SDL_GetTicks();
        break;
    }
    case LIMITER_GFX: SDL_framerateDelay(&limiter->manager); break;
    }
    while (SDL_PollEvent(&event)) {
    }
}

static double now_seconds(void) {
    return (double)counter_now() / (double)counter_frequency();
}

static void measure(LimiterKind kind, int fps) {
    static const char *const names[] = {"Deltawing", "SDL_Delay", "SDL2_gfx"};
    Limiter limiter = {kind, fps, pacer_start(counter_frequency(), fps, counter_now()),
                       .frame_began = SDL_GetTicks()};
    SDL_initFramerate(&limiter.manager);
    if (kind == LIMITER_GFX && SDL_setFramerate(&limiter.manager, (Uint32)fps) != 0) return;

    double errors[SECONDS * TOP_FPS];
    int frames = SECONDS * fps;
    wait_for_frame(&limiter);
    Stopwatch stopwatch = stopwatch_start();
    double began = now_seconds();
    double last = began;
    for (int frame = 0; frame < frames; frame++) {
        while (now_seconds() < last + WORK_SECONDS) {
        }
        wait_for_frame(&limiter);
        double now = now_seconds();
        errors[frame] = fabs(now - last - 1.0 / fps);
        last = now;
    }
    double median = median_of(errors, frames);
    printf("%4d  %-10s %+9.3f%% %10.4f ms %10.3f ms %8.1f%%\n", fps, names[kind],
           100 * (frames / (last - began) / fps - 1), 1000 * median, 1000 * errors[frames * 99 / 100],
           100 * stopwatch_seconds(stopwatch) / (last - began));
}

int main(void) {
    static const int caps[] = {30, 60, 144, TOP_FPS};
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !SDL_CreateWindow("Pacing", 0, 0, 480, 270, 0)) {
        fprintf(stderr, "error: %s\n", SDL_GetError());
        return 1;
    }
    puts(" cap  limiter     mean rate  median error   99th centile  processor");
    for (size_t i = 0; i < SDL_arraysize(caps); i++)
        for (LimiterKind kind = LIMITER_OURS; kind <= LIMITER_GFX; kind++)
            measure(kind, caps[i]);
    SDL_Quit();
    return 0;
}

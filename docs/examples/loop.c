/* A game loop with a fixed step and interpolation. It needs only SDL2:
 *
 *     cc loop.c $(sdl2-config --cflags --libs) -o loop
 *
 * One square crosses the window in 3 seconds, and is drawn twice. The grey one is where the latest step left
 * it. The white one is drawn between its last two positions, so it moves smoothly.
 *
 * Hold S to make the machine slow. There are fewer frames, but a crossing still takes 3 seconds. */
#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>

#define STEP_SECONDS (1.0 / 20) /* long enough to see; a real game would use 1.0 / 120 */
#define LONGEST_FRAME 0.25      /* seconds */
#define SPEED 200.0             /* pixels per second */
#define TRACK 600.0             /* pixels */

typedef struct {
    double x, previous_x;
    double speed;
} Square;

/* Moves the game on by `dt` seconds. */
static void step(Square *square, double dt) {
    square->previous_x = square->x;
    square->x += square->speed * dt;

    bool at_end = square->speed > 0 ? square->x >= TRACK : square->x <= 0;
    if (at_end) square->speed = -square->speed;
}

/* `blend` is how far we are from the previous step (0) to the latest (1). */
static void draw(SDL_Renderer *renderer, const Square *square, double blend) {
    double x = square->previous_x + (square->x - square->previous_x) * blend;

    SDL_SetRenderDrawColor(renderer, 16, 20, 36, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 110, 116, 136, 255);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){(float)square->x, 50, 40, 40});
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){(float)x, 110, 40, 40});
    SDL_RenderPresent(renderer);
}

/* The counter goes up by one at each tick, and its frequency is the number of ticks in a second. */
static double seconds_between(Uint64 before, Uint64 after) {
    return (double)(after - before) / (double)SDL_GetPerformanceFrequency();
}

int main(int argc, char *argv[]) {
    (void)argc, (void)argv; /* SDL wants main to have them */
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) < 0 || SDL_CreateWindowAndRenderer(640, 200, 0, &window, &renderer) < 0) {
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "A fixed step. Hold S for a slow machine");
    const Uint8 *keys = SDL_GetKeyboardState(NULL);

    Square square = {.speed = SPEED};
    double accumulator = 0; /* seconds that have passed, and have not yet been stepped */
    Uint64 before = SDL_GetPerformanceCounter();

    /* These two only time the crossings. */
    Uint64 set_off = before;
    double timed_speed = square.speed;

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) running = false;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) running = false;
        }

        /* 1. Add the time since the last frame to the accumulator. */
        Uint64 now = SDL_GetPerformanceCounter();
        double elapsed = seconds_between(before, now);
        before = now;
        if (elapsed > LONGEST_FRAME) elapsed = LONGEST_FRAME;
        accumulator += elapsed;

        /* 2. Spend it in equal steps. There may be none in this frame, or several. */
        while (accumulator >= STEP_SECONDS) {
            accumulator -= STEP_SECONDS;
            step(&square, STEP_SECONDS);
        }

        /* 3. Draw between the last two steps, by the share of a step that is left over. */
        draw(renderer, &square, accumulator / STEP_SECONDS);

        if (square.speed != timed_speed) {
            printf("crossed in %.1f s\n", seconds_between(set_off, now));
            set_off = now;
            timed_speed = square.speed;
        }
        SDL_Delay(keys[SDL_SCANCODE_S] ? 100 : 1);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

/* From a press to the picture that shows it, in the game's own loop. Xvfb has no vsync, so the linker puts a
 * present in SDL's place that waits for a made-up display, as a driver's does. */
#include "app/launch.h"
#include "app/loop.h"
#include "base/random.h"
#include "platform/counter.h"
#include "platform/system.h"
#include "screens/input/keys.h"

#include <stdatomic.h>

#define TAP_SECONDS 0.025

#define REFRESH 59.94 /* as a real display's, it slips against a cap of 60 */

enum { TAPS = 160 };

typedef struct {
    const Director *director;
    bool present_waits;
    double height;
    _Atomic Ticks pressed_at; /* 0 once it has been seen */
    double to_present[TAPS], to_display[TAPS], errors[TAPS];
    int seen, seen_at_once, frames_since_press;
} Trial;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
static Trial *
    current; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): the present has no other way to it

void __real_SDL_RenderPresent(SDL_Renderer *renderer);

void __wrap_SDL_RenderPresent(SDL_Renderer *renderer) {
    Trial *trial = current;
    __real_SDL_RenderPresent(renderer);
    Ticks period = ticks_from_seconds(1 / REFRESH, counter_frequency());
    Ticks next_refresh = (counter_now() / period + 1) * period;
    if (trial->present_waits)
        system_nap(ticks_to_seconds(ticks_max(next_refresh - counter_now(), 0), counter_frequency()));

    double height = director_run(trial->director)->world->players[0].position.y;
    trial->frames_since_press += trial->pressed_at > 0;
    if (trial->pressed_at > 0 && height != trial->height) {
        trial->to_display[trial->seen] =
            ticks_to_seconds(next_refresh - trial->pressed_at, counter_frequency());
        trial->to_present[trial->seen++] =
            ticks_to_seconds(counter_now() - trial->pressed_at, counter_frequency());
        trial->seen_at_once += trial->frames_since_press == 1;
        trial->frames_since_press = 0;
        trial->pressed_at = 0;
    }
    trial->height = height;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static Ticks push_key(SDL_Scancode key, bool down) {
    SDL_Event event = keys_event(key, down);
    SDL_PushEvent(&event);
    return counter_now();
}

/* Up and down in turn, at random moments. How far the ship goes tells how long the game thought a tap was. */
static int tap_keys(void *data) {
    Trial *trial = data;
    const Level *level = director_run(trial->director)->level;
    Random random = {1};
    SDL_Delay(1000);
    for (int i = 0; i < TAPS; i++) {
        SDL_Scancode key = i % 2 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN;
        double before = trial->height;
        Ticks down = push_key(key, true);
        trial->pressed_at = down;
        system_nap(TAP_SECONDS);
        double held = ticks_to_seconds(push_key(key, false) - down, counter_frequency());
        system_nap(0.08 + random_below(&random, 1000) / 30000.0);
        trial->errors[i] = fabs(fabs(trial->height - before) / level->kinds[level->ship].ship.speed - held);
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

static double mean_of(const double *values, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum / count;
}

static bool measure(const char *name, char *cap, bool present_waits) {
    Arena arena = {0};
    Invocation invocation = {.game_folder = PROJECT_FOLDER, .diagnostics = &(Diagnostics){.arena = &arena}};
    char *arguments[] = {"deltawing", "first-light", "--edit", "--fps", cap, NULL};
    Launch launch;
    if (!options_parse(&invocation.options, &arena, COUNT_OF(arguments) - 1, arguments) ||
        launch_load(&launch, &invocation) != EXIT_DONE)
        return false;
    Director *director = launch_window(&invocation);
    if (!director) return false;
    Window *window = &director->shell.window;
    window->wants_vsync = window->has_vsync = director->shell.display.cap == CAP_VSYNC;
    Trial trial = {director, .present_waits = present_waits};
    current = &trial;
    director_play(director, PURPOSE_TRIAL, launch.playlist, launch.content, launch.start);
    SDL_Thread *hand = SDL_CreateThread(tap_keys, "hand", &trial);
    loop_run(director, (Script){0}, -1);
    SDL_WaitThread(hand, NULL);

    const Run *run = director_run(director);
    printf("%-28s %5.1f %7.1f ms %7.1f ms %7d of %d %8.1f ms\n", name,
           (double)run->frames / run_seconds(run, run->clock), 1000 * mean_of(trial.to_present, trial.seen),
           1000 * mean_of(trial.to_display, trial.seen), trial.seen_at_once, trial.seen,
           1000 * mean_of(trial.errors, TAPS));
    director_close(director);
    current = NULL;
    arena_free(&arena);
    return true;
}

int main(void) {
    puts("Mean time from a press         fps to present to display  in next frame  tap's error");
    bool is_done = measure("cap 60, no vsync", "60", false) && measure("vsync", "vsync", true) &&
                   measure("vsync, frames begun at once", "off", true);
    return is_done ? 0 : 1;
}

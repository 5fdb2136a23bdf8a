#include "screens/stage/background.h"

#include <SDL.h>

enum { SLICES_PER_SECOND = 150, STACK_BYTES = 8 << 20 };

struct Background {
    Arena arena;
    Generator *generator;
    SDL_Thread *thread;
    SDL_atomic_t is_done;
};

static int work(void *context) {
    Background *background = context;
    while (generator_advance(background->generator)) {
    }
    SDL_AtomicSet(&background->is_done, true);
    return 0;
}

Background *background_begin(Generator *generator) {
    Arena arena = {0};
    Background *background = ARENA_NEW(&arena, Background, 1);
    *background = (Background){arena, .generator = generator};
    background->thread = SDL_CreateThreadWithStackSize(work, "generator", STACK_BYTES, background);
    return background;
}

bool background_is_done(Background *background, Clock clock) {
    if (background->thread) return SDL_AtomicGet(&background->is_done);
    Deadline deadline = {clock, clock_now(clock) + clock.frequency / SLICES_PER_SECOND};
    while (generator_advance(background->generator))
        if (deadline_has_passed(deadline)) return false;
    return true;
}

Content *background_finish(Background *background) {
    SDL_WaitThread(background->thread, NULL);
    Content *content = generator_finish(background->generator);
    Arena arena = background->arena; /* a copy, since the Background is inside it */
    arena_free(&arena);
    return content;
}

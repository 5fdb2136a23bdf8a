/* Ten hours of game time, or as many seconds as the argument says, in one session of the real screens. It
 * fails on a number that is not finite, and when the memory in use grows. Built with DELTAWING_SANITIZE, it
 * fails on any leak too. */
#include "fuzz/require.h"
#include "soak/monkey.h"

#include <malloc.h>
#include <unistd.h>

#define TEN_HOURS 36000.0
#define LONGEST_VISIT 120.0

enum { ROUNDS = 10, ALLOWED_GROWTH = 256 << 10 };

/* AddressSanitizer has an allocator of its own, which mallinfo2 does not see. Without it, this is NULL. */
__attribute__((weak)) size_t sanitizer_heap_in_use(void) __asm__("__sanitizer_get_current_allocated_bytes");

static double heap_in_use(void) {
    if (sanitizer_heap_in_use) return (double)sanitizer_heap_in_use();
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static void enter_scratch(const char *folder) {
    REQUIRE(folder && chdir(folder) == 0);
    SDL_setenv("XDG_DATA_HOME", folder, 1);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

/* Gives how much more is in use at the end than half-way, by when the libraries' caches are full. */
static double soak(Monkey *monkey, double seconds) {
    double half_way = 0;
    puts("Some of the saves are broken on purpose, so errors in mod/changing.actors are expected.");
    puts("game time  frames  drawn  levels opened  reloads  frames rewound  heap at rest");
    for (int round = 1; round <= ROUNDS; round++) {
        while (monkey->game_seconds < seconds * round / ROUNDS)
            monkey_visit(monkey, scalar_min(seconds / ROUNDS, LONGEST_VISIT));
        monkey_rest(monkey);
        if (round == ROUNDS / 2) half_way = heap_in_use();
        printf("%7.0f s %7lld %6lld %14lld %8lld %15lld %10.0f kB\n", monkey->game_seconds,
               (long long)monkey->frames, (long long)monkey->draws, (long long)monkey->visits,
               (long long)monkey->reloads, (long long)monkey->rewound_frames, heap_in_use() / 1024);
        fflush(stdout);
    }
    return heap_in_use() - half_way;
}

int main(int argument_count, char **arguments) {
    double seconds = argument_count > 1 ? strtod(arguments[1], NULL) : TEN_HOURS;
    Arena arena = {0};
    const char *temporary = getenv("TMPDIR");
    const char *folder =
        mkdtemp(arena_format(&arena, "%s/deltawing-soak-XXXXXX", temporary ? temporary : "/tmp"));
    enter_scratch(folder);

    Monkey *monkey = ARENA_NEW(&arena, Monkey, 1);
    monkey_open(monkey);
    double growth = soak(monkey, seconds);
    REQUIRE(monkey->reloads > 0 && monkey->rewound_frames > 0);
    director_close(&monkey->director);
    REQUIRE(system(arena_format(&arena, "rm -r '%s'", folder)) == 0);
    arena_free(&arena);
    printf("In the second half the heap at rest grew by %.0f kB, and %d kB is allowed.\n", growth / 1024,
           ALLOWED_GROWTH >> 10);
    return growth > ALLOWED_GROWTH ? EXIT_FAILURE : EXIT_SUCCESS;
}

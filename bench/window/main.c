/* The real program in a 960×540 window, beside a bare SDL one: starting, memory and resting. */
#include "base/scalar.h"
#include "support/child.h"
#include "support/median.h"

#include <signal.h>
#include <unistd.h>

#define RUN(...) child_finish(child_start((const char *const[]){__VA_ARGS__, NULL}))

enum { STARTS = 15, REST_SECONDS = 5 };

/* The game's report comes when its loop ends, which here is after one frame. */
static void measure_start(void) {
    static const char *const names[] = {"bare, SDL's choice", "bare, software", "the title",
                                        "the last stage"};
    double seconds[COUNT_OF(names)][STARTS];
    double megabytes[COUNT_OF(names)][STARTS];
    for (int i = 0; i < STARTS; i++) {
        Ended runs[] = {RUN(BARE, "0"), RUN(BARE, "0", "software"),
                        RUN(PROGRAM, "--seconds", "0.001", "--json"),
                        RUN(PROGRAM, "mothership", "--seconds", "0.001", "--json")};
        for (int which = 0; which < COUNT_OF(runs); which++) {
            seconds[which][i] = runs[which].first_line_seconds;
            megabytes[which][i] = runs[which].peak_megabytes;
        }
    }
    printf("To the first frame, median of %d\n", STARTS);
    for (int which = 0; which < COUNT_OF(names); which++)
        printf("  %-20s %5.0f ms %6.1f MB at most\n", names[which], 1000 * median_of(seconds[which], STARTS),
               median_of(megabytes[which], STARTS));
}

static void measure_rest(void) {
    Child game = child_start((const char *const[]){PROGRAM, "first-light", "--fps", "240", NULL});
    RUN("xdotool", "search", "--sync", "--onlyvisible", "--name", "Deltawing", "windowfocus", "--sync",
        "sleep", "1", "key", "Escape");
    for (int hidden = 0; hidden <= 1; hidden++) {
        if (hidden) RUN("xdotool", "search", "--name", "Deltawing", "windowunmap", "--sync");
        sleep(REST_SECONDS);
        double before = child_processor_seconds(game);
        sleep(REST_SECONDS);
        printf("%s: %.1f%% of a core\n", hidden ? "Minimised" : "Paused",
               100 * (child_processor_seconds(game) - before) / REST_SECONDS);
    }
    kill(game.id, SIGTERM);
    child_finish(game);
}

int main(void) {
    measure_start();
    measure_rest();
    return 0;
}

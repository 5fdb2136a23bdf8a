/* The real program in a 960×540 window, beside a bare SDL one: starting, memory, frame rate, and resting. */
#include "content/content.h"
#include "support/child.h"
#include "support/median.h"

#include <math.h>
#include <signal.h>
#include <unistd.h>

#define RUN(...) child_finish(child_start((const char *const[]){__VA_ARGS__, NULL}))
#define SPELL "12"
#define FIGHT "40"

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

typedef struct {
    const char *level;
    char checkpoint[16];
    double fps;
} Stretch;

static Ended play(Stretch stretch, const char *cap, const char *seconds) {
    return RUN(PROGRAM, stretch.level, "--checkpoint", stretch.checkpoint, "--autopilot", "--difficulty",
               "hard", "--power", "3", "--fps", cap, "--seconds", seconds, "--json");
}

static double fps_of(const Ended *run) {
    return ended_number(run, "frames") / ended_number(run, "clock");
}

static Stretch find_busiest(const Mod *campaign, Arena *arena, double bare_fps) {
    Stretch busiest = {.fps = INFINITY};
    for (int i = 0; i < campaign->level_count; i++) {
        Content *content = content_load(campaign, i);
        Stretch stretch = {.level = arena_format(arena, "%s", content->level.file)};
        printf("  %-14s", content->level.name);
        for (int checkpoint = 0; checkpoint <= content->level.checkpoint_count; checkpoint++) {
            snprintf(stretch.checkpoint, sizeof stretch.checkpoint, "%d", checkpoint);
            Ended run = play(stretch, "off", SPELL);
            stretch.fps = fps_of(&run);
            if (stretch.fps < busiest.fps) busiest = stretch;
            printf(" %4.0f (%.2f)", stretch.fps, stretch.fps / bare_fps);
        }
        putchar('\n');
        content_free(content);
    }
    return busiest;
}

static void measure_frame_rate(const Mod *campaign, Arena *arena) {
    Ended bare = RUN(BARE, SPELL, "software");
    double bare_fps = ended_number(&bare, "frames") / strtod(SPELL, NULL);
    printf(
        "With no cap, for " SPELL
        " s from each checkpoint: fps, and its ratio to the %.0f of a loop that only clears and presents\n",
        bare_fps);
    Stretch busiest = find_busiest(campaign, arena, bare_fps);
    Ended run = play(busiest, "240", FIGHT);
    printf("The slowest of those, at the 240 cap for " FIGHT " s: %.2f fps, and %.1f MB at most\n",
           fps_of(&run), run.peak_megabytes);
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
    Arena arena = {0};
    Mod campaign;
    if (!mod_open(&campaign, NULL, PROJECT_FOLDER, &(Diagnostics){.arena = &arena})) return 1;
    measure_start();
    measure_rest();
    measure_frame_rate(&campaign, &arena);
    arena_free(&arena);
    return 0;
}

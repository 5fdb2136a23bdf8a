/* How loud the game is. The real program plays in real time, and SDL's disk driver keeps what would have gone
 * to the speakers. */
#include "content/content.h"
#include "mix/meter.h"
#include "support/child.h"

#include <stdlib.h>

#define BESIDE(name) (PROJECT_FOLDER "/bench/mix/" name)
#define RECORDING PROGRAM "-mix.raw"
#define LISTEN(name, ...)                                                                                    \
    listen_to(name, (const char *const[]){PROGRAM, __VA_ARGS__, "--fps", "30", "--json", NULL})

static void listen_to(const char *name, const char *const *arguments) {
    child_finish(child_start(arguments));
    FILE *recording = fopen(RECORDING, "rb");
    if (!recording) {
        fputs("error: the game made no sound; was it built with SDL2_mixer?\n", stderr);
        exit(1);
    }
    Reading reading = meter_read(recording);
    fclose(recording);
    remove(RECORDING);
    printf("  %-24s %6.1f %8.1f %6.1f %8ld\n", name, reading.lufs, reading.loudest_lufs,
           reading.peak_decibels, reading.clipped_samples);
}

static void measure_guns(void) {
    static const char *const guns[] = {"pulse", "spread", "homing", "bombs", "beam"};
    puts("each gun alone, at power 3");
    for (int i = 0; i < COUNT_OF(guns); i++)
        LISTEN(guns[i], BESIDE("range.level"), "--input", BESIDE("fire.input"), "--weapon", guns[i],
               "--power", "3", "--seconds", "6");
}

static void measure_levels(const Mod *campaign) {
    puts("the autopilot, for the first 30 s of each level");
    for (int i = 0; i < campaign->level_count; i++) {
        Content *content = content_load(campaign, i);
        LISTEN(content->level.name, content->level.file, "--autopilot", "--power", "3", "--seconds", "30");
        content_free(content);
    }
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    Arena arena = {0};
    Mod campaign;
    if (!mod_open(&campaign, NULL, PROJECT_FOLDER, &(Diagnostics){.arena = &arena})) return 1;
    printf("  %-24s %6s %8s %6s %8s\n", "", "LUFS", "loudest", "peak", "clipped");
    measure_guns();
    measure_levels(&campaign);
    puts("worse than any level, with two ships");
    LISTEN("storm", BESIDE("storm.level"), "--input", BESIDE("fire.input"), "--coop", "--weapon", "beam",
           "--power", "3", "--seconds", "12");
    arena_free(&arena);
    return 0;
}

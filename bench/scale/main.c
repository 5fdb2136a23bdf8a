/* How fast `sim` runs each level of the campaign, and how time and memory grow with a level's size. Each
 * time is the whole program's, from its start to its end. */
#include "content/content.h"
#include "support/child.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BEST(...) best_of((const char *const[]){PROGRAM, __VA_ARGS__, NULL})

enum { ROUNDS = 15, USUAL_SCREENS = 10 };

static Ended best_of(const char *const *arguments) {
    Ended best = {.seconds = INFINITY};
    double spent = 0;
    for (int round = 0; round < ROUNDS && spent < 10; round++) {
        Ended run = child_finish(child_start(arguments));
        if (run.seconds < best.seconds) best = run;
        spent += run.seconds;
    }
    return best;
}

static void measure_sim(const Mod *campaign) {
    puts("sim, as a multiple of real time: start-up; the autopilot, then less start-up; an idle ship, until "
         "it loses");
    for (int i = 0; i < campaign->level_count; i++) {
        Content *content = content_load(campaign, i);
        Ended piloted = BEST("sim", content->level.file, "--autopilot");
        Ended idle = BEST("sim", content->level.file);
        double start = BEST("sim", content->level.file, "--seconds", "0").seconds;
        double played = ended_number(&piloted, "time");
        printf("  %-14s %3.0f ms %7.0f %7.0f %7.0f in %3.0f s\n", content->level.name, 1000 * start,
               played / piloted.seconds, played / (piloted.seconds - start),
               ended_number(&idle, "time") / idle.seconds, ended_number(&idle, "time"));
        content_free(content);
    }
}

/* A cave with uneven walls, turrets, breakable rock and a wave on every screen. */
static char cell_at(int column, int row) {
    int wall = 3 + column * 7 % 60 / 15;
    if (row < wall || row >= VIEW_ROWS - wall) return '#';
    if (column == 5 && row == 16) return 'S';
    if (column % 60 == 40 && row == VIEW_ROWS - wall - 1) return 'T';
    if (column % 60 == 59 && row == 14) return 'w';
    return column % 60 > 50 && row < 10 ? '%' : '.';
}

static void write_level(const char *path, int screens) {
    FILE *file = fopen(path, "w");
    if (!file) exit(1);
    fputs("[wave w]\n[legend]\nw = wave w\n[ship deltawing]\nlike = deltawing\nhull = 99\n", file);
    for (int screen = 0; screen < screens; screen++) {
        fputs("[map]\n", file);
        for (int row = 0; row < VIEW_ROWS; row++) {
            for (int column = 0; column < VIEW_COLUMNS; column++)
                fputc(cell_at(screen * VIEW_COLUMNS + column, row), file);
            fputc('\n', file);
        }
    }
    fclose(file);
}

static void measure_growth(const char *path) {
    puts("columns      loading            playing to the end      check");
    for (int screens = USUAL_SCREENS; screens <= 100 * USUAL_SCREENS; screens *= 10) {
        write_level(path, screens);
        Ended load = BEST("sim", path, "--seconds", "0");
        Ended play = BEST("sim", path, "--autopilot", "--seconds", "100000");
        Ended check = BEST("check", path, "--json");
        printf("%7d %7.3f s %5.1f MB %8.3f s %5.1f MB%s %8.2f s %5.1f MB%s\n", screens * VIEW_COLUMNS,
               load.seconds, load.peak_megabytes, play.seconds, play.peak_megabytes,
               strstr(play.last_line, "\"won\"") ? "" : " (not won)", check.seconds, check.peak_megabytes,
               strstr(check.last_line, "\"flyable\":true") ? "" : " (not proved)");
    }
    remove(path);
}

int main(void) {
    Arena arena = {0};
    Mod campaign;
    if (!mod_open(&campaign, NULL, PROJECT_FOLDER, &(Diagnostics){.arena = &arena})) return 1;
    measure_sim(&campaign);
    measure_growth(PROGRAM "-long.level");
    arena_free(&arena);
    return 0;
}

/* The frame rate in the busiest scene. Two autopilots play every level on hard, from each checkpoint to the
 * next, and it is drawn in memory to find the second that costs most. The real program then plays up to that
 * second in a 960×540 window. */
#include "app/picture.h"
#include "support/child.h"
#include "support/median.h"
#include "support/stopwatch.h"

enum { DRAWS_A_SECOND = 5, LONGEST_SECONDS = 300 };

typedef struct {
    int level, checkpoint, second;
    double cost_seconds; /* of one frame */
} Busiest;

static double time_frame(Stage *stage, const Ui *ui, Ticks now) {
    run_frame(&stage->run, now);
    stage_show_events(stage);
    Stopwatch stopwatch = stopwatch_start();
    display_draw_play(&(Display){0}, ui, stage, true);
    SDL_RenderFlush(ui->canvas.renderer);
    return stopwatch_seconds(stopwatch);
}

/* False when there is no such checkpoint. */
static bool search_stretch(Busiest *busiest, const Mod *campaign, const Ui *ui, int checkpoint) {
    Content *content = content_load(campaign, busiest->level);
    diagnostics_print(&content->diagnostics, stderr);
    if (content->diagnostics.errors > 0) exit(EXIT_FAILURE);
    if (checkpoint > content->level.checkpoint_count) {
        content_free(content);
        return false;
    }
    Stage *stage = calloc(1, sizeof *stage);
    RunOptions options = {{.seed = 1, .difficulty = DIFFICULTY_HARD, .is_coop = true},
                          .frequency = VIRTUAL_FREQUENCY};
    stage_open(stage, content, options, (Piloting){.is_on = true},
               start_at_checkpoint(&content->level, checkpoint), 0);
    for (int second = 0; second < LONGEST_SECONDS && stage_is_running(stage) &&
                         stage->run.world->checkpoints_passed == checkpoint;
         second++) {
        double costs[DRAWS_A_SECOND];
        for (int i = 0; i < DRAWS_A_SECOND; i++)
            costs[i] = time_frame(stage, ui,
                                  ticks_from_seconds(second + (i + 1.0) / DRAWS_A_SECOND, VIRTUAL_FREQUENCY));
        double cost = median_of(costs, DRAWS_A_SECOND);
        if (cost > busiest->cost_seconds) *busiest = (Busiest){busiest->level, checkpoint, second, cost};
    }
    stage_close(stage);
    free(stage);
    return true;
}

/* The fewest frames in any whole second after the first, and how many there were in the last. */
static void play_in_window(const char *level, Busiest busiest, const char *cap) {
    char checkpoint[16];
    char seconds[16];
    snprintf(checkpoint, sizeof checkpoint, "%d", busiest.checkpoint);
    snprintf(seconds, sizeof seconds, "%d.1", busiest.second + 1);
    Child game = child_start((const char *const[]){PROGRAM, level, "--checkpoint", checkpoint, "--autopilot",
                                                   "--coop", "--difficulty", "hard", "--fps", cap,
                                                   "--seconds", seconds, "--trace", NULL});
    Ended report = {0};
    double from_clock = 0;
    double from_frames = 0;
    double fps = 0;
    double least = INFINITY;
    while (fgets(report.last_line, sizeof report.last_line, game.out)) {
        if (!strstr(report.last_line, "\"clock\":")) continue;
        double clock = ended_number(&report, "clock");
        if (floor(clock) == floor(from_clock)) continue;
        double frames = ended_number(&report, "frames");
        fps = (frames - from_frames) / (clock - from_clock);
        if (from_clock > 0) least = scalar_min(least, fps);
        from_clock = clock;
        from_frames = frames;
    }
    printf("With --fps %s: %.1f fps in that second, and %.1f in the slowest before it; %.0f MB\n", cap, fps,
           least, child_finish(game).peak_megabytes);
}

int main(void) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    FileSet files = file_set_open(&arena, NULL, PROJECT_FOLDER);
    Mod campaign;
    Ui ui;
    Picture picture;
    if (!mod_open(&campaign, NULL, PROJECT_FOLDER, &diagnostics) || !ui_open(&ui, &files, &diagnostics) ||
        !picture_begin(&picture, &ui, vec2(VIEW_WIDTH, SCREEN_HEIGHT), 1, "", &diagnostics))
        return 1;
    Busiest of_all = {0};
    for (int level = 0; level < campaign.level_count; level++) {
        Busiest busiest = {.level = level};
        for (int checkpoint = 0; search_stretch(&busiest, &campaign, &ui, checkpoint);)
            checkpoint++;
        printf("%-18s %.2f ms to draw, %d s after checkpoint %d\n", campaign.levels[level],
               1000 * busiest.cost_seconds, busiest.second, busiest.checkpoint);
        if (busiest.cost_seconds > of_all.cost_seconds) of_all = busiest;
    }
    const char *level = path_join(&arena, PROJECT_FOLDER "/levels", campaign.levels[of_all.level]);
    play_in_window(level, of_all, "240");
    play_in_window(level, of_all, "off");
    arena_free(&arena);
    return 0;
}

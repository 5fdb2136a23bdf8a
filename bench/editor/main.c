/* How soon a stroke shows in the editor, in a 960×540 window. Each figure is the work from an event to the
 * end of the frame that shows it, as a share of a frame at 60 fps. */
#include "platform/counter.h"
#include "screens/frame.h"
#include "support/median.h"
#include "support/stopwatch.h"

enum { STROKES = 21, MOVES = 10, REST_FRAMES = 60 };

/* Rolling rock above and below, with an alien and a turret on every screen. */
static const char *write_level(Arena *arena, const char *folder, int columns) {
    const char *path = arena_format(arena, "%s/bench-%d.level", folder, columns);
    FILE *file = fopen(path, "w");
    if (!file) exit(EXIT_FAILURE);
    for (int left = 0; left < columns; left += VIEW_COLUMNS) {
        fputs("[map]\n", file);
        for (int row = 0; row < VIEW_ROWS; row++) {
            for (int column = left; column < left + VIEW_COLUMNS; column++) {
                int depth = 2 + abs(column % 30 - 15) / 3;
                bool is_marked = column % VIEW_COLUMNS == 45;
                fputc(row < depth || row >= VIEW_ROWS - depth     ? '#'
                      : row == 16 && column == 5                  ? 'S'
                      : is_marked && row == 12                    ? 'A'
                      : is_marked && row == VIEW_ROWS - depth - 1 ? 'T'
                                                                  : '.',
                      file);
            }
            fputc('\n', file);
        }
    }
    fclose(file);
    return path;
}

/* With no type, only the frame. */
static double share_of_frame(Director *director, Uint32 type, int x, int y) {
    SDL_Event event = {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    if (type == SDL_MOUSEMOTION) event = (SDL_Event){.motion = {.type = type, .x = x, .y = y, .xrel = 1}};
    Stopwatch stopwatch = stopwatch_start();
    if (type) director_handle(director, &event, clock_now(director->shell.clock));
    frame_run(director, 0, INT64_MAX);
    double seconds = stopwatch_seconds(stopwatch);
    SDL_Delay((Uint32)scalar_max(1000 / 60.0 - 1000 * seconds, 0));
    return 60 * seconds;
}

static void print_row(const char *what, double *shares, int count) {
    double median = median_of(shares, count);
    printf("  %-44s median %.2f, worst %.2f\n", what, median, shares[count - 1]);
}

static void measure(Director *director, int columns) {
    Arena arena = {0};
    const char *path = write_level(&arena, director->shell.profile.folder, columns);
    if (!director_edit(director, path, &(Diagnostics){.arena = &arena})) exit(EXIT_FAILURE);
    double strokes[STROKES * MOVES];
    double releases[STROKES];
    double loads[STROKES];
    double rests[STROKES * (REST_FRAMES - 1)];
    int rest_count = 0;
    for (int i = 0; i < REST_FRAMES; i++)
        share_of_frame(director, 0, 0, 0);
    for (int i = 0; i < STROKES; i++) {
        editor_go_to(&director->editor, 10 + (columns - 70) * i / STROKES, NONE);
        int y = 140 + i % 3 * 110;
        for (int move = 0; move < MOVES; move++)
            strokes[i * MOVES + move] =
                share_of_frame(director, move ? SDL_MOUSEMOTION : SDL_MOUSEBUTTONDOWN, 300 + 16 * move, y);
        releases[i] = share_of_frame(director, SDL_MOUSEBUTTONUP, 0, 0);
        if (!workpiece_is_stale(&director->editor.work)) exit(EXIT_FAILURE); /* nothing was painted */
        while (workpiece_is_stale(&director->editor.work))
            loads[i] = share_of_frame(director, 0, 0, 0);
        for (int frame = 1; frame < REST_FRAMES && editor_is_busy(&director->editor); frame++)
            rests[rest_count++] = share_of_frame(director, 0, 0, 0);
    }
    printf("%d columns, in frames at 60 fps\n", columns);
    print_row("pressing or moving the brush", strokes, STROKES * MOVES);
    print_row("letting go, which writes the text", releases, STROKES);
    print_row("loading the level, once the hand has rested", loads, STROKES);
    if (rest_count > 0) print_row("a frame of the route proof", rests, rest_count);
    workpiece_save(&director->editor.work, &(Diagnostics){.arena = &arena});
    arena_free(&arena);
}

int main(void) {
    static Director director;
    Arena arena = {0};
    if (!shell_open(&director.shell, PROJECT_FOLDER, &(Diagnostics){.arena = &arena}) ||
        !director.shell.profile.folder || !director_show_title(&director))
        return 1;
    measure(&director, 600);
    measure(&director, 6000);
    director_close(&director);
    arena_free(&arena);
    return 0;
}

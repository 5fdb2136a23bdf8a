#include "app/launch.h"
#include "app/map_picture.h"
#include "app/menu_picture.h"
#include "app/picture.h"
#include "app/report.h"
#include "screens/play/roaming.h"
#include "screens/stage/display.h"

static void play_until_shot(Stage *stage, VirtualClock *clock, Display *display, const Options *options) {
    while (launch_next_frame(clock, options)) {
        display_set_cap(display, clock->cap);
        run_frame(&stage->run, clock->now);
        stage_show_events(stage);
        FrameSample frame = run_frame_sample(&stage->run);
        /* The last frame is cut short, and would spoil the measured rate. */
        if (clock->now == clock->end && display->loop_meter.frame_count > 0) break;
        meter_add_frame(&display->loop_meter, frame);
        if (stage_is_running(stage)) meter_add_frame(&display->game_meter, frame);
    }
}

static void draw_and_save(Stage *stage, Ui *ui, const Display *display, const Invocation *invocation) {
    const Options *options = &invocation->options;
    Diagnostics *diagnostics = invocation->diagnostics;
    Box area = options->map ? map_picture_area(stage->run.level, int_max(options->column, 0), options->scale,
                                               diagnostics)
                            : box_at(0, 0, VIEW_WIDTH, SCREEN_HEIGHT);
    Picture picture;
    if (!picture_begin(&picture, ui, vec2_sub(area.max, area.min), options->scale, options->output_path,
                       diagnostics))
        return;
    if (options->map)
        map_picture_draw(stage, ui, area, options->xray);
    else
        display_draw_play(display, ui, stage, stage_is_running(stage));
    if (options->world.editing && !options->map) roaming_draw(&(Roaming){0}, stage, ui);
    art_release(&stage->scene.art);
    picture_finish(&picture, ui, diagnostics);
}

int command_shot(const Invocation *invocation) {
    const Options *options = &invocation->options;
    if (options->menu != NONE) return menu_picture_take(invocation);
    Arena *arena = invocation->diagnostics->arena;
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    VirtualClock clock;
    Playlist playlist;
    int status = launch_virtual(stage, &playlist, &clock, invocation);
    if (status != EXIT_DONE) return status;

    Display display = {
        .cap = options->cap, .shows_xray = options->xray, .panel = options->panel ? PANEL_FULL : PANEL_NONE};
    play_until_shot(stage, &clock, &display, options);
    FileSet files = file_set_open(arena, NULL, invocation->game_folder);
    Ui ui;
    if (ui_open(&ui, &files, invocation->diagnostics)) draw_and_save(stage, &ui, &display, invocation);
    if (options->json) report_print(&stage->run, &playlist);
    launch_record(stage, &playlist, invocation);
    ui_close(&ui);
    stage_close(stage);
    playlist_close(&playlist);
    return invocation->diagnostics->errors > 0 ? EXIT_BAD_FILE : EXIT_DONE;
}

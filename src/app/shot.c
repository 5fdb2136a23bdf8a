#include "app/launch.h"
#include "app/map_picture.h"
#include "app/report.h"
#include "screens/display.h"
#include "screens/editor.h"

static void play_until_shot(Stage *stage, VirtualClock *clock, Display *display) {
    while (virtual_clock_next(clock)) {
        display_set_cap(display, clock->cap);
        FrameSample frame = stage_frame(stage, clock->now);
        /* The last frame is cut short, and would spoil the measured rate. */
        if (clock->now == clock->end && display->loop_meter.frame_count > 0) break;
        meter_add_frame(&display->loop_meter, frame);
        if (stage_is_running(stage)) meter_add_frame(&display->game_meter, frame);
    }
}

static const char *save(SDL_Renderer *renderer, const SDL_Surface *surface, const char *path) {
    Arena arena = {0};
    uint8_t *rgba = arena_alloc(&arena, (size_t)surface->w * (size_t)surface->h, 4);
    const char *problem =
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, rgba, surface->w * 4) != 0
            ? SDL_GetError()
            : image_save(&(Image){surface->w, surface->h, rgba, NULL}, path);
    arena_free(&arena);
    return problem;
}

/* With SDL's software renderer on plain memory, so that it needs no display. */
static const char *draw_and_save(Stage *stage, Ui *ui, const Display *display, const Invocation *invocation) {
    const Options *options = &invocation->options;
    Box area = options->map ? map_picture_area(stage->run.level, int_max(options->column, 0), options->scale,
                                               invocation->diagnostics)
                            : box_at(0, 0, VIEW_WIDTH, SCREEN_HEIGHT);
    Vec2 size = vec2_scale(vec2_sub(area.max, area.min), options->scale);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, (int)size.x, (int)size.y, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    const char *problem = SDL_GetError();
    if (renderer) {
        ui->canvas = (Canvas){.renderer = renderer, .scale = options->scale};
        if (options->map)
            map_picture_draw(stage, ui, area, options->xray);
        else
            display_draw_play(display, ui, stage, stage_is_running(stage));
        if (options->world.editing && !options->map) editor_draw(&(Editor){0}, stage, ui);
        problem = save(renderer, surface, options->output_path);
        art_release(&stage->scene.art);
        ui_release(ui);
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(surface);
    return problem;
}

/* A slip of the hand, such as `-o` before the level's name, must not cost someone their work. */
static const char *check_destination(const char *path) {
    Arena arena = {0};
    Bytes old = {0};
    bool is_other_file = disk_stamp(path).kind == DISK_FILE && !disk_read(&arena, path, &old) &&
                         old.size > 0 && (old.size < 4 || memcmp(old.data, "\x89PNG", 4) != 0);
    arena_free(&arena);
    const char *ending = strrchr(path, '.');
    bool is_named_png = ending && SDL_strcasecmp(ending, ".png") == 0;
    return is_other_file && !is_named_png ? "there is already a file here that is not a PNG picture" : NULL;
}

int command_shot(const Invocation *invocation) {
    const Options *options = &invocation->options;
    Arena *arena = invocation->diagnostics->arena;
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    VirtualClock clock;
    int status = launch_virtual(stage, &clock, invocation, 0);
    if (status != EXIT_DONE) return status;

    Display display = {.cap = options->cap, .shows_xray = options->xray, .shows_panel = options->panel};
    play_until_shot(stage, &clock, &display);
    FileSet files = file_set_open(arena, NULL, invocation->game_folder);
    Ui ui;
    if (ui_open(&ui, &files, invocation->diagnostics)) {
        const char *problem = check_destination(options->output_path);
        if (!problem) problem = draw_and_save(stage, &ui, &display, invocation);
        if (problem)
            diagnostics_error(invocation->diagnostics, (Place){.file = options->output_path},
                              "cannot write the picture: %s", problem);
    }
    if (options->json) report_print_json(&stage->run);
    ui_close(&ui);
    stage_close(stage);
    return invocation->diagnostics->errors > 0 ? EXIT_BAD_FILE : EXIT_DONE;
}

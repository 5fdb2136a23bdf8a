#include "app/picture.h"

static bool refuse(const Picture *picture, Diagnostics *diagnostics, const char *problem) {
    diagnostics_error(diagnostics, (Place){.file = picture->path}, "cannot write the picture: %s", problem);
    return false;
}

bool picture_begin(Picture *picture, Ui *ui, Vec2 size, int scale, const char *path,
                   Diagnostics *diagnostics) {
    *picture = (Picture){.path = path};
    if (disk_holds_other(path, ".png", PNG_SIGNATURE))
        return refuse(picture, diagnostics, "there is already a file here that is not a PNG picture");
    picture->surface = SDL_CreateRGBSurfaceWithFormat(0, (int)size.x * scale, (int)size.y * scale, 32,
                                                      SDL_PIXELFORMAT_RGB888);
    ui->canvas = (Canvas){.renderer = picture->surface ? SDL_CreateSoftwareRenderer(picture->surface) : NULL,
                          .scale = scale};
    if (ui->canvas.renderer) return true;
    SDL_FreeSurface(picture->surface);
    return refuse(picture, diagnostics, SDL_GetError());
}

void picture_finish(Picture *picture, Ui *ui, Diagnostics *diagnostics) {
    Arena arena = {0};
    int width = picture->surface->w;
    int height = picture->surface->h;
    uint8_t *rgba = arena_alloc(&arena, (size_t)width * (size_t)height, 4);
    const char *problem =
        SDL_RenderReadPixels(ui->canvas.renderer, NULL, SDL_PIXELFORMAT_RGBA32, rgba, width * 4) != 0
            ? SDL_GetError()
            : image_save(&arena, &(Image){width, height, .rgba = rgba}, picture->path);
    if (problem) refuse(picture, diagnostics, problem);
    arena_free(&arena);
    ui_release(ui);
    SDL_DestroyRenderer(ui->canvas.renderer);
    SDL_FreeSurface(picture->surface);
}

bool picture_open_shell(Shell *shell, const Invocation *invocation) {
    const Options *options = &invocation->options;
    *shell = (Shell){.game_folder = invocation->game_folder,
                     .display.cap = options->cap > 0 ? options->cap : ASSUMED_FPS,
                     .motion = options->motion};
    shell->clock = clock_of_variable(ARENA_NEW(&shell->arena, Ticks, 1), VIRTUAL_FREQUENCY);
    profile_open(&shell->profile, NULL);
    FileSet files = file_set_open(&shell->arena, NULL, invocation->game_folder);
    return ui_open(&shell->ui, &files, invocation->diagnostics);
}

void picture_close_shell(Shell *shell) {
    ui_close(&shell->ui);
    arena_free(&shell->arena);
}

bool picture_next_frame(VirtualClock *clock, Shell *shell) {
    Ticks before = clock->now;
    if (!virtual_clock_next(clock)) return false;
    *(Ticks *)shell->clock.context = clock->now;
    shell->time = ticks_to_seconds(clock->now, VIRTUAL_FREQUENCY);
    /* The last frame is cut short, and would spoil the measured rate. */
    if (clock->now < clock->end)
        meter_add_frame(
            &shell->display.loop_meter,
            (FrameSample){.real_seconds = ticks_to_seconds(clock->now - before, VIRTUAL_FREQUENCY)});
    return true;
}

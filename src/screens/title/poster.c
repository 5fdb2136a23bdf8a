#include "screens/title/poster.h"

#include "game/world_step.h"
#include "view/scene.h"

enum { CHANNELS = 4 };

static bool photograph(const Level *level, const Ui *ui, Arena *scratch, uint8_t *rgba) {
    SDL_Renderer *renderer = ui->canvas.renderer;
    SDL_Texture *before = SDL_GetRenderTarget(renderer);
    SDL_Texture *film = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                          VIEW_WIDTH, VIEW_HEIGHT);
    if (!film) return false;
    World *world = world_create(scratch, level);
    StartState start = start_at_checkpoint(level, (level->checkpoint_count + 1) / 2);
    start.is_docked = true;
    world_start(world, level, (WorldOptions){0}, start);

    Ui camera = *ui;
    camera.canvas = (Canvas){.renderer = renderer, .scale = 1};
    Scene *scene = ARENA_NEW(scratch, Scene, 1);
    scene_open(scene, level);
    Moment moment = scene_moment(scene, &camera, world, 1, 0);
    SDL_SetRenderTarget(renderer, film);
    ui_dim(&camera, 1);
    scene_draw(scene, &camera, &moment, false, false);
    bool is_read =
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, rgba, VIEW_WIDTH * CHANNELS) == 0;
    SDL_SetRenderTarget(renderer, before);
    scene_close(scene);
    SDL_DestroyTexture(film);
    return is_read;
}

/* Squares are averaged, and not the values, so that a thin bright line does not sink into the dark. */
static uint8_t average(const uint8_t *corner, int side) {
    int sum = 0;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int value = corner[(ptrdiff_t)(y * VIEW_WIDTH + x) * CHANNELS];
            sum += value * value;
        }
    }
    return (uint8_t)(sqrt(sum) / side);
}

Image poster_take(Arena *arena, const Level *level, const Ui *ui, int shrink) {
    Arena scratch = {0};
    uint8_t *view = arena_alloc(&scratch, (size_t)VIEW_WIDTH * VIEW_HEIGHT, CHANNELS);
    Image poster = {0};
    if (photograph(level, ui, &scratch, view)) {
        int width = VIEW_WIDTH / shrink;
        int height = VIEW_HEIGHT / shrink;
        uint8_t *out = arena_alloc(arena, (size_t)width * (size_t)height, CHANNELS);
        poster = (Image){width, height, .rgba = out};
        for (int i = 0; i < width * height; i++) {
            int corner = (i / width * VIEW_WIDTH + i % width) * shrink * CHANNELS;
            for (int channel = 0; channel < CHANNELS; channel++)
                *out++ = channel == CHANNELS - 1 ? 255 : average(&view[corner + channel], shrink);
        }
    }
    arena_free(&scratch);
    return poster;
}

void poster_draw(const Art *posters, int index, const Ui *ui, Box box) {
    const Image *image = &posters->images[index];
    if (!image->rgba) return;
    int width = int_min(image->width, (int)(box.max.x - box.min.x));
    int height = int_min(image->height, (int)(box.max.y - box.min.y));
    art_draw_part(posters, &ui->canvas, index,
                  (SDL_Rect){(image->width - width) / 2, (image->height - height) / 2, width, height},
                  box_at(box.min.x, box.min.y, width, height), PAINT_PLAIN);
}

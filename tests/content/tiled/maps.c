#include "content/tiled/maps.h"

#include "files/png_file.h"
#include "pilot/autopilot.h"
#include "view/layers.h"
#include "view/scenery.h"

static Bytes sheet_png(Arena *arena) {
    enum { WIDTH = 32, HEIGHT = 16 };
    Colour pixels[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            pixels[y][x] = (Colour){(uint8_t)(8 * x), (uint8_t)(16 * y), 200, x >= 28 && y >= 8 ? 0 : 255};
    Bytes png;
    assert_null(png_file_encode(arena, &(Image){WIDTH, HEIGHT, .rgba = (const uint8_t *)pixels}, &png));
    return png;
}

static void provide(Content *content, const char *name, const char *text) {
    file_set_provide(&content->files, name,
                     (Bytes){(const uint8_t *)arena_text(&content->arena, text, strlen(text)), strlen(text)});
}

Content *map_with_files(const char *const *texts) {
    Content *content = content_create(NULL, PROJECT_FOLDER);
    file_set_provide(&content->files, "sheet.png", sheet_png(&content->arena));
    provide(content, "test.tmx", texts[0]);
    for (texts++; texts[0] && texts[1]; texts += 2)
        provide(content, texts[0], texts[1]);
    content_read(content, "test.tmx", false);
    return content;
}

Content *map_at(const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod mod;
    assert_true(mod_open(&mod, path, PROJECT_FOLDER, &diagnostics));
    Content *content = content_load(&mod, 0);
    arena_free(&arena);
    return content;
}

void expect_error(Content *content, const char *message) {
    assert_contains(content_messages(content), message);
    assert_true(content->diagnostics.errors > 0);
    content_free(content);
}

void expect_warning(Content *content, const char *message) {
    content_expect_no_errors(content);
    assert_contains(content_messages(content), message);
    content_free(content);
}

Image layers_picture(Content *content, Viewpoint view) {
    content_expect_no_errors(content);
    Arena *arena = &content->arena;
    Level level = content->level;
    level.layers = ARENA_NEW(arena, Layer, level.layer_count);
    level.layer_count = 0;
    for (int i = 0; i < content->level.layer_count; i++)
        if (!view.only_tile_layers || content->level.layers[i].type == LAYER_TILES)
            level.layers[level.layer_count++] = content->level.layers[i];

    Image image = {(int)view.size.x, (int)view.size.y,
                   .rgba = arena_alloc(arena, (size_t)(view.size.x * view.size.y), 4)};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, image.width, image.height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Art art = art_create(arena, level.pictures, level.picture_count);
    World *fresh = world_create(arena, &level);
    world_start(fresh, &level, (WorldOptions){0}, start_at_beginning(&level));
    Moment moment = {&level, view.world ? view.world : fresh,     1, view.seconds,
                     &art,   .canvas = {renderer, 1, view.corner}};
    Box area = {view.corner, vec2_add(view.corner, view.size)};
    if (view.has_parallax) scenery_draw_backdrops(&moment, area, 0);
    for (int depth = DEPTH_BEHIND; !view.has_parallax && depth <= DEPTH_FRONT; depth++)
        layers_draw(&moment, area, (Depth)depth, (Lean){0});
    assert_int_equal(
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, (void *)image.rgba, image.width * 4), 0);
    art_release(&art);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return image;
}

Colour image_pixel(const Image *image, int x, int y) {
    return ((const Colour *)image->rgba)[y * image->width + x];
}

uint64_t hash_of_play(Content *content, double seconds, Scenery scenery) {
    Game game = game_in(content, (WorldOptions){.seed = 1, .scenery = scenery});
    Autopilot *pilot = autopilot_create(&content->arena, game.level);
    for (long step = lround(seconds / STEP); step > 0; step--)
        game_step(&game, autopilot_play(pilot, game.world).players[0], STEP);
    return world_hash(game.world);
}

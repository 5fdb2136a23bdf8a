#include "base/random.h"
#include "support/test.h"
#include "view/art.h"

enum { WIDTH = 100, HEIGHT = 70, SPECKS = 12, SIDE = 200 };

static Image speckled(Arena *arena, Random *random) {
    uint32_t *pixels = ARENA_NEW(arena, uint32_t, WIDTH * HEIGHT);
    for (int i = 0; i < SPECKS; i++)
        pixels[random_below(random, WIDTH * HEIGHT)] =
            (uint32_t)random_bits(random) | SDL_SwapLE32(0xff000000);
    pixels[WIDTH * HEIGHT - 1] = UINT32_MAX;
    return (Image){WIDTH, HEIGHT, .rgba = (const uint8_t *)pixels};
}

static SDL_Surface *drawn(const Image *image, int scale, Vec2 corner, Paint paint, bool by_ink) {
    Arena arena = {0};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    Canvas canvas = {SDL_CreateSoftwareRenderer(surface), scale, vec2(3.3, 7.7)};
    Art art = art_create(&arena, image, 1);
    double seen = (double)SIDE / scale;
    if (by_ink)
        art_draw_large(&art, &canvas, 0, corner, box_at(canvas.origin.x, canvas.origin.y, seen, seen), paint);
    else
        art_draw_sized(&art, &canvas, (Sprite){0, 1, 0}, box_at(corner.x, corner.y, WIDTH, HEIGHT), paint);
    SDL_RenderFlush(canvas.renderer);
    for (int i = 0; i < SIDE * SIDE; i++)
        ((uint32_t *)surface->pixels)[i] &= 0xffffff;
    art_release(&art);
    SDL_DestroyRenderer(canvas.renderer);
    arena_free(&arena);
    return surface;
}

TEST(a_large_picture_drawn_by_its_ink_looks_as_if_drawn_whole) {
    Random random = {7};
    for (int trial = 0; trial < 100; trial++) {
        Arena arena = {0};
        Image image = speckled(&arena, &random);
        int scale = 1 + trial % 2;
        Vec2 corner = vec2(random_between(&random, -40, 150), random_between(&random, -40, 150));
        Paint paint = {COLOUR_NONE, .upside_down = trial % 4 >= 2};
        SDL_Surface *whole = drawn(&image, scale, corner, paint, false);
        SDL_Surface *inked = drawn(&image, scale, corner, paint, true);
        assert_memory_equal(whole->pixels, inked->pixels, (size_t)whole->pitch * SIDE);
        SDL_FreeSurface(whole);
        SDL_FreeSurface(inked);
        arena_free(&arena);
    }
}

/* Its corner that lies on all four pages is compared with a small picture of only that. */
TEST(a_picture_that_is_larger_than_a_small_gpus_textures_is_drawn_whole) {
    enum { LARGE = 2100, LEFT = LARGE - WIDTH, TOP = LARGE - HEIGHT };
    Arena arena = {0};
    uint32_t *small = ARENA_NEW(&arena, uint32_t, WIDTH * HEIGHT);
    uint32_t *large = ARENA_NEW(&arena, uint32_t, LARGE * LARGE);
    Random random = {3};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        small[i] = large[(TOP + i / WIDTH) * LARGE + LEFT + i % WIDTH] =
            (uint32_t)random_bits(&random) | SDL_SwapLE32(0xff000000);
    Image images[] = {{WIDTH, HEIGHT, .rgba = (uint8_t *)small}, {LARGE, LARGE, .rgba = (uint8_t *)large}};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, SIDE, 2 * SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    Canvas canvas = {SDL_CreateSoftwareRenderer(surface), .scale = 1};
    Art art = art_create(&arena, images, COUNT_OF(images));
    const Paint paints[] = {PAINT_PLAIN, {COLOUR_NONE, .upside_down = true}, {COLOUR_NONE, .degrees = 90}};
    for (int i = 0; i < COUNT_OF(paints); i++) {
        SDL_RenderClear(canvas.renderer);
        art_draw_part(&art, &canvas, 0, (SDL_Rect){0, 0, WIDTH, HEIGHT}, box_at(40, 40, WIDTH, HEIGHT),
                      paints[i]);
        art_draw_part(&art, &canvas, 1, (SDL_Rect){LEFT, TOP, WIDTH, HEIGHT},
                      box_at(40, SIDE + 40, WIDTH, HEIGHT), paints[i]);
        SDL_RenderFlush(canvas.renderer);
        size_t half = (size_t)surface->pitch * SIDE;
        assert_memory_equal(surface->pixels, (uint8_t *)surface->pixels + half, half);
    }
    SDL_Point size;
    SDL_QueryTexture(art.uploads[1].plain.textures[0], NULL, NULL, &size.x, &size.y);
    assert_true(size.x == 2048 && size.y == 2048);
    art_release(&art);
    SDL_DestroyRenderer(canvas.renderer);
    SDL_FreeSurface(surface);
    arena_free(&arena);
}

TEST(what_is_clear_is_left_out) {
    Arena arena = {0};
    Image image = speckled(&arena, &(Random){7});
    Ink ink = ink_find(&image);
    int area = 0;
    for (int i = 0; i < ink.count; i++)
        area += ink.blots[i].w * ink.blots[i].h;
    assert_between(area, 1, WIDTH * HEIGHT / 2);
    ink_free(&ink);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_picture_drawn_by_its_ink_looks_as_if_drawn_whole),
        cmocka_unit_test(a_picture_that_is_larger_than_a_small_gpus_textures_is_drawn_whole),
        cmocka_unit_test(what_is_clear_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

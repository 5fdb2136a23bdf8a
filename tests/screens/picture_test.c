/* What gets to the window, whatever its size. */
#include "screens/rig.h"

enum { ROCK = 0x804020 };

typedef struct {
    int width, height;
    uint32_t *pixels;
} Glass;

static Glass look(Rig *rig) {
    SDL_Renderer *renderer = rig->shell->window.renderer;
    SDL_PumpEvents();
    director_draw(&rig->director);
    Glass glass;
    SDL_GetRendererOutputSize(renderer, &glass.width, &glass.height);
    glass.pixels = ARENA_NEW(&rig->scratch.arena, uint32_t, glass.width * glass.height);
    assert_int_equal(
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, glass.pixels, glass.width * 4), 0);
    for (int i = 0; i < glass.width * glass.height; i++)
        glass.pixels[i] &= 0xffffff;
    return glass;
}

/* The bounds of all that is not black. Nothing in the game is: its darkest is a deep blue. */
static Box field_in(Glass glass) {
    Box field = {{glass.width, glass.height}, {0, 0}};
    for (int y = 0; y < glass.height; y++)
        for (int x = 0; x < glass.width; x++)
            if (glass.pixels[y * glass.width + x] != 0) field = box_union(field, box_at(x, y, 1, 1));
    return field;
}

static char rock_below(int column, int row, const void *context) {
    (void)context;
    return (char)(row >= 16 ? '#' : column == 5 && row == 4 ? 'S' : '.');
}

/* The lower half of the view is rock, with every tile painted one plain colour. */
static void fly_over_plain_rock(Rig *rig) {
    Arena *arena = &rig->scratch.arena;
    drop(rig, scratch_write(&rig->scratch, "a.level",
                            arena_format(arena, "[level]\nscroll = 37\nmusic = none\n%s",
                                         map_painted(arena, 120, 32, rock_below, NULL))));
    const Level *level = level_of(rig);
    for (int i = 1, painted = NONE; i < level->tile_count; i++) {
        if (level->tiles[i].picture == painted || level->tiles[i].picture == NONE) continue;
        painted = level->tiles[i].picture;
        const Image *sheet = &level->pictures[painted];
        for (size_t pixel = 0; pixel < (size_t)sheet->width * (size_t)sheet->height; pixel++)
            memcpy((uint8_t *)sheet->rgba + 4 * pixel,
                   (const uint8_t[]){ROCK >> 16, ROCK >> 8 & 255, ROCK & 255, 255}, 4);
    }
    pass(rig, 1);
}

TEST(scrolling_tiles_have_no_seams_in_windows_of_awkward_sizes) {
    Rig *rig = *state;
    static const int sizes[][2] = {{1366, 768}, {1001, 733}};
    fly_over_plain_rock(rig);
    for (int trial = 0; trial < 8; trial++) {
        SDL_SetWindowSize(rig->shell->window.handle, sizes[trial % 2][0], sizes[trial % 2][1]);
        shell_override(rig->shell, SETTING_PICTURE, trial < 6 ? PICTURE_SMOOTH : PICTURE_CHUNKY);
        pass(rig, 0.02);
        Glass glass = look(rig);
        assert_int_equal(glass.width, sizes[trial % 2][0]);
        Box field = field_in(glass);
        double zoom = (field.max.y - field.min.y) / SCREEN_HEIGHT;
        int seams = 0;
        for (int y = (int)(field.min.y + 130 * zoom); y < field.min.y + 254 * zoom; y++)
            for (int x = (int)field.min.x; x < field.max.x; x++)
                seams += glass.pixels[y * glass.width + x] != ROCK;
        assert_int_equal(seams, 0);
    }
}

static void expect_whole_centred_field(Rig *rig) {
    Glass glass = look(rig);
    Box field = field_in(glass);
    Vec2 size = vec2_sub(field.max, field.min);
    assert_near(field.min.x, glass.width - field.max.x, 1);
    assert_near(field.min.y, glass.height - field.max.y, 1);
    assert_near(size.y, size.x * SCREEN_HEIGHT / VIEW_WIDTH, 1);
    assert_true(glass.width - size.x <= 1 || glass.height - size.y <= 1);

    /* The mouse's points are the window's, which on a dense screen are not pixels. */
    int width;
    SDL_GetWindowSize(rig->shell->window.handle, &width, NULL);
    Vec2 corner = vec2_scale(field.max, (double)width / glass.width);
    corner = window_logical_point(&rig->shell->window, (int)corner.x, (int)corner.y);
    assert_near(corner.x, VIEW_WIDTH, 1.5);
    assert_near(corner.y, SCREEN_HEIGHT, 1.5);
}

TEST(the_whole_field_stays_centred_through_resizing_and_fullscreen_twice) {
    Rig *rig = *state;
    static const int sizes[][2] = {{480, 270}, {1300, 400}, {500, 900}};
    fly_over_plain_rock(rig);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(rig->shell->window.handle, sizes[i][0], sizes[i][1]);
        expect_whole_centred_field(rig);
    }
    for (int press = 1; press <= 4; press++) {
        tap(rig, SDL_SCANCODE_F11);
        assert_int_equal((SDL_GetWindowFlags(rig->shell->window.handle) & SDL_WINDOW_FULLSCREEN) != 0,
                         press % 2);
        expect_whole_centred_field(rig);
    }
}

/* A dense screen is a renderer with twice as many pixels each way as its window has points. */
TEST(a_dense_screen_is_drawn_at_its_own_resolution) {
    Rig *rig = *state;
    Window *window = &rig->shell->window;
    fly_over_plain_rock(rig);
    SDL_SetWindowSize(window->handle, 700, 500);
    SDL_Surface *dense = SDL_CreateRGBSurfaceWithFormat(0, 1400, 1000, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *usual = window->renderer;
    director_rebuild_textures(&rig->director);
    window->renderer = SDL_CreateSoftwareRenderer(dense);
    shell_override(rig->shell, SETTING_PICTURE, PICTURE_SMOOTH);
    expect_whole_centred_field(rig);
    assert_int_equal(window->scale, 3);
    director_rebuild_textures(&rig->director);
    SDL_DestroyRenderer(window->renderer);
    SDL_FreeSurface(dense);
    window->renderer = usual;
}

TEST(with_flashes_and_shake_off_a_bomb_neither_lights_up_nor_moves_the_view) {
    Rig *rig = *state;
    for (int is_on = 0; is_on < 2; is_on++) {
        shell_choose(rig->shell, SETTING_FLASHES, is_on);
        shell_choose(rig->shell, SETTING_SHAKE, is_on);
        fly_over_plain_rock(rig);
        tap(rig, SDL_SCANCODE_X);
        pass(rig, 0.04);
        Glass glass = look(rig);
        assert_int_equal(glass.pixels[480 * glass.width + 900] != ROCK, is_on);
        assert_int_equal(
            stage_moment(&rig->play->stage, &rig->shell->ui).canvas.origin.y != world_of(rig)->view.y, is_on);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(scrolling_tiles_have_no_seams_in_windows_of_awkward_sizes),
        RIG_TEST(the_whole_field_stays_centred_through_resizing_and_fullscreen_twice),
        RIG_TEST(a_dense_screen_is_drawn_at_its_own_resolution),
        RIG_TEST(with_flashes_and_shake_off_a_bomb_neither_lights_up_nor_moves_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "content/tiled/maps.h"

/* That the picture's pixel at (x, y) is the sheet's at (from_x, from_y). */
#define assert_shows(image, x, y, from_x, from_y)                                                            \
    assert_int_equal(packed(image_pixel(&(image), x, y)), (8 * (from_x)) << 16 | (16 * (from_y)) << 8 | 200)
#define assert_black(image, x, y) assert_int_equal(packed(image_pixel(&(image), x, y)), 0)

static int packed(Colour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

static Image picture_of(Content *content) {
    return layers_picture(content, (Viewpoint){.size = {64, 48}});
}

TEST(the_diagonal_flip_comes_before_the_other_two) {
    Content *content =
        map_of(MAP(TILESET("") LAYER("2147483649,1073741825,536870913,2684354561,3758096385,268435457")));
    Image image = picture_of(content);
    assert_shows(image, 1, 2, 6, 2);
    assert_shows(image, 8 + 1, 2, 1, 5);
    assert_shows(image, 16 + 1, 2, 2, 1);
    assert_shows(image, 1, 8 + 2, 2, 6);
    assert_shows(image, 8 + 1, 8 + 2, 5, 6);
    assert_shows(image, 16 + 1, 8 + 2, 1, 2);
    content_free(content);
}

TEST(margin_spacing_and_the_clear_colour_go_by_the_real_picture) {
    Content *content = map_of(MAP(
        "<tileset firstgid='1' tilewidth='6' tileheight='6' margin='2' spacing='2' columns='9' tilecount='1'>"
        "<image source='sheet.png' width='999' trans='1820c8'/></tileset>" LAYER("1,4,5,0,0,0")));
    Image image = picture_of(content);
    assert_shows(image, 0, 2, 2, 2);
    assert_black(image, 1, 2);
    assert_shows(image, 8, 2, 26, 2);
    assert_shows(image, 16, 2, 2, 10);
    content_free(content);
}

TEST(a_collections_tile_stands_on_its_cells_bottom_left_and_may_be_part_of_a_picture) {
    Content *content = map_of(MAP("<tileset firstgid='1' tilecount='2'><tileoffset x='1' y='2'/><tile "
                                  "id='40' x='8' y='3' width='5' height='12'>" SHEET
                                  "</tile><tile id='7'>" SHEET "</tile></tileset>" LAYER("0,0,0,41,0,8")));
    Image image = picture_of(content);
    assert_shows(image, 1, 6, 8, 3);
    assert_black(image, 6, 6);
    assert_shows(image, 17, 2, 0, 0);
    image = layers_picture(content, (Viewpoint){.corner = {40, 2}, .size = {1, 1}});
    assert_shows(image, 0, 0, 23, 0);
    content_free(content);
}

TEST(groups_pass_down_offsets_opacity_tint_and_hiding) {
    Content *content = map_of(MAP(
        TILESET("") "<group offsetx='10' opacity='0.5' tintcolor='#ff00ff'><group offsetx='5' offsety='3' "
                    "opacity='0.5'>" LAYER("0,0,0,0,0,7") "</group></group><group visible='0'>" LAYER(
                        "1,1,1,1,1,1") "</group>"));
    Image image = picture_of(content);
    assert_black(image, 2, 2);
    Colour pixel = image_pixel(&image, 15 + 16, 3 + 8);
    assert_near(pixel.red, 128 / 4.0, 2);
    assert_int_equal(pixel.green, 0);
    assert_near(pixel.blue, 200 / 4.0, 2);
    content_free(content);
}

TEST(an_animation_goes_round_by_milliseconds_and_keeps_its_flip) {
    Content *content =
        map_of(MAP(TILESET("<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' "
                           "duration='300'/></animation></tile>") LAYER("2147483649,0,0,0,0,0")));
    static const double times[][2] = {{0, 15}, {0.099, 15}, {0.101, 23}, {0.399, 23}, {0.401, 15}};
    for (int i = 0; i < COUNT_OF(times); i++) {
        Image image = layers_picture(content, (Viewpoint){.size = {1, 1}, .seconds = times[i][0]});
        assert_shows(image, 0, 0, (int)times[i][1], 0);
    }
    content_free(content);
}

TEST(an_image_layer_repeats_and_lags_by_its_parallax) {
    Content *content = map_of(SIZED_MAP(
        "width='3' height='2' tilewidth='8' tileheight='8' parallaxoriginx='240' backgroundcolor='#000001'",
        "<group parallaxx='0.5'><imagelayer offsety='4' parallaxx='0.5' repeatx='1'>" SHEET
        "</imagelayer></group>"));
    Image image =
        layers_picture(content, (Viewpoint){{40, 0}, {VIEW_WIDTH, VIEW_HEIGHT}, .has_parallax = true});
    assert_shows(image, 0, 4, 10, 0);
    assert_shows(image, 64, 5, 10, 1);
    assert_int_equal(packed(image_pixel(&image, 0, 20)), 1);
    content_free(content);
}

TEST(a_tile_object_stretches_and_turns_about_its_anchor) {
    Content *content = map_of(MAP(TILESET("") OBJECTS(
        "<object gid='2' x='0' y='16' width='16' height='16'/><object gid='1' x='32' y='8' rotation='90'/>"
        "<object gid='1' x='0' y='40' visible='0'/><object gid='1' type='mine' x='16' y='40'/>")));
    Image image = picture_of(content);
    assert_shows(image, 15, 2, 15, 1);
    assert_shows(image, 32 + 1, 8 + 2, 2, 6);
    assert_black(image, 2, 36);
    assert_black(image, 18, 36);
    content_free(content);
}

TEST(a_breakable_tile_goes_with_its_cell) {
    Game game = game_in(map_of(MAP(TILESET("<tile id='1' type='breakable'/>") LAYER("2,2,1,0,0,0"))),
                        (WorldOptions){0});
    game.world->terrain.cells[0] = CELL_EMPTY;
    Image image = layers_picture(game.content, (Viewpoint){.size = {24, 8}, .world = game.world});
    assert_black(image, 1, 1);
    assert_shows(image, 9, 1, 9, 1);
    assert_shows(image, 17, 1, 1, 1);
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_diagonal_flip_comes_before_the_other_two),
        cmocka_unit_test(margin_spacing_and_the_clear_colour_go_by_the_real_picture),
        cmocka_unit_test(a_collections_tile_stands_on_its_cells_bottom_left_and_may_be_part_of_a_picture),
        cmocka_unit_test(groups_pass_down_offsets_opacity_tint_and_hiding),
        cmocka_unit_test(an_animation_goes_round_by_milliseconds_and_keeps_its_flip),
        cmocka_unit_test(an_image_layer_repeats_and_lags_by_its_parallax),
        cmocka_unit_test(a_tile_object_stretches_and_turns_about_its_anchor),
        cmocka_unit_test(a_breakable_tile_goes_with_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

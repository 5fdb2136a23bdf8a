/* The many ways in which Tiled has saved the same map. */
#include "content/tiled/maps.h"

#define JSON_TILESET                                                                                         \
    "\"tilesets\":[{\"firstgid\":1,\"image\":\"sheet.png\",\"tilewidth\":8,\"tileheight\":8}]"
#define BASE64(compression, text)                                                                            \
    MAP(TILESET("") "<layer><data encoding='base64' compression='" compression "'>\n   " text                \
                    "\n  </data></layer>")
#define JSON_LAYER(more)                                                                                     \
    JSON_MAP("\"layers\":[{" more ",\"type\":\"tilelayer\",\"width\":3,\"height\":2}]," JSON_TILESET)

static Image corner_picture(Content *content) {
    return layers_picture(content, (Viewpoint){.size = {24, 16}});
}

static void expect_the_plain_map(Content *content) {
    Content *plain = map_of(MAP(TILESET("") LAYER("1,0,2147483651,\n0,8,5")));
    assert_memory_equal(corner_picture(content).rgba, corner_picture(plain).rgba, (size_t)24 * 16 * 4);
    const TiledFacts *facts = content->level.tiled;
    assert_true(facts->tile_layers == 1 && facts->tiles == 4 && facts->flipped == 1 && facts->gid_sum == 17);
    assert_true(content->level.written_columns == 3 && content->level.written_rows == 2);
    content_free(plain);
    content_free(content);
}

TEST(every_encoding_and_compression_gives_the_same_tiles) {
    expect_the_plain_map(
        map_of(MAP(TILESET("") "<layer><data><tile gid='1'/><tile/>\n<tile gid='2147483651'/><tile "
                               "gid='0'/><tile gid='8'/><tile gid='5'></tile></data></layer>")));
    expect_the_plain_map(map_of(BASE64("", "AQAAAAAAAAADAACAAAAAAAgAAAAFAAAA")));
    expect_the_plain_map(map_of(BASE64("zlib", "eJxjZIAAZgaGBhDNAcSsQAwABzQAkg==")));
    expect_the_plain_map(map_of(BASE64("gzip", "H4sIAAAAAAACA2NkgABmBoYGEM0BxKxADABl1X1PGAAAAA==")));
    expect_the_plain_map(map_of(BASE64("zstd", "KLUv/SAYwQAAAQAAAAAAAAADAACAAAAAAAgAAAAFAAAA")));
    expect_the_plain_map(map_of(JSON_LAYER("\"data\" : [1, 0, 2147483651,\r\n0, 8, 5]")));
    expect_the_plain_map(map_of(JSON_LAYER(
        "\"compression\":\"\",\"data\":\"AQAAAAAAAAADAACAAAAAAAgAAAAFAAAA\",\"encoding\":\"base64\"")));
    expect_the_plain_map(
        map_of(JSON_LAYER("\"compression\":\"gzip\",\"data\":"
                          "\"H4sIAAAAAAACA2NkgABmBoYGEM0BxKxADABl1X1PGAAAAA==\",\"encoding\":\"base64\"")));
}

TEST(an_infinite_map_is_the_box_round_its_tiles_and_its_objects_move_with_them) {
    Content *content =
        map_of(SIZED_MAP("width='30' height='30' tilewidth='8' tileheight='8' infinite='1'",
                         TILESET("") "<layer><data encoding='csv'><chunk x='-4' y='-2' width='4' "
                                     "height='2'>0,0,0,0,0,0,1,0</chunk>"
                                     "<chunk x='0' y='-1' width='2' height='1'>2147483651,0</chunk><chunk "
                                     "x='-1' y='0' width='2' height='1'>8,5</chunk></data></layer>" OBJECTS(
                                         "<object type='start' x='20' y='30'/>")));
    assert_true(content->level.start.x == 36 && content->level.start.y == 38);
    expect_the_plain_map(content);
    expect_the_plain_map(map_of(
        JSON_MAP("\"infinite\":true,\"layers\":[{\"type\":\"tilelayer\",\"startx\":-16,\"starty\":16,"
                 "\"chunks\":[{\"data\":"
                 "[1,0,2147483651,0,8,5],\"x\":-16,\"y\":16,\"width\":3,\"height\":2}]}]," JSON_TILESET)));
    expect_warning(map_of(SIZED_MAP("tilewidth='8' tileheight='8' infinite='1'",
                                    "<layer width='9' height='9'>" CSV("\n") "</layer>")),
                   "no start");
}

TEST(files_are_told_by_content_and_each_path_is_relative_to_the_file_that_holds_it) {
    expect_the_plain_map(map_of(
        MAP("<tileset firstgid='1' source='a folder\\deep/../set.tsx'/>" LAYER("1,0,2147483651,0,8,5")),
        "a folder/set.tsx", "{\"image\":\"..\\/sheet.png\",\"tilewidth\":8,\"tileheight\":8}"));
    expect_the_plain_map(map_of(JSON_MAP("\"layers\":[{\"type\":\"tilelayer\",\"data\":[1,0,2147483651,0,8,5]"
                                         "}],\"tilesets\":[{\"firstgid\":1,\"source\":\"set.json\"}]"),
                                "set.json", TILESET("")));
}

TEST(a_mark_a_doctype_other_line_ends_and_unknown_elements_change_nothing) {
    expect_the_plain_map(map_of(
        "\xef\xbb\xbf\r\n<?xml version='1.0' encoding='UTF-16'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" MAP(
            "<editorsettings><export target='caf\xc3\xa9'/></editorsettings>" TILESET(
                "<wangsets/>") "<imagelayer/><objectgroup/>" LAYER("\r\n1,0,2147483651,\r\n0,8,5\r\n"))));
    expect_the_plain_map(map_of(
        "\xef\xbb\xbf" JSON_LAYER("\"data\":[1,0,2147483651,0,8,5],\"future\":{\"a\":[[{}]]}") "\r\n"));
}

TEST(json_from_before_tiled_1_2_keys_its_tiles_and_properties_by_name) {
    Content *content = map_of(JSON_MAP("\"version\":1,\"properties\":{\"scroll\":\"55\"},\"layers\":[{"
                                       "\"type\":\"tilelayer\",\"data\":[1,2,3,0,0,0]}],"
                                       "\"tilesets\":[{\"firstgid\":1,\"image\":\"sheet.png\",\"tilewidth\":"
                                       "8,\"tileheight\":8,\"tileproperties\":{\"1\":{\"solid\":true}},"
                                       "\"tiles\":{\"1\":{\"animation\":[{\"tileid\":0,\"duration\":9}]},"
                                       "\"2\":{\"type\":\"breakable\"}}}]"));
    content_expect_no_errors(content);
    assert_near(content->level.scroll_speed, 55, 0);
    assert_memory_equal(content->level.grid.cells, ((uint8_t[]){CELL_EMPTY, CELL_ROCK, CELL_BREAKABLE}), 3);
    content_free(content);
}

TEST(the_kept_samples_open_whole) {
    static const char *const paths[] = {KEPT "/sample.tmx", KEPT "/sample.tmj"};
    uint64_t hashes[COUNT_OF(paths)];
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Content *content = map_at(paths[i]);
        const Level *level = &content->level;
        assert_string_equal(content_messages(content), "");
        assert_string_equal(level->name, "Café <sample>");
        assert_true(level->scroll_speed == 42.5 && level->start.x == 44 && level->start.y == 132);
        assert_true(level->tiled->tile_layers == 3 && level->tiled->tiles == 84 &&
                    level->tiled->flipped == 15 && level->tiled->objects == 9);
        assert_true(level->placement_count == 4 && level->checkpoint_count == 1 && level->patch_count > 0 &&
                    level->layer_count == 5);
        assert_true(grid_solid(&level->grid, 63, 31) && level->grid.cells[30 * 64 + 9] == CELL_BREAKABLE);
        hashes[i] = hash_of_play(content, 3, SCENERY_PIXELS);
        content_free(content);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_and_compression_gives_the_same_tiles),
        cmocka_unit_test(an_infinite_map_is_the_box_round_its_tiles_and_its_objects_move_with_them),
        cmocka_unit_test(files_are_told_by_content_and_each_path_is_relative_to_the_file_that_holds_it),
        cmocka_unit_test(a_mark_a_doctype_other_line_ends_and_unknown_elements_change_nothing),
        cmocka_unit_test(json_from_before_tiled_1_2_keys_its_tiles_and_properties_by_name),
        cmocka_unit_test(the_kept_samples_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

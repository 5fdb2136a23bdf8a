/* What the rules make of a map's tiles, objects and properties. */
#include "content/tiled/maps.h"
#include "pilot/route.h"

#define FLOOR_AT_30 "<layer width='3' height='1' x='20' y='30' class='solid'>" CSV("1,1,1") "</layer>"

static const Kind *placed_kind(Content *content, int index) {
    content_expect_no_errors(content);
    assert_true(index < content->level.placement_count);
    return &content->level.kinds[content->level.placements[index].kind];
}

static void expect_cells(Content *content, const char *cells) {
    content_expect_no_errors(content);
    for (int i = 0; cells[i]; i++)
        assert_int_equal(".#%"[content->level.grid.cells[i]], cells[i]);
    content_free(content);
}

TEST(a_tile_or_a_layer_is_made_solid_by_a_class_or_a_property) {
#define MARKED                                                                                               \
    TILESET("<tile id='0' class='Solid'/><tile id='1'>" PROPERTIES(SET("breakable", "true")) "</tile>")
    expect_cells(map_of(MAP(MARKED LAYER("1,2,3,0,0,0"))), "#%.");
    expect_cells(map_of(MAP(MARKED "<group visible='0'>" PROPERTIES(SET("solid", "true"))
                                LAYER("3,2,0,0,0,0") "</group>")),
                 "#%.");
    expect_cells(map_of(MAP(MARKED "<layer class='breakable' offsetx='8'>" CSV(
                     "1,3,0,0,0,0") "</layer>" LAYER("0,0,1,0,0,0"))),
                 ".%#");
    expect_cells(
        map_of(MAP(MARKED "<layer>" PROPERTIES(SET("solid", "false")) CSV("1,2,3,0,0,0") "</layer>")), "...");
    expect_warning(map_of(MAP(MARKED "<layer class='solid' parallaxx='2'>" CSV("1,0,0,0,0,0") "</layer>")),
                   "has parallax, so it cannot be solid");
}

TEST(pixel_perfect_collision_meets_a_tiles_own_pixels_flipped_as_it_is) {
    Content *content =
        map_of(MAP(TILESET("") "<layer class='solid'>" CSV("8,2147483656,0,0,0,0") "</layer>"));
    const Grid *grid = &content->level.grid;
    assert_true(mask_solid(&grid->masks[grid->mask_indices[0]], 1, 1) &&
                !mask_solid(&grid->masks[grid->mask_indices[0]], 6, 1));
    assert_true(!mask_solid(&grid->masks[grid->mask_indices[1]], 1, 1) &&
                mask_solid(&grid->masks[grid->mask_indices[1]], 6, 1));
    content_free(content);
}

TEST(an_object_is_placed_by_its_centre_whatever_its_shape) {
    Content *content = map_of(WIDE_MAP(TILESET(
        "<tile id='0' type='mine'/>") "<tileset firstgid='20' tilewidth='8' tileheight='8' "
                                      "objectalignment='top'>" SHEET "</tileset>"
                                      "<objectgroup offsetx='1'><object class='mine' x='99' "
                                      "y='50'><point/></object><object type='Enemy' name='Mine' x='189' "
                                      "y='40' width='20' height='20'/>"
                                      "<object gid='2147483649' x='295' y='54'/><object gid='1' "
                                      "x='394' y='30' width='40' height='10' rotation='90'/>"
                                      "<object gid='20' type='mine' x='499' y='46' "
                                      "visible='0'/></objectgroup>"));
    for (int i = 0; i < 5; i++) {
        assert_string_equal(placed_kind(content, i)->name, "mine");
        assert_near(content->level.placements[i].at.x, 100 * (i + 1), 1e-9);
        assert_near(content->level.placements[i].at.y, 50, 1e-9);
    }
    content_free(content);
}

TEST(an_actors_tile_may_also_be_painted) {
    Content *content =
        map_of(MAP(TILESET("<tile id='0' type='start'/><tile id='1' type='mine'/>") LAYER("0,0,2,0,1,0")));
    assert_true(content->level.start.x == 12 && content->level.start.y == 12 &&
                content->level.layer_count == 0);
    assert_string_equal(placed_kind(content, 0)->name, "mine");
    content_free(content);
}

TEST(a_turret_dropped_near_rock_settles_on_it) {
    Content *content = map_of(WIDE_MAP(TILESET("") FLOOR_AT_30 OBJECTS(
        "<object type='turret' x='162' y='229.3'/><object type='turret' x='170' y='242'/>"
        "<object type='turret' x='178' y='200'/><object type='turret' x='179' y='228'/>"
        "<object type='turret' x='180' y='228'>" PROPERTIES(SET("settles", "false")) "</object>")));
    double resting = 240 - placed_kind(content, 2)->look.size.y / 2;
    assert_near(content->level.placements[0].at.y, resting, 0);
    assert_near(content->level.placements[1].at.y, resting, 0);
    assert_near(content->level.placements[2].at.y, 200, 0);
    assert_near(content->level.placements[3].at.y, resting, 0);
    assert_near(content->level.placements[4].at.y, 228, 0);
    content_free(content);
}

TEST(a_property_comes_from_the_object_then_its_template_then_its_tile) {
    Content *content = map_of(
        WIDE_MAP(
            OBJECTS("<object template='t/big.tx' x='100' y='50'/><object template='t/big.tx' x='200' "
                    "y='50'>" PROPERTIES(SET("health", "9")) "</object><object template='t/big.tx' x='300' "
                                                             "y='50'/><object type='mine' x='400' y='50'/>")),
        "t/big.tx",
        "{\"tileset\":{\"firstgid\":5,\"source\":\"../"
        "set.tsx\"},\"object\":{\"gid\":6,\"properties\":[{\"name\":\"health\",\"value\":7}]}}",
        "set.tsx",
        TILESET("<tile id='1' type='mine'>" PROPERTIES(SET("health", "5") SET("score", "11")) "</tile>"));
    assert_true(placed_kind(content, 0)->enemy.health == 7 && placed_kind(content, 0)->enemy.score == 11);
    assert_int_equal(placed_kind(content, 1)->enemy.health, 9);
    assert_string_equal(placed_kind(content, 1)->name, "mine");
    assert_ptr_equal(placed_kind(content, 0), placed_kind(content, 2));
    assert_int_not_equal(placed_kind(content, 3)->enemy.score, 11);
    content_free(content);
}

TEST(a_default_that_was_changed_in_the_project_counts_and_the_others_do_not_undo_like) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "p.tiled-project",
                  "{\"folders\":[],\"propertyTypes\":[{\"name\":\"wave\",\"type\":\"class\",\"members\":["
                  "{\"name\":\"count\",\"type\":\"int\",\"value\":9},{\"name\":\"gap\",\"type\":\"float\","
                  "\"value\":22.0}]}]}");
    Content *content = map_at(scratch_write(
        &scratch, "m.tmx",
        WIDE_MAP(OBJECTS("<object id='1' name='a' type='wave' x='100'>" PROPERTIES(SET(
            "gap", "40")) "</object><object id='2' type='wave' x='200'>" PROPERTIES(SET("like",
                                                                                        "a")) "</object>"))));
    assert_true(placed_kind(content, 1)->wave.count == 9 && placed_kind(content, 1)->wave.gap == 40);
    content_free(content);
    scratch_close(&scratch);
}

static Vec2 path_end(const Content *content, int path) {
    assert_int_not_equal(path, NONE);
    Points points = content->level.kinds[path].path.points;
    return points.items[points.count - 1];
}

TEST(a_line_is_a_path_by_its_name_by_a_link_or_for_its_own_class) {
    Content *content = map_of(WIDE_MAP(OBJECTS(
        START
        "<object id='1' name='Dip' x='9' y='9'><polyline points='5,5 -45,25'/></object><object id='2' "
        "rotation='90'><polyline points='0,0 30,0'/></object>"
        "<object id='3' type='wave' x='100'>" PROPERTIES(
            SET("path", "dip")) "</object>"
                                "<object id='4' type='wave' x='200'><properties><property name='path' "
                                "type='object' value='2'/></properties></object>"
                                "<object id='5' type='wave' x='300' y='70'>" PROPERTIES(SET("count", "2") SET(
                                    "smooth", "false")) "<polyline points='0,0 -9,9 -70,1'/></object>"
                                                        "<object id='6' type='alien' x='400' y='80'><polygon "
                                                        "points='0,0 -20,0 0,20'/></object>")));
    assert_near(path_end(content, placed_kind(content, 0)->wave.path).x, -50, 1e-9);
    assert_near(path_end(content, placed_kind(content, 1)->wave.path).y, 30, 1e-9);
    assert_int_equal(content->level.kinds[placed_kind(content, 2)->wave.path].path.points.count, 3);
    assert_true(placed_kind(content, 2)->wave.count == 2 && content->level.placements[2].at.y == 70);
    assert_true(content->level.kinds[placed_kind(content, 3)->movement.path].path.loop);
    assert_int_equal(content->diagnostics.warnings, 1);
    content_free(content);
}

TEST(a_copied_wave_keeps_its_own_properties_and_a_definition_need_not_be_placed) {
    Content *content = map_of(
        WIDE_MAP(TILESET("") FLOOR_AT_30 OBJECTS(START "<object name='w' type='wave' x='100'>" PROPERTIES(SET(
            "count",
            "2")) "</object>"
                  "<object name='w' type='wave' x='200'>" PROPERTIES(SET(
                      "actor",
                      "big")) "</object>") "<objectgroup>" PROPERTIES(SET("placed",
                                                                          "false")) "<object "
                                                                                    "name='big' "
                                                                                    "type='enemy'><"
                                                                                    "properties"
                                                                                    ">" SET(
                                                                                        "like",
                                                                                        "alien") "<property "
                                                                                                 "name='"
                                                                                                 "drops'>"
                                                                                                 "star\nbomb<"
                                                                                                 "/property><"
                                                                                                 "property "
                                                                                                 "name='tint'"
                                                                                                 " type='"
                                                                                                 "color' "
                                                                                                 "value='#"
                                                                                                 "ff102030'/"
                                                                                                 "></"
                                                                                                 "properties>"
                                                                                                 "</object></"
                                                                                                 "objectgroup"
                                                                                                 ">"));
    assert_string_equal(content_messages(content), "");
    assert_true(content->level.placement_count == 2 && placed_kind(content, 0)->wave.count == 2);
    const Kind *big = &content->level.kinds[placed_kind(content, 1)->wave.actor];
    assert_true(big->enemy.drops.count == 2 && big->look.tint.red == 0x10);
    content_free(content);
}

static bool is_in_field(const Level *level, int x, int y) {
    for (int i = 0; i < level->patch_count; i++) {
        const ColourField *field = &level->patches[i].field;
        int across = x - (int)field->origin.x;
        int down = y - (int)field->origin.y;
        if (across >= 0 && across < field->width && down >= 0 && down < field->height)
            return level->pictures[level->patches[i].picture].indices[down * field->width + across] >= 128;
    }
    return false;
}

TEST(a_field_fills_its_shape_whatever_the_size_of_the_tiles) {
    Content *content = map_of(SIZED_MAP(
        "width='40' height='11' tilewidth='24' tileheight='24'",
        OBJECTS("<object type='field' x='200' y='40' width='80' height='80'><ellipse/></object><object "
                "type='field' x='600' y='0'><polygon points='0,0 100,0 0,100'/></object>")));
    const Level *level = &content->level;
    assert_true(is_in_field(level, 240, 80) && !is_in_field(level, 202, 42));
    assert_true(is_in_field(level, 620, 20) && !is_in_field(level, 680, 80));
    content_free(content);
}

TEST(map_properties_are_the_keys_of_level_and_pong) {
    Content *content =
        map_of(MAP(PROPERTIES(SET("Mode", "pong") SET("points", "3") SET("name", "A ; B # [C]"))));
    assert_string_equal(content_messages(content), "");
    assert_true(content->level.mode == MODE_PONG && content->level.pong.points == 3);
    assert_string_equal(content->level.name, "A ; B # [C]");
    content_free(content);
}

TEST(what_a_map_lacks_is_a_warning_that_says_what_to_do) {
    expect_warning(map_of(MAP("")), "put an object of the class 'start'");
    expect_warning(map_of(MAP("")), "nothing is solid, so the ship flies over everything; give a layer");
    expect_warning(map_of(SIZED_MAP("width='3' height='2' tilewidth='70' tileheight='70'", "")),
                   "dwarf the ship");
    expect_warning(
        map_of(MAP(OBJECTS("<object id='7' name='Bob' type='turet'/>"))),
        "object 7 'Bob': the class 'turet' is unknown, so its objects do nothing; did you mean 'turret'?");
    expect_warning(map_of(MAP(OBJECTS("<object name='turret'/>"))), "put 'turret' in its class");
    expect_warning(map_of(MAP(PROPERTIES(SET("scrol", "9")))), "did you mean 'scroll'?");
    expect_warning(map_of(MAP(OBJECTS(START START))), "second start");
    expect_warning(map_of(MAP(OBJECTS("<object type='start' x='-9000'/>"))), "outside the map");
    expect_warning(map_of(MAP(TILESET("") LAYER("99,0,0,0,0,0"))),
                   "tile 98 of the tileset 'sheet', which has no such tile");
}

TEST(another_games_properties_do_not_keep_its_map_from_opening) {
    expect_warning(map_of(MAP(OBJECTS(
                       START "<object name='orc' type='enemy'>" PROPERTIES(SET("health", "3")) "</object>"))),
                   "such as like = alien");
    expect_warning(map_of(MAP(PROPERTIES(SET("music", "town.mp3") SET("format", "png") SET("mod", "x"))
                                  OBJECTS("<object name='orc' type='enemy'/>"))),
                   "are all left out");
    expect_error(map_of(MAP(PROPERTIES(SET("music", "town.mp3") SET("format", "1")))),
                 "there is no sound 'town.mp3'");
}

TEST(tiles_of_any_size_can_be_proved_flyable_and_played) {
    static const int sizes[][2] = {{1, 1}, {64, 2}, {3, 50}, {300, 300}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 SIZED_MAP("width='3' height='2' tilewidth='%d' tileheight='%d'",
                           TILESET("<tile id='0' type='solid'>" PROPERTIES(SET("edged", "true")) "</tile>")
                               PROPERTIES(SET("scroll", "200")) LAYER("0,0,0,0,0,1")),
                 sizes[i][0], sizes[i][1]);
        Content *content = map_of(text);
        hash_of_play(content, 0.2, SCENERY_PIXELS);
        assert_int_equal(route_prove(&content->arena, &content->level).verdict, ROUTE_FOUND);
        content_free(content);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_or_a_layer_is_made_solid_by_a_class_or_a_property),
        cmocka_unit_test(pixel_perfect_collision_meets_a_tiles_own_pixels_flipped_as_it_is),
        cmocka_unit_test(an_object_is_placed_by_its_centre_whatever_its_shape),
        cmocka_unit_test(an_actors_tile_may_also_be_painted),
        cmocka_unit_test(a_turret_dropped_near_rock_settles_on_it),
        cmocka_unit_test(a_property_comes_from_the_object_then_its_template_then_its_tile),
        cmocka_unit_test(a_default_that_was_changed_in_the_project_counts_and_the_others_do_not_undo_like),
        cmocka_unit_test(a_line_is_a_path_by_its_name_by_a_link_or_for_its_own_class),
        cmocka_unit_test(a_copied_wave_keeps_its_own_properties_and_a_definition_need_not_be_placed),
        cmocka_unit_test(a_field_fills_its_shape_whatever_the_size_of_the_tiles),
        cmocka_unit_test(map_properties_are_the_keys_of_level_and_pong),
        cmocka_unit_test(what_a_map_lacks_is_a_warning_that_says_what_to_do),
        cmocka_unit_test(another_games_properties_do_not_keep_its_map_from_opening),
        cmocka_unit_test(tiles_of_any_size_can_be_proved_flyable_and_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

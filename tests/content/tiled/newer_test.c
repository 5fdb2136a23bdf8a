/* What Tiled's later versions, and its exports, write. */
#include "content/tiled/maps.h"

#define FORMAT PROPERTIES(SET("format", "1"))
#define FAULTS PROJECT_FOLDER "/tests/content/faults/"

static bool is_painted(const Level *level, int x, int y) {
    for (const FieldPatch *patch = level->patches; patch < level->patches + level->patch_count; patch++) {
        const Image *image = &level->pictures[patch->picture];
        int across = x - (int)patch->field.origin.x;
        int down = y - (int)patch->field.origin.y;
        if (across >= 0 && across < image->width && down >= 0 && down < image->height &&
            image_pixel(image, across, down).alpha > 0)
            return true;
    }
    return false;
}

TEST(a_capsule_is_two_circles_and_a_box) {
    const char *maps[] = {
        WIDE_MAP(OBJECTS(
            START "<object id='1' type='field' x='160' y='64' width='240' height='120'><capsule/></object>")),
        "{\"width\":120,\"height\":32,\"tilewidth\":8,\"tileheight\":8,\"layers\":[{\"type\":\"objectgroup\","
        "\"objects\":[{"
        "\"id\":1,\"type\":\"field\",\"x\":160,\"y\":64,\"width\":240,\"height\":120,\"capsule\":true}]}]}"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Content *content = map_of(maps[i]);
        content_expect_no_errors(content);
        const Level *level = &content->level;
        assert_false(is_painted(level, 166, 70) || is_painted(level, 394, 178)); /* as a box would be */
        assert_true(is_painted(level, 212, 70) && is_painted(level, 166, 124));  /* as an ellipse would not */
        content_free(content);
    }
}

TEST(a_cues_scroll_of_zero_is_a_stop_unless_it_is_an_old_projects_default) {
#define CUE(properties)                                                                                      \
    OBJECTS(START "<object id='1' type='cue' x='600' y='60'>" PROPERTIES(properties) "</object>")
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "mod.ini", "[mod]\nlevel = a.tmx\n");
    scratch_write(&scratch, "deltawing.tiled-project", "{\"objectTypesFile\":\"classes.xml\"}");
    scratch_write(&scratch, "classes.xml",
                  "<objecttypes><objecttype name='cue'><property name='scroll' type='float' "
                  "default='0'/></objecttype></objecttypes>");
    for (int is_set = 0; is_set <= 1; is_set++) {
        Content *content = map_at(scratch_write(
            &scratch, "a.tmx", is_set ? WIDE_MAP(CUE(SET("scroll", "0"))) : WIDE_MAP(CUE(SET("hint", "A")))));
        content_expect_no_errors(content);
        assert_int_equal(content->level.leg_count, is_set);
        content_free(content);
    }
    scratch_close(&scratch);
}

TEST(a_door_is_a_rectangle_that_a_cue_links_to) {
    Content *content = map_of(WIDE_MAP(FORMAT OBJECTS(
        START "<object id='1' name='Gate' type='field' x='160' y='0' width='16' height='256'>" PROPERTIES(
            SET("effect",
                "door")) "</object>"
                         "<object id='2' type='wall-switch' x='100' y='132'>" PROPERTIES(SET(
                             "sends",
                             "s")) "</object>"
                                   "<object id='3' type='cue' x='8' y='8'>" PROPERTIES(SET(
                                       "after",
                                       "s") "<property name='open' type='object' value='1'/>") "</object>")));
    Game game = game_in(content, (WorldOptions){0});
    assert_true(game.level->door_count == 1 && game.level->doors[0].cell_count == 64 &&
                !world_door_is_open(game.world, 0));
    game_play(&game, FIRE, 1);
    assert_true(world_door_is_open(game.world, 0));
    game_free(&game);
}

TEST(a_list_of_links_is_read_as_one_link_is) {
    Content *content = map_of(WIDE_MAP(OBJECTS(
        START "<object id='1' type='repair' x='200' y='60'/><object id='2' type='alien' x='210' y='60'/>"
              "<object id='3' type='turret' x='300' y='60'>" PROPERTIES(
                  "<property name='drops' type='list'><item type='object' value='1'/>"
                  "<item value='mine'/><item type='object' value='0'/><item type='object' "
                  "value='2'/></property>") "</object>")));
    content_expect_no_errors(content);
    const Level *level = &content->level;
    Attachments drops = level->kinds[level->placements[2].kind].enemy.drops;
    static const char *const names[] = {"repair", "mine", "alien"};
    assert_int_equal(drops.count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(level->kinds[drops.items[i].kind].name, names[i]);
    content_free(content);
}

TEST(the_defaults_of_a_tiles_class_reach_only_an_object_of_that_class) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "p.tiled-project",
                  "{\"folders\":[],\"propertyTypes\":[{\"name\":\"turret\",\"type\":\"class\","
                  "\"members\":[{\"name\":\"health\",\"type\":\"int\",\"value\":77}]}]}");
    scratch_run(&scratch, "cp '%s/sheet.png' .", KEPT);
    Content *content = map_at(scratch_write(
        &scratch, "a.tmx",
        WIDE_MAP(TILESET("<tile id='0' type='turret'>" PROPERTIES(SET("score", "9")) "</tile>") OBJECTS(
            START
            "<object id='1' gid='1' x='200' y='60'/><object id='2' type='alien' gid='1' x='300' y='60'/>"))));
    content_expect_no_errors(content);
    const Level *level = &content->level;
    const EnemyKind *turret = &level->kinds[level->placements[0].kind].enemy;
    const EnemyKind *alien = &level->kinds[level->placements[1].kind].enemy;
    assert_true(turret->health == 77 && turret->score == 9);
    assert_true(alien->health != 77 && alien->score == 9);
    content_free(content);
    scratch_close(&scratch);
}

TEST(a_resolved_export_plays_as_the_saved_map_does) {
    Content *saved = map_at(FAULTS "saved.tmx");
    Content *exported = map_at(FAULTS "exported.tmx");
    content_expect_no_errors(exported);
    assert_int_equal(exported->diagnostics.count, saved->diagnostics.count);
    assert_int_equal(hash_of_play(exported, 5, SCENERY_CELLS), hash_of_play(saved, 5, SCENERY_CELLS));
    content_free(saved);
    content_free(exported);

    Content *ring = map_of(WIDE_MAP(OBJECTS(START "<object id='1' name='ring' type='path'>" PROPERTIES(SET(
        "like", "") SET("smooth", "true") SET("loop", "false")) "<polygon points='0,0 9,0 9,9'/></object>")));
    assert_true(ring->level.kinds[level_find(&ring->level, ROLE_BIT(ROLE_PATH), "ring")].path.loop);
    content_free(ring);
}

TEST(a_frame_is_scaled_to_its_animated_tile) {
    Content *content =
        map_of(MAP("<tileset firstgid='1'><tile id='0' width='8' height='8'>" SHEET
                   "<animation><frame tileid='1' duration='100'/></animation></tile><tile id='1' width='32' "
                   "height='16'>" SHEET "</tile></tileset>" LAYER("0,0,0,1,0,0")));
    Image image = layers_picture(content, (Viewpoint){.size = {32, 16}});
    assert_true(image_pixel(&image, 7, 8).red > 200);
    assert_int_equal(image_pixel(&image, 8, 15).blue + image_pixel(&image, 0, 7).blue, 0);
    content_free(content);
}

TEST(the_bit_that_turns_a_hexagon_is_no_flip) {
    Content *content = map_of(MAP(TILESET("") LAYER("268435457,2147483649,0,0,0,0")));
    assert_true(content->level.tiled->tiles == 2 && content->level.tiled->flipped == 1);
    content_free(content);
}

TEST(a_blend_mode_or_a_layer_of_an_unknown_type_is_warned_of) {
    expect_warning(map_of(MAP("<group name='glow' mode='add'/>")),
                   "the layer 'glow' has the blend mode 'add'");
    expect_warning(map_of(MAP("<group><fog id='4' name='mist'/></group>")),
                   "the layer 'mist' is left out: its type is 'fog'");
    expect_warning(map_of(JSON_MAP("\"layers\":[{\"type\":\"fog\"}]")), "is left out: its type is 'fog'");
    Content *content = map_of(MAP("<editorsettings/>" FORMAT TILESET("") "<group mode='normal'/>"));
    assert_null(strstr(content_messages(content), "the layer '"));
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capsule_is_two_circles_and_a_box),
        cmocka_unit_test(a_cues_scroll_of_zero_is_a_stop_unless_it_is_an_old_projects_default),
        cmocka_unit_test(a_door_is_a_rectangle_that_a_cue_links_to),
        cmocka_unit_test(a_list_of_links_is_read_as_one_link_is),
        cmocka_unit_test(the_defaults_of_a_tiles_class_reach_only_an_object_of_that_class),
        cmocka_unit_test(a_resolved_export_plays_as_the_saved_map_does),
        cmocka_unit_test(a_frame_is_scaled_to_its_animated_tile),
        cmocka_unit_test(the_bit_that_turns_a_hexagon_is_no_flip),
        cmocka_unit_test(a_blend_mode_or_a_layer_of_an_unknown_type_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

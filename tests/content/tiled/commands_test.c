/* convert, new --tiled, reloading and replays. */
#include "content/tiled/maps.h"

#include "content/tiled/write/map_writer.h"

/* The hash shows the start of a level; the rest is held to the same placements and the same grid. */
static void expect_same_play(Content *text, Content *map) {
    if (hash_of_play(text, 2, SCENERY_PIXELS) != hash_of_play(map, 2, SCENERY_PIXELS))
        fail_msg("%s plays otherwise as a map", text->level.file);
    const Level *a = &text->level;
    const Level *b = &map->level;
    assert_string_equal(a->name, b->name);
    assert_true(a->kind_count == b->kind_count && a->placement_count == b->placement_count &&
                a->patch_count == b->patch_count && a->checkpoint_count == b->checkpoint_count &&
                a->grid.columns == b->grid.columns && a->grid.rows == b->grid.rows);
    assert_memory_equal(a->grid.cells, b->grid.cells, (size_t)a->grid.columns * (size_t)a->grid.rows);
    for (int i = 0; i < a->placement_count; i++)
        assert_true(a->placements[i].kind == b->placements[i].kind &&
                    a->placements[i].at.x == b->placements[i].at.x &&
                    a->placements[i].at.y == b->placements[i].at.y);
    for (int i = 0; i < a->kind_count; i++) {
        Points points = a->kinds[i].role == ROLE_PATH ? a->kinds[i].path.points : (Points){0};
        for (int j = 0; j < points.count; j++)
            assert_near(vec2_length(vec2_sub(points.items[j], b->kinds[i].path.points.items[j])), 0, 0);
    }
    content_free(text);
    content_free(map);
}

static void expect_converts(Scratch *scratch, const char *level_path, const char *map_name) {
    assert_int_equal(scratch_run(scratch, "$GAME convert '%s' '%s'", level_path, map_name).status, 0);
    assert_null(strstr(scratch_read(scratch, scratch_path(scratch, map_name)), "=\"/"));
    expect_same_play(map_at(level_path), map_at(scratch_path(scratch, map_name)));
}

/* In memory, since the game's own levels need nothing of the command's, and each has a hundred icons. */
TEST(every_level_of_the_campaign_converts_to_a_map_that_plays_the_same) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod campaign;
    assert_true(mod_open(&campaign, NULL, PROJECT_FOLDER, &diagnostics));
    assert_true(campaign.level_count >= 4);
    for (int i = 0; i < campaign.level_count; i++) {
        Content *text = content_load(&campaign, i);
        Content *map = content_create(NULL, PROJECT_FOLDER);
        Bundle bundle = {.diagnostics = &map->diagnostics};
        map_write(&bundle, text, (MapPlan){"map.tmx", .tiles_folder = "tiles"});
        for (int j = 0; j < bundle.count; j++)
            file_set_provide(&map->files, bundle.files[j].name, bundle.files[j].bytes);
        content_read(map, "map.tmx", false);
        expect_same_play(text, map);
    }
    arena_free(&arena);
}

TEST(the_example_mods_levels_convert_to_maps_far_from_their_art) {
    Scratch scratch = scratch_open();
    expect_converts(&scratch, PROJECT_FOLDER "/mods/undertow/trench.level", "out/trench.tmx");
    expect_converts(&scratch, PROJECT_FOLDER "/mods/undertow/pearl-match.level", "out/match.tmx");
    scratch_close(&scratch);
}

TEST(every_recipe_and_a_board_with_a_door_survive_converting) {
    Scratch scratch = scratch_open();
    DiskList recipes = disk_list(&scratch.arena, PROJECT_FOLDER "/mods/cookbook", ".level");
    assert_true(recipes.count >= 8);
    for (int i = 0; i < recipes.count; i++)
        expect_converts(&scratch,
                        path_join(&scratch.arena, PROJECT_FOLDER "/mods/cookbook", recipes.names[i]),
                        arena_format(&scratch.arena, "out/%d.tmx", i));
    expect_converts(&scratch, PROJECT_FOLDER "/mods/breakout/vault.level", "out/vault.tmx");
    expect_converts(&scratch, PROJECT_FOLDER "/tests/content/kept/rules-2/signals.level", "out/kept.tmx");
    scratch_close(&scratch);
}

TEST(a_guard_a_returnable_shot_and_an_enemys_paddle_survive_converting) {
    Scratch scratch = scratch_open();
    expect_converts(&scratch, PROJECT_FOLDER "/tests/content/kept/rules-2/rally.level", "rally.tmx");
    scratch_write(&scratch, "guard", "0 +guard\n");
    Result text = scratch_run(
        &scratch, "$GAME sim '%s/tests/content/kept/rules-2/rally.level' --input guard --seconds 9",
        PROJECT_FOLDER);
    assert_true(json_number(text.out, "returns") > 0);
    assert_string_equal(scratch_run(&scratch, "$GAME sim rally.tmx --input guard --seconds 9").out, text.out);
    scratch_close(&scratch);
}

TEST(a_launcher_and_a_turret_that_floats_near_rock_survive_converting) {
    Scratch scratch = scratch_open();
    const char *path =
        scratch_write(&scratch, "a.level",
                      "[weapon w]\nlaunches = dart\n[enemy turret]\nlike = turret\nweapon = w\n"
                      "[map]\n.........##\n.........T\n..S.......T\n");
    expect_converts(&scratch, path, "a.tmx");
    scratch_close(&scratch);
}

TEST(odd_names_values_and_orders_survive_converting) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "in/more.actors", "[enemy wave]\nlike = alien\n[enemy ../<&\">]\nlike = mine\n");
    const char *path = scratch_write(
        &scratch, "in/odd.level",
        "[level]\nname = \"</map> &amp; 'é' ; x\"\nscroll = 30,5\nactors = more.actors\n[legend]\nW = "
        "wave\nX = ../<&\">\n1 = wave w\n"
        "[enemy alien]\nlike = alien\nspeed = 20\nspeed = 41\ndrops = star\ndrops = bomb 0 4\n[enemy "
        "alien]\nlike = alien\ndrop_chance = 50%\ntint = FF9C2E\n"
        "[path fine]\npoints = -100.1234567 3\npoints = -200 9\n[path same]\nlike = fine\nloop = YES\n"
        "[wave w]\npath = fine\ncolumn = 30\n[wave]\nlike = w\npath = same\nrow = 3\n[cue]\ncolumn = 0\nhint "
        "= <b>\n[map]\nS...W..X..A\n\n......1...1\n");
    expect_converts(&scratch, path, "else where/odd & é.tmx");
    scratch_close(&scratch);
}

TEST(a_map_sees_the_levels_actors_wherever_it_is_written) {
    Scratch scratch = scratch_open();
    assert_int_equal(
        scratch_run(&scratch, "$GAME new a && $GAME new b && echo '[enemy extra]\nlike = mine' > b/a.actors")
            .status,
        0);
    expect_converts(&scratch, scratch_path(&scratch, "a/first.level"), "a/sub/own.tmx");
    assert_null(strstr(scratch_read(&scratch, scratch_path(&scratch, "a/sub/own.tmx")), "name=\"mod\""));
    expect_converts(&scratch, scratch_path(&scratch, "a/first.level"), "b/sub/other.tmx");
    expect_converts(&scratch, PROJECT_FOLDER "/levels/pong.level", "b/pong.tmx");
    scratch_close(&scratch);
}

TEST(convert_overwrites_nothing_and_says_what_it_cannot_take) {
    Scratch scratch = scratch_open();
    const char *mine = scratch_write(&scratch, "mine.tmx", MAP(""));
    assert_contains(scratch_run(&scratch, "$GAME convert pong mine.tmx").err, "never overwrites");
    assert_string_equal(scratch_read(&scratch, mine), MAP(""));
    assert_contains(scratch_run(&scratch, "$GAME convert mine.tmx other.tmx").err,
                    "already one of Tiled's files");
    assert_int_equal(scratch_run(&scratch, "$GAME convert pong other.level").status, 2);
    assert_int_equal(
        scratch_run(&scratch, "echo '[map]\n?' > bad.level; $GAME convert bad.level other.tmx").status, 1);
    assert_string_equal(scratch_run(&scratch, "ls").out, "bad.level\nmine.tmx\n");
    scratch_close(&scratch);
}

TEST(a_new_project_works_after_it_is_moved_and_has_every_actor) {
    Scratch scratch = scratch_open();
    Result result = scratch_run(
        &scratch, "$GAME new mine --tiled >/dev/null && mv mine 'far é' && $GAME check --json 'far é'");
    assert_contains(result.out, "\"ok\":true,\"errors\":[],\"warnings\":[],\"flyable\":true");
    assert_contains(result.out, "\"tile_layers\":1,");
    assert_contains(scratch_read(&scratch, scratch_path(&scratch, "far é/deltawing.tiled-project")),
                    "\"arguments\": \"%mapfile\"");

    const char *actors = scratch_read(&scratch, scratch_path(&scratch, "far é/tiled/actors.tsx"));
    Content *content = map_at(scratch_path(&scratch, "far é/first.tmx"));
    for (int i = 0; i < content->level.kind_count; i++) {
        const Kind *kind = &content->level.kinds[i];
        if (kind->role == ROLE_ENEMY || kind->role == ROLE_PICKUP)
            assert_contains(actors, arena_format(&scratch.arena, "%s\">\n   <image", kind->name));
    }
    content_free(content);
    assert_string_equal(
        scratch_run(
            &scratch,
            "cd far*/tiled && sed -n 's/.*source=\"\\([^\"]*\\)\".*/\\1/p' *.tsx | xargs ls >/dev/null")
            .err,
        "");
    scratch_close(&scratch);
}

TEST(a_change_to_the_map_a_tileset_a_template_or_a_picture_is_noticed) {
    static const char *const names[] = {"sample.tmx", "sheet.tsx", "guard.tx", "sheet.png"};
    Scratch scratch = scratch_open();
    assert_int_equal(scratch_run(&scratch, "cp '%s'/* .", KEPT).status, 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Content *content = map_at(scratch_path(&scratch, "sample.tmx"));
        assert_false(file_set_glance(&content->files, NONE));
        assert_int_equal(scratch_run(&scratch, "cp %s new && mv new %s", names[i], names[i]).status, 0);
        assert_true(file_set_glance(&content->files, NONE));
        content_free(content);
    }
    scratch_close(&scratch);
}

TEST(a_replay_verifies_after_its_map_is_gone) {
    Scratch scratch = scratch_open();
    Result result = scratch_run(
        &scratch,
        "cp -r '%s/mods/skyfalls' . && $GAME new text && $GAME convert text/first.level text/away/first.tmx "
        "&& "
        "$GAME sim skyfalls --scenery pixels --autopilot --seconds 3 --record a.replay && $GAME sim "
        "text/away/first.tmx --autopilot --seconds 3 --record b.replay && "
        "rm -r skyfalls text && $GAME replay a.replay --verify && $GAME replay b.replay --verify",
        PROJECT_FOLDER);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    scratch_close(&scratch);
}

TEST(the_example_is_free_of_warnings_and_can_be_flown) {
    Scratch scratch = scratch_open();
    assert_contains(scratch_run(&scratch, "$GAME check --json '%s/mods/skyfalls'", PROJECT_FOLDER).out,
                    "\"errors\":[],\"warnings\":[],\"flyable\":true");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_of_the_campaign_converts_to_a_map_that_plays_the_same),
        cmocka_unit_test(the_example_mods_levels_convert_to_maps_far_from_their_art),
        cmocka_unit_test(every_recipe_and_a_board_with_a_door_survive_converting),
        cmocka_unit_test(a_guard_a_returnable_shot_and_an_enemys_paddle_survive_converting),
        cmocka_unit_test(a_launcher_and_a_turret_that_floats_near_rock_survive_converting),
        cmocka_unit_test(odd_names_values_and_orders_survive_converting),
        cmocka_unit_test(a_map_sees_the_levels_actors_wherever_it_is_written),
        cmocka_unit_test(convert_overwrites_nothing_and_says_what_it_cannot_take),
        cmocka_unit_test(a_new_project_works_after_it_is_moved_and_has_every_actor),
        cmocka_unit_test(a_change_to_the_map_a_tileset_a_template_or_a_picture_is_noticed),
        cmocka_unit_test(a_replay_verifies_after_its_map_is_gone),
        cmocka_unit_test(the_example_is_free_of_warnings_and_can_be_flown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

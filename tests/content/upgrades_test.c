/* What upgrades make of a level's kinds. tests/game/upgrade_keys_test.c has what those do in play. */
#include "game/player.h"
#include "support/game.h"
#include "support/process.h"

#define MAP "[map]\nS\n"
#define UPGRADE(name) "[upgrade " name "]\ntitle = T\nabout = A\nsprite = ball\n"
#define TAKING(names) SANDBOX "upgrades = " names "\n"
#define SHIPPED                                                                                              \
    "actors = campaign/common.actors\nactors = campaign/ships.actors\nactors = endless/upgrades.actors\n"

static Content *loaded(const char *text) {
    Content *content = content_of(text);
    assert_string_equal(content_messages(content), "");
    return content;
}

static const Kind *named(const Level *level, Role role, const char *name) {
    int kind = level_find(level, ROLE_BIT(role), name);
    assert_int_not_equal(kind, NONE);
    return &level->kinds[kind];
}

static const BallKind *rally_ball(const Content *content) {
    return &named(&content->level, ROLE_BALL, "rally-ball")->ball;
}

static const ShotKind *shot_of(const Level *level, int weapon) {
    return &level->kinds[level->kinds[weapon].weapon.shot].shot;
}

#define SUMS                                                                                                 \
    UPGRADE("times")                                                                                         \
    "change = ball damage * 2\n" UPGRADE("plus") "change = ball damage + 5\n" UPGRADE(                       \
        "set") "change = ball damage = 1\n" MAP

TEST(setting_comes_before_adding_and_that_before_multiplying_in_whatever_order_they_were_taken) {
    static const char *const texts[] = {TAKING("times, plus, set, plus") SUMS,
                                        TAKING("set, plus") "upgrades = plus, times\n" SUMS};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Content *content = loaded(texts[i]);
        assert_near(rally_ball(content)->damage, (1 + 5 + 5) * 2, 0);
        content_free(content);
    }
}

TEST(a_number_stays_in_its_range_and_a_list_within_its_limit_over_a_hundred_stages) {
    Content *content = loaded(TAKING("u * 25, u * 25, u * 25, u * 25")
                                  UPGRADE("u") "change = ship hull + 1\nchange = weapon reload * 0.5\nchange "
                                               "= ball speed - 9\nchange = ball dig * 1000000\n"
                                               "change = ship parts + wing-drone\n" MAP);
    const Level *level = &content->level;
    assert_int_equal(level->upgrades.count, 100);
    assert_int_equal(ship_kind(level)->hull, STOCK_LIMIT);
    assert_near(level->kinds[ship_kind(level)->weapon].weapon.reload_seconds, 0.01, 0);
    assert_true(rally_ball(content)->speed == 30 && rally_ball(content)->dig == 128);
    assert_int_equal(level->kinds[level->ship].parts.count, LIST_LIMIT);
    content_free(content);
}

TEST(what_is_worked_out_from_a_key_follows_its_change) {
    Content *content = loaded(TAKING("u") UPGRADE(
        "u") "change = guard scale * 1.5\nchange = weapon count + 1\nchange = shot pierce + 1\nchange = ball "
             "damage + 100\nchange = ship sprite = hangar/swift\n" MAP);
    const Level *level = &content->level;
    const Kind *guard = &level->kinds[ship_kind(level)->guard];
    assert_near(guard->hitbox.shapes.bounds.max.y, 27, 0);
    assert_near(guard->look.size.y, 1.5 * named(level, ROLE_PADDLE, "wing-guard")->look.size.y, 0.5);
    assert_int_equal(level->kinds[ship_kind(level)->weapon].weapon.count, 2);
    assert_false(shot_of(level, ship_kind(level)->weapon)->is_plain);
    assert_near(rally_ball(content)->top_damage, 120, 0);
    assert_int_equal(level->kinds[level->ship].hitbox.masks[0].width, 18);
    content_free(content);
}

TEST(every_gun_that_the_player_can_come_by_gains_and_an_enemy_with_the_same_one_does_not) {
    Content *content = loaded(TAKING("u") UPGRADE(
        "u") "change = shot damage + 10\nchange = weapon speed = 999\nchange = guard grip = 99\n"
             "change = drone orbit = 9\nchange = drone-weapon speed = 777\n"
             "[enemy thief]\nlike = alien\nweapon = pulse\npaddle = wing-guard\nparts = wing-drone\n" MAP);
    const Level *level = &content->level;
    const int held[] = {ship_weapon(level, ship_kind(level)->weapon, 2),
                        named(level, ROLE_PICKUP, "get-beam")->pickup.weapon,
                        level_find(level, ROLE_BIT(ROLE_WEAPON), "spread")};
    for (int i = 0; i < COUNT_OF(held); i++)
        assert_true(level->kinds[held[i]].weapon.speed == 999 && shot_of(level, held[i])->damage > 10);
    const EnemyKind *drone = &level->kinds[named(level, ROLE_PICKUP, "get-drone")->parts.items[0].kind].enemy;
    assert_true(drone->orbit == 9 && level->kinds[drone->weapon].weapon.speed == 777);
    assert_int_equal(shot_of(level, drone->weapon)->damage, 11);

    const Kind *thief = named(level, ROLE_ENEMY, "thief");
    assert_true(level->kinds[thief->enemy.weapon].weapon.speed == 480 &&
                shot_of(level, thief->enemy.weapon)->damage == 1);
    assert_true(level->kinds[thief->enemy.paddle].paddle.grip == 35 &&
                level->kinds[thief->parts.items[0].kind].enemy.orbit == 0);
    content_free(content);
}

TEST(a_weapon_that_was_picked_up_is_carried_into_a_level_with_upgrades_and_gains_from_them) {
    Game before = game_of(SANDBOX MAP);
    before.world->players[0].loadout.weapon = level_find(before.level, ROLE_BIT(ROLE_WEAPON), "beam");
    Content *content = loaded(TAKING("u") UPGRADE("u") "change = shot damage + 10\n" MAP);
    const Level *level = &content->level;
    StartState start = start_carrying(start_at_beginning(level), level, before.world, before.level);
    assert_int_equal(shot_of(level, start.loadouts[0].weapon)->damage, 13);
    content_free(content);
    game_free(&before);
}

TEST(shots_that_are_made_to_split_do_so_once) {
    Content *content = loaded(TAKING("u") UPGRADE("u") "change = shot splits = spread\n" MAP);
    int splits = shot_of(&content->level, ship_kind(&content->level)->weapon)->splits;
    assert_int_not_equal(splits, NONE);
    assert_int_equal(shot_of(&content->level, splits)->splits, NONE);
    content_free(content);
}

#define COURT                                                                                                \
    "[level]\nmode = pong\nupgrades = u\n" UPGRADE(                                                          \
        "u") "change = paddle scale = 2\nchange = ball speed = 99\n[pong]\nopponent = paddle\n"

TEST(in_a_court_only_the_players_paddle_changes_and_only_where_it_still_fits) {
    Content *open = CONTENT_ON(COURT, 60, 32, AT('#', 30, 0));
    Content *tight = CONTENT_ON(COURT, 60, 32, AT('#', 3, 11));
    assert_string_equal(content_messages(tight), "");
    const Level *level = &open->level;
    assert_near(level->kinds[level->pong.paddle].look.scale, 2, 0);
    assert_near(level->kinds[level->pong.opponent].look.scale, 1, 0);
    assert_near(level->kinds[level->pong.ball].ball.speed, 210, 0);
    assert_near(tight->level.kinds[tight->level.pong.paddle].look.scale, 1, 0);
    content_free(open);
    content_free(tight);
}

static void expect(const char *text, const char *message) {
    Content *content = content_of(text);
    assert_contains(content_messages(content), message);
    assert_int_equal(content->diagnostics.errors, strstr(message, "error") != NULL);
    content_free(content);
}

#define CHANGE(line) UPGRADE("u") "change = " line "\n" MAP

TEST(mistakes_are_named_even_in_an_upgrade_that_is_not_in_force) {
    expect(CHANGE("bal damage + 1"), "5:10: error: an upgrade cannot change 'bal'; did you mean 'ball'?");
    expect(CHANGE("enemy health - 1"),
           "error: an upgrade cannot change 'enemy'; the targets are ship, guard,");
    expect(CHANGE("ball damge + 1"),
           "5:15: error: [ball] has no key 'damge' to change; did you mean 'damage'?");
    expect(CHANGE("ball hull + 1"), "error: [ball] has no key 'hull' to change; it is a key of [ship]");
    expect(CHANGE("ball like = ball"), "error: [ball] has no key 'like' to change");
    expect(CHANGE("ball damage 10"), "5:22: error: a change is a target, a key, one of = + - * and a value");
    expect(CHANGE(""), "error: a change is a target");
    expect(CHANGE("ball damage * lots"),
           "5:24: error: a number from 0 to 1000000 is wanted after '*', not 'lots'");
    expect(CHANGE("ball pierces + 1"), "error: pierces is not a number, so it takes '=' and not '+'");
    expect(CHANGE("ball speed = 1"), "5:23: error: speed must be a number from 30 to 5000, not '1'");
    expect(CHANGE("ship parts + wing-dron"),
           "5:23: error: there is no enemy named 'wing-dron'; did you mean 'wing-drone'?");
    expect(UPGRADE("u") MAP, "warning: this upgrade does nothing");
    expect("[upgrade u]\nsprite = ball\nabout = A\ntitle = Seventeen letters\nchange = ball dig + 1\n" MAP,
           "4:9: error: an upgrade needs 'title = TEXT' of 1 to 16 letters, and this has 17");
    expect(TAKING("wide-gard") SHIPPED MAP,
           "error: there is no upgrade named 'wide-gard'; did you mean 'wide-guard'?");
}

TEST(a_kind_that_the_changes_would_spoil_is_left_as_it_was_with_a_warning) {
    Content *content = content_of(TAKING("u, u") CHANGE("guard scale * 2"));
    content_expect_no_errors(content);
    assert_contains(content_messages(content),
                    "leave [paddle wing-guard] as it was, because a paddle's hitbox may reach at most 24");
    assert_near(content->level.kinds[ship_kind(&content->level)->guard].hitbox.shapes.bounds.max.y, 18, 0);
    content_free(content);
}

TEST(the_games_own_can_all_be_taken_to_the_full_and_none_slows_a_ship) {
    Content *plain = loaded(SANDBOX SHIPPED MAP);
    const char *text = SANDBOX SHIPPED;
    int count = 0;
    for (const Kind *kind = plain->level.kinds; kind < plain->level.kinds + plain->level.kind_count; kind++) {
        if (kind->role != ROLE_UPGRADE) continue;
        text = arena_format(&plain->arena, "%supgrades = %s * %d\n", text, kind->name, kind->upgrade.most);
        count++;
    }
    assert_true(count >= 20);
    Content *full = loaded(arena_format(&plain->arena, "%s" MAP, text));
    for (int i = 0; i < plain->level.kind_count; i++)
        if (plain->level.kinds[i].role == ROLE_SHIP)
            assert_true(full->level.kinds[i].ship.speed >= plain->level.kinds[i].ship.speed);
    content_free(plain);
    content_free(full);
}

static const char *hash_in(Scratch *scratch, Result result) {
    const char *hash = strstr(result.out, "\"hash\"");
    assert_non_null(hash);
    return arena_text(&scratch->arena, hash, strlen("\"hash\":\"0123456789abcdef"));
}

TEST(the_kept_level_plays_alike_as_text_as_a_tiled_map_and_in_a_replay) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.level",
                  scratch_read(&scratch, PROJECT_FOLDER "/tests/content/kept/upgrades/upgraded.level"));
    Result text = scratch_run(&scratch, "$GAME sim a.level --autopilot --seconds 6 --record a.replay");
    assert_string_equal(text.err, "");
    assert_int_equal(scratch_run(&scratch, "$GAME replay a.replay --verify").status, 0);
    if (TILED_IS_WHOLE) {
        assert_int_equal(scratch_run(&scratch, "$GAME convert a.level a.tmx").status, 0);
        Result tiled = scratch_run(&scratch, "$GAME sim a.tmx --autopilot --seconds 6");
        assert_string_equal(tiled.err, "");
        assert_string_equal(hash_in(&scratch, tiled), hash_in(&scratch, text));
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            setting_comes_before_adding_and_that_before_multiplying_in_whatever_order_they_were_taken),
        cmocka_unit_test(a_number_stays_in_its_range_and_a_list_within_its_limit_over_a_hundred_stages),
        cmocka_unit_test(what_is_worked_out_from_a_key_follows_its_change),
        cmocka_unit_test(every_gun_that_the_player_can_come_by_gains_and_an_enemy_with_the_same_one_does_not),
        cmocka_unit_test(
            a_weapon_that_was_picked_up_is_carried_into_a_level_with_upgrades_and_gains_from_them),
        cmocka_unit_test(shots_that_are_made_to_split_do_so_once),
        cmocka_unit_test(in_a_court_only_the_players_paddle_changes_and_only_where_it_still_fits),
        cmocka_unit_test(mistakes_are_named_even_in_an_upgrade_that_is_not_in_force),
        cmocka_unit_test(a_kind_that_the_changes_would_spoil_is_left_as_it_was_with_a_warning),
        cmocka_unit_test(the_games_own_can_all_be_taken_to_the_full_and_none_slows_a_ship),
        cmocka_unit_test(the_kept_level_plays_alike_as_text_as_a_tiled_map_and_in_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

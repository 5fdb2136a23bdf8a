/* Stages from the game's pieces, and from a few small ones whose every cell is known. */
#include "endless/generator.h"
#include "endless/offer.h"
#include "endless/seed.h"
#include "pilot/route.h"
#include "support/game.h"
#include "support/process.h"

#define SMALL_MOD PROJECT_FOLDER "/tests/content/kept/pieces"

static Content *generate(const char *what, StageOrder order) {
    Arena arena = {0};
    Mod mod;
    assert_true(mod_open(&mod, what, PROJECT_FOLDER, &(Diagnostics){.arena = &arena}));
    Generator *generator = generator_begin(&mod, order);
    arena_free(&arena); /* which the Generator must not miss */
    return generator_finish(generator);
}

static const char *text_of(Content *stage) {
    assert_string_equal(content_messages(stage), "");
    return (const char *)generator_text(stage).data;
}

static const Placement *placement_of(const Level *level, const char *actor) {
    for (int i = 0; i < level->placement_count; i++)
        if (strcmp(level_actor_of(level, &level->kinds[level->placements[i].kind])->name, actor) == 0)
            return &level->placements[i];
    return NULL;
}

static Pieces games_pieces(Arena *arena) {
    Diagnostics diagnostics = {.arena = arena};
    Mod mod;
    assert_true(mod_open(&mod, "game:endless", PROJECT_FOLDER, &diagnostics));
    Pieces pieces = pieces_read(&mod, &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    return pieces;
}

TEST(a_few_of_the_games_stages_pass_check_with_no_warning) {
    static const int depths[] = {1, 3, 5, 14, 30};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Content *stage =
            generate("game:endless", (StageOrder){.seed = 100 + (uint64_t)i, .depth = depths[i]});
        assert_int_equal(route_check(stage).verdict, depths[i] == 5 ? ROUTE_NOT_NEEDED : ROUTE_FOUND);
        assert_string_equal(content_messages(stage), "");
        content_free(stage);
    }
}

TEST(a_run_goes_through_every_theme_and_piece_and_only_gets_harder) {
    Arena arena = {0};
    Pieces pieces = games_pieces(&arena);
    bool *is_used = ARENA_NEW(&arena, bool, pieces.count);
    for (uint64_t seed = 1; seed <= 24; seed++) {
        NameTable themes = {0};
        int theme_count = 0;
        for (int depth = 1, pressure = 0; depth <= 17; depth++) {
            Plan plan = plan_stage(pieces, seed, depth, 0, NULL);
            const Piece *climax = plan.climax;
            assert_int_equal(climax->traits.sort, depth % 3 == 0   ? PIECE_BOSS
                                                  : depth % 6 == 5 ? PIECE_COURT
                                                                   : PIECE_SET_PIECE);
            if (climax->traits.sort == PIECE_SET_PIECE)
                assert_between((int)plan.seconds, SHORTEST_STAGE, LONGEST_STAGE);
            assert_true(plan.pressure > pressure);
            pressure = plan.pressure;
            theme_count += depth <= 6 && name_table_find(&themes, climax->theme) == NONE;
            name_table_set(&themes, &arena, climax->theme, 0);
            for (int i = 0; i < plan.count; i++) {
                is_used[plan.choices[i].piece - pieces.items] = true;
                assert_string_equal(plan.choices[i].piece->theme, climax->theme);
                for (int j = 0; j < i; j++)
                    assert_false(pieces_clash(plan.choices[i].piece, plan.choices[j].piece));
            }
        }
        assert_int_equal(theme_count, 6);
    }
    assert_true(pieces.count >= 60);
    for (int i = 0; i < pieces.count; i++)
        if (!is_used[i]) fail_msg("%s is never chosen", pieces.items[i].file);
    arena_free(&arena);
}

TEST(a_seed_and_a_depth_always_give_the_same_bytes_and_another_seed_does_not) {
    Content *stages[3];
    for (int i = 0; i < 3; i++)
        stages[i] = generate("game:endless", (StageOrder){.seed = i < 2 ? UINT64_MAX : 0, .depth = 2});
    assert_string_equal(text_of(stages[0]), text_of(stages[1]));
    assert_string_not_equal(strstr(text_of(stages[0]), "[map]"), strstr(text_of(stages[2]), "[map]"));
    for (int i = 0; i < 3; i++)
        content_free(stages[i]);
}

TEST(the_budget_buys_extras_and_a_mirrored_piece_takes_its_waves_with_it) {
    Content *first = generate(SMALL_MOD, (StageOrder){.seed = 1, .depth = 1});
    assert_null(strstr(text_of(first), "pass-dive"));
    assert_true(!placement_of(&first->level, "mine") && !placement_of(&first->level, "asteroid"));
    assert_string_equal(first->level.name, "The Stand");
    assert_int_equal(first->level.checkpoint_count, 1);
    content_free(first);

    unsigned seen = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Content *stage = generate(SMALL_MOD, (StageOrder){.seed = seed, .depth = 20});
        const Level *level = &stage->level;
        bool is_pass_mirrored = strstr(text_of(stage), "pass.level, upside down");
        bool is_stand_mirrored = strstr(text_of(stage), "stand.level, upside down");
        const Placement *mine = placement_of(level, "mine");
        const Placement *varied = mine ? mine : placement_of(level, "asteroid");
        const Placement *dive = placement_of(level, "weaver");
        const Placement *flight = placement_of(level, "alien");
        assert_true(varied && dive && flight && placement_of(level, "repair"));
        assert_int_equal(varied->at.y / TILE_SIDE, is_pass_mirrored ? 18 : 13);
        assert_int_equal(dive->at.x - varied->at.x, 3 * TILE_SIDE);
        assert_int_equal(level->kinds[dive->kind].wave.mirror, is_pass_mirrored);
        assert_int_equal(flight->at.y / TILE_SIDE, is_stand_mirrored ? 26 : 5);
        assert_int_equal(level->kinds[flight->kind].wave.mirror, !is_stand_mirrored);
        assert_true(flight->at.x > varied->at.x);
        seen |= 1U << is_pass_mirrored | 4U << is_stand_mirrored | 16U << !mine;
        content_free(stage);
    }
    assert_int_equal(seen, 63);
}

TEST(a_rough_joint_has_no_cliff_and_a_square_one_has_even_steps) {
    Random random = {1};
    for (int i = 0; i < 400; i++) {
        int depths[4];
        for (int j = 0; j < 4; j++)
            depths[j] = random_below(&random, 12);
        Joint joint = joint_between((Edge){depths[0], depths[1]}, (Edge){depths[2], depths[3]},
                                    (JointStyle)(i % 2), &random);
        Edge before = joint.from;
        for (int column = 0; column <= joint.columns; column++) {
            Edge edge = column < joint.columns ? joint_at(&joint, column) : joint.to;
            int rise = int_max(abs(edge.ceiling - before.ceiling), abs(edge.floor - before.floor));
            assert_between(rise, 0, joint.style == JOINT_ROUGH ? 2 : column % 5 == 0 ? 3 : 0);
            before = edge;
        }
    }
}

TEST(an_upgrade_is_offered_until_it_has_been_taken_as_often_as_it_can_be) {
    const char *taken[] = {"tough", "quick", "heavy", "tough", "calm"};
    static const int left[] = {3, 3, 3, 2, 1, 0};
    for (int count = 0; count <= COUNT_OF(taken); count++) {
        Content *stage = generate(SMALL_MOD, (StageOrder){.depth = 1, .upgrades = {taken, count}});
        Offer offer = offer_after(&stage->level, 5, count + 1);
        assert_int_equal(offer.count, left[count]);
        for (int i = 0; i < offer.count; i++) {
            assert_true(offer_times_taken(&stage->level, offer.kinds[i]) <
                        stage->level.kinds[offer.kinds[i]].upgrade.most);
            assert_true(offer.count == 1 || offer.kinds[i] != offer.kinds[(i + 1) % offer.count]);
        }
        assert_int_equal(stage->level.kinds[stage->level.ship].ship.hull, 3 + (count > 0) + (count > 3));
        content_free(stage);
    }
}

TEST(pieces_that_cannot_make_a_stage_are_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"rm pass.level stand.level",
         "the theme 'cavern' cannot make a stage: without bosses they last 24 s"},
        {"sed -i 's/^\\([.#].\\{19\\}\\)..../\\1####/' pass.level", "cannot reach column 20 of"},
        {"sed -i 's/= repair/= repare/' rest.level", "rest.level:11:5: error"},
        {"sed -i 's/.piece./[cue]/' rest.level", "has no [piece] section"},
        {"sed -i 's/extras = m1/extras = mz/' pass.level",
         "pass.level:9:10: error: 'z' is not in the legend"},
        {"sed -i 's/scroll = 12/scroll = 0/' rest.level", "write sort = court"},
        {"rm *.level; ln -s nowhere lost.level", "lost.level: error"},
        {"sed -i '1a format = 99' rest.level", "needs a newer Deltawing"},
        {"for f in *.level; do echo '[enemy same]' >>$f; done", "too few of them can go together"},
        {"echo 'pieces = nowhere' >>mod.ini", "there is no folder 'nowhere'"},
        {"echo 'level = pong' >>mod.ini", "levels or pieces, and not both"},
    };
    Scratch scratch = scratch_open();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Result result = scratch_run(
            &scratch, "rm -rf m; cp -r '" SMALL_MOD "' m; (cd m; %s); $GAME generate m -o out.level",
            cases[i][0]);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 1);
        assert_string_equal(scratch_read(&scratch, scratch_path(&scratch, "out.level")), "");
        if (i < 2) assert_int_equal(scratch_run(&scratch, "$GAME check m").status, 1);
    }
    scratch_close(&scratch);
}

TEST(pieces_share_a_stage_though_all_send_none_or_have_a_wave_below_the_map) {
    Scratch scratch = scratch_open();
    Result result = scratch_run(
        &scratch, "cp -r '" SMALL_MOD "' m; for f in m/*.level; do "
                  "printf '[wave]\\nactor = alien\\ncolumn = 3\\nrow = 900\\nsends = None\\n' >>$f; "
                  "done; $GAME generate m --seed 2 -o out.level");
    assert_int_equal(result.status, 0);
    const char *text = scratch_read(&scratch, scratch_path(&scratch, "out.level"));
    assert_contains(text, "upside down");
    assert_contains(text, "; From opening.level");
    assert_contains(text, "; From stand.level");
    scratch_close(&scratch);
}

TEST(a_misspelt_stand_in_is_found_whichever_a_seed_would_pick) {
    Content *content = content_of("[piece]\nvary = mine, empty, astroid\n[map]\n.\n..S\n");
    assert_int_equal(content->diagnostics.errors, 1);
    assert_contains(content_messages(content), "did you mean 'asteroid'");
    content_free(content);
}

TEST(a_mods_run_is_generated_packed_played_and_replayed_without_the_mod) {
    if (!HAS_ZIPS) skip();
    Scratch scratch = scratch_open();
    Result result = scratch_run(&scratch, "cp -r '" SMALL_MOD
                                          "' m && $GAME pack m -o m.zip && $GAME generate m -o a.level && "
                                          "$GAME generate m.zip -o b.level && cmp a.level b.level");
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    assert_contains(scratch_run(&scratch, "$GAME generate m -o m/rest.level").err, "which was not generated");
    assert_int_equal(scratch_run(&scratch, "$GAME generate m --depth 2 -o a.level").status, 0);
    result = scratch_run(&scratch, "sed -i 's/^bonus = 6/bonus = 7/' a.level && $GAME generate m -o a.level");
    assert_contains(result.err, "edited since");

    result = scratch_run(&scratch, "$GAME sim m --autopilot --seconds 150 --record run.replay");
    assert_true(json_number(result.out, "depth") >= 2);
    assert_near(json_number(result.out, "time"), 150, 0.1);
    Result replayed = scratch_run(&scratch, "rm -r m; $GAME replay run.replay --verify");
    assert_int_equal(replayed.status, 0);
    assert_contains(replayed.out, strstr(result.out, "\"hash\""));
    scratch_close(&scratch);
}

TEST(the_daily_seed_is_the_date_in_utc_and_a_link_gives_its_seed_back) {
    setenv("TZ", "XXX-14", 1);
    tzset();
    assert_int_equal(seed_of_day(1798761599), 20261231);
    assert_int_equal(seed_of_day(1798761600), 20270101);
    uint64_t seed = 0;
    assert_true(seed_in_link("Try https://example.org/game/" SEED_QUERY "4021 tonight", &seed));
    assert_int_equal(seed, 4021);
    assert_false(seed_in_link(SEED_QUERY, &seed));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misspelt_stand_in_is_found_whichever_a_seed_would_pick),
        cmocka_unit_test(a_few_of_the_games_stages_pass_check_with_no_warning),
        cmocka_unit_test(a_run_goes_through_every_theme_and_piece_and_only_gets_harder),
        cmocka_unit_test(a_seed_and_a_depth_always_give_the_same_bytes_and_another_seed_does_not),
        cmocka_unit_test(the_budget_buys_extras_and_a_mirrored_piece_takes_its_waves_with_it),
        cmocka_unit_test(a_rough_joint_has_no_cliff_and_a_square_one_has_even_steps),
        cmocka_unit_test(an_upgrade_is_offered_until_it_has_been_taken_as_often_as_it_can_be),
        cmocka_unit_test(pieces_that_cannot_make_a_stage_are_refused_with_the_cause),
        cmocka_unit_test(pieces_share_a_stage_though_all_send_none_or_have_a_wave_below_the_map),
        cmocka_unit_test(a_mods_run_is_generated_packed_played_and_replayed_without_the_mod),
        cmocka_unit_test(the_daily_seed_is_the_date_in_utc_and_a_link_gives_its_seed_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

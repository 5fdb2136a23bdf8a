/* A mod as each format was released. These files are never changed: a new key gets a new folder. */
#include "content/text/schema.h"
#include "support/game.h"
#include "support/process.h"

#define KEPT PROJECT_FOLDER "/tests/content/kept"
#define FORMAT_1 KEPT "/format-1"

/* With `alone`, the game's actor files are not read, so that changing them cannot change a hash. */
static Content *read_kept(const char *name, bool alone) {
    static const char only[] = "cast.actors";
    Content *content = content_create(FORMAT_1, PROJECT_FOLDER);
    if (alone) file_set_provide(&content->files, "*.actors", (Bytes){(const uint8_t *)only, sizeof only});
    content_read(content, name, true);
    assert_string_equal(content_messages(content), "");
    return content;
}

static const Kind *kind_named(const Level *level, Role role, const char *name) {
    int kind = level_find(level, ROLE_BIT(role), name);
    assert_int_not_equal(kind, NONE);
    return &level->kinds[kind];
}

TEST(the_mod_opens_whole) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod mod;
    assert_true(mod_open(&mod, FORMAT_1, PROJECT_FOLDER, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    assert_string_equal(mod.name, "Kept");
    assert_string_equal(mod.author, "Zoë");
    assert_string_equal(mod.about, "Every key; once");
    assert_int_equal(mod.level_count, 2);
    assert_string_equal(mod.levels[1], "court.level");
    assert_int_equal(mod.ending.line_count, 2);
    assert_string_equal(mod.ending.lines[1], "The second.");
    assert_int_equal(mod.ending.picture->width, 48);
    assert_contains(mod.ending.music.name, "hum.wav");
    arena_free(&arena);
}

/* The hashes below cover what the rules use. This is what they cannot see. */
TEST(its_words_looks_and_sounds_are_read_back) {
    Content *content = read_kept("flight.level", false);
    const Level *level = &content->level;
    assert_string_equal(level->name, "Kept Flight");
    assert_string_equal(level->about, "Every key of a shooter");
    assert_contains(level->sounds[level->music].name, "hum.wav");
    assert_int_equal(level->bonus, 500);
    const Kind *alien = kind_named(level, ROLE_ENEMY, "alien");
    assert_true(alien->look.frames == 2 && alien->look.frame_rate == 5 && alien->enemy.rotates);
    assert_true(alien->look.tint.green == 0xff && alien->look.glow.blue == 0x30);
    const Kind *rage = kind_named(level, ROLE_ENEMY, "rage");
    assert_string_equal(rage->title, "The Hulk");
    assert_true(rage->enemy.becomes_at == 60 && rage->parts.count == 2);
    assert_contains(level->sounds[rage->enemy.arrival_sound].name, "tick.wav");
    assert_int_equal(kind_named(level, ROLE_SHOT, "dot")->shot.trail.green, 0x9c);
    assert_int_equal(kind_named(level, ROLE_FIELD, "mist")->field.ranges[EFFECT_RECHARGE].last, 9);
    assert_true(kind_named(level, ROLE_SHIP, "deltawing")->ship.safe_seconds == 0.5);
    content_free(content);
}

static uint64_t hash_of_play(const char *name) {
    Game game = game_in(read_kept(name, true), (WorldOptions){.seed = 1, .rules = RULES_1});
    uint64_t hash = 0;
    for (int move = 0; move < 80; move++) {
        PlayerInput input = STEER(move < 4, move % 12 < 7 ? 1 : -1);
        input.buttons = move % 16 < 8 ? 0 : move == 40 ? BUTTON_BOMB : BUTTON_FIRE;
        game_play(&game, input, 0.25);
        hash_bits(&hash, world_hash(game.world));
    }
    print_message("%s: %016llx, score %lld, %.1f s\n", name, (unsigned long long)hash,
                  (long long)game.world->tally.score, game.world->tally.time);
    game_free(&game);
    return hash;
}

TEST(under_the_first_rules_its_levels_play_as_they_always_have) {
    uint64_t flight = hash_of_play("flight.level");
    uint64_t court = hash_of_play("court.level");
    assert_int_equal(flight, 0x8e1b2addc8f9e711);
    assert_int_equal(court, 0xfaf6ba7bc85e2177);
}

static bool folder_sets(Arena *arena, const char *folder, const char *type, const char *key) {
    DiskList names = disk_list(arena, folder, "");
    for (int i = 0; i < names.count; i++) {
        File file = {.path = path_join(arena, folder, names.names[i]), .exists = true};
        file.problem = disk_read(arena, file.path, &file.bytes);
        Document document;
        Entry entry;
        document_read(&document, file, &(Diagnostics){.arena = arena});
        for (const Section *section = document.sections;
             section && section < document.sections + document.count; section++)
            if ((!type || strcmp(section->type, type) == 0) && section_find_entry(section, key, &entry))
                return true;
    }
    return false;
}

/* A table that several sorts share needs trying under only one of them. */
static void expect_keys_kept(Keys keys, const char *type) {
    Arena arena = {0};
    DiskList folders = disk_list(&arena, KEPT, "");
    for (int table = 0; table < KEY_TABLES; table++) {
        bool is_shared = table + 1 < KEY_TABLES && keys.tables[table + 1];
        for (const Key *key = keys.tables[table]; key && key->name; key++) {
            bool is_kept = false;
            for (int i = 0; i < folders.count; i++)
                is_kept |= folder_sets(&arena, path_join(&arena, KEPT, folders.names[i]),
                                       is_shared ? NULL : type, key->name);
            if (!is_kept) fail_msg("no kept mod has [%s] %s; add a folder with it", type, key->name);
        }
    }
    arena_free(&arena);
}

TEST(every_key_is_in_a_kept_mod) {
    for (int role = 0; role < ROLE_COUNT; role++)
        expect_keys_kept(schema_of_role((Role)role), role_name((Role)role));
    expect_keys_kept(schema_of_level(), "level");
    expect_keys_kept(schema_of_pong(), "pong");
    expect_keys_kept(schema_of_mod(), "mod");
    expect_keys_kept(schema_of_piece(), "piece");
}

/* A mod's picture takes the place of the game's of that name. One that came first must not: this one's
 * width would not divide into their frames. */
TEST(a_mod_may_have_used_a_name_that_the_game_took_later) {
    Scratch scratch = scratch_open();
    assert_int_equal(scratch_run(&scratch, "$GAME new mine").status, 0);
    scratch_write(&scratch, "mine/rally.actors", "[pickup goldback]\nlike = power\n[wave lobber]\n");
    Result result = scratch_run(&scratch,
                                "for name in lobber goldback gold-shot wing-guard; do "
                                "cp '%s/assets/sprites/veil-barb.png' mine/$name.png; done; $GAME check mine",
                                PROJECT_FOLDER);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mod_opens_whole),
        cmocka_unit_test(its_words_looks_and_sounds_are_read_back),
        cmocka_unit_test(under_the_first_rules_its_levels_play_as_they_always_have),
        cmocka_unit_test(every_key_is_in_a_kept_mod),
        cmocka_unit_test(a_mod_may_have_used_a_name_that_the_game_took_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

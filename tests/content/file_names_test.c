/* Files under the names that Windows, and editors, really give them. */
#include "support/game.h"
#include "support/process.h"

#define SKY "[map]\n.\n.\n.....S\n"
#define ASSETS "'" PROJECT_FOLDER "/assets'"

static Content *load_mod(Scratch *scratch) {
    Mod mod;
    Diagnostics diagnostics = {.arena = &scratch->arena};
    assert_true(mod_open(&mod, scratch_path(scratch, "m"), PROJECT_FOLDER, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    Content *content = content_load(&mod, 0);
    assert_string_equal(content_messages(content), "");
    return content;
}

static const char *shot_sound(const Content *content) {
    const Level *level = &content->level;
    return level->sounds[level->kinds[level->kinds[level->ship].ship.weapon].weapon.sound].name;
}

TEST(a_name_is_found_in_any_case_and_an_exact_match_wins) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m/Mod.INI", "[mod]\nlevel = first\n");
    scratch_write(&scratch, "m/FIRST.Level", "[enemy e]\nlike = wasp\n[enemy f]\nsprite = ёж\n" SKY);
    scratch_write(&scratch, "m/More.ACTORS", "[enemy wasp]\nsprite = wasp.png\n");
    scratch_run(&scratch, "cd m && mkdir Sounds Sprites && cp " ASSETS "/sounds/hit.wav Sounds/Shot.WAV && "
                          "cp " ASSETS "/sprites/alien.png Wasp.PNG && cp Wasp.PNG Sprites/ЁЖ.png");
    Content *content = load_mod(&scratch);
    assert_contains(shot_sound(content), "m/Sounds/Shot.WAV");

    assert_false(file_set_glance(&content->files, NONE));
    scratch_run(&scratch, "cd m && mkdir sounds && cp Sounds/Shot.WAV sounds/shot.wav");
    assert_true(file_set_glance(&content->files, NONE));
    content_free(content);
    content = load_mod(&scratch);
    assert_contains(shot_sound(content), "m/sounds/shot.wav");
    content_free(content);
    scratch_close(&scratch);
}

TEST(a_mods_sound_replaces_the_games_under_either_ending_and_is_noticed_in_any_case) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m/mod.ini", "[mod]\nlevel = first\n");
    scratch_write(&scratch, "m/first.level", SKY);
    Content *content = load_mod(&scratch);
    scratch_run(&scratch, "mkdir m/SOUNDS && cp " ASSETS "/music/boss.ogg m/SOUNDS/shot.Ogg");
    assert_true(file_set_glance(&content->files, NONE));
    content_free(content);
    content = load_mod(&scratch);
    assert_contains(shot_sound(content), "m/SOUNDS/shot.Ogg");
    content_free(content);
    scratch_close(&scratch);
}

TEST(so_are_a_tileset_and_its_picture) {
    if (!TILED_IS_WHOLE) skip();
    Scratch scratch = scratch_open();
    Result result = scratch_run(
        &scratch,
        "cp -r '%s/tests/content/tiled/kept' m && cd m && $GAME sim sample.tmx --seconds 1 >../a && "
        "mv sheet.tsx Sheet.TSX && mv sheet.png SHEET.png && $GAME sim sample.tmx --seconds 1 | cmp - ../a "
        "&& "
        "mv Sheet.TSX sheet.tsx.xml && $GAME check sample.tmx",
        PROJECT_FOLDER);
    assert_contains(result.err, "'sheet.tsx.xml' is there: rename it");
    scratch_close(&scratch);
}

TEST(a_file_that_is_there_under_another_ending_is_named_with_its_mend) {
    static const char *const cases[][3] = {
        {"mv first.level first.level.txt", ".", "'first.level.txt' is there: rename it"},
        {"mv first.level first.level.txt", "first.level", "'first.level.txt' is there: rename it"},
        {"mv first.level First.rtf", ".", "'First.rtf' is there: save it as plain text"},
        {"echo '{\\\\rtf1 [map]}' >first.level", ".",
         "this was saved as rich text (RTF); save it as plain text"},
        {"mv mod.ini Mod.txt", ".", "rename Mod.txt to mod.ini"},
        {"touch more.actor", ".", "more.actor: warning: this is not read, because its name ends in .actor;"},
        {"touch x.actors.txt; echo 'actors = x.actors' >>first.level", ".",
         "'x.actors.txt' is there: rename it"},
        {"touch mytune.mp3; echo 'music = mytune' >>first.level", ".",
         "'mytune.mp3' is there: save it as WAV, Ogg or FLAC"},
        {"mkdir music; touch music/a.m4a; echo 'music = a.ogg' >>first.level", ".",
         "'music/a.m4a' is there: save it as"},
        {"touch w.png.png; printf '[enemy e]\\nsprite = w' >>first.level", ".",
         "'w.png.png' is there: rename it"},
        {"mkdir sounds; touch sounds/shot.mp3", ".",
         "sounds/shot.mp3: warning: the game's own is used, and not this"},
        {"mkdir sprites; touch sprites/alien.jpg", ".", "save this as PNG and name it alien.png"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scratch scratch = scratch_open();
        scratch_write(&scratch, "mod.ini", "[mod]\nlevel = first\n");
        scratch_write(&scratch, "first.level", SKY "[level]\n");
        assert_contains(scratch_run(&scratch, "%s; $GAME check %s", cases[i][0], cases[i][1]).err,
                        cases[i][2]);
        scratch_close(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_found_in_any_case_and_an_exact_match_wins),
        cmocka_unit_test(a_mods_sound_replaces_the_games_under_either_ending_and_is_noticed_in_any_case),
        cmocka_unit_test(so_are_a_tileset_and_its_picture),
        cmocka_unit_test(a_file_that_is_there_under_another_ending_is_named_with_its_mend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

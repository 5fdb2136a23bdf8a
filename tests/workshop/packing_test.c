#include "workshop/packing.h"

#include "base/scalar.h"
#include "support/process.h"
#include "support/test.h"
#include "workshop/shelf.h"

#include <unistd.h>

#define LIST "[mod]\nformat = 1\nlevel = a.level\n"
#define SKY "[map]\n.\n.\n.....S\n"
#define ACTORS "[enemy moth]\nlike = alien\n"
#define USING(actors) "[level]\nactors = " actors "\n[legend]\nm = moth\n[map]\n.\n.\n.....S....m\n"

static Scratch scratch_with_mod(const char *level) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "mod/mod.ini", LIST);
    scratch_write(&scratch, "mod/a.level", level);
    return scratch;
}

/* The names in the zip, or else the first error. */
static const char *pack(Scratch *scratch, const char *what, const char *zip) {
    Diagnostics diagnostics = {.arena = &scratch->arena};
    zip = scratch_path(scratch, zip);
    int count = packing_write(scratch_path(scratch, what), zip, PROJECT_FOLDER, true, &diagnostics);
    if (count == 0) return diagnostics_first_error(&diagnostics)->cause;
    Bytes bytes;
    ZipEntry *entries = NULL;
    int listed = 0;
    assert_null(disk_read(&scratch->arena, zip, &bytes));
    assert_null(zip_file_list(&scratch->arena, bytes, &entries, &listed));
    assert_int_equal(listed, count);
    const char *names = "";
    for (int i = 0; i < count; i++)
        names = arena_format(&scratch->arena, "%s%s ", names, entries[i].name);
    return names;
}

static void expect_refusal(Scratch *scratch, const char *what, const char *cause) {
    const char *old = scratch_write(scratch, "out/old.zip", "the old one");
    assert_contains(pack(scratch, what, "out/old.zip"), cause);
    assert_string_equal(scratch_read(scratch, old), "the old one");
    assert_int_equal(disk_list(&scratch->arena, scratch_path(scratch, "out"), "").count, 1);
}

TEST(litter_is_left_out_and_the_same_files_make_the_same_zip) {
    static const char *const litter[] = {".git/config", ".DS_Store",   "._a.level",   "a.level~",
                                         "#a.level#",   "a.level.bak", "best.replay", "art/Thumbs.db",
                                         "Desktop.ini", "__MACOSX/a",  "Icon\r",      "a.tiled-session"};
    Scratch scratch = scratch_with_mod(SKY);
    scratch_write(&scratch, "mod/art/été.txt", "");
    for (int i = 0; i < COUNT_OF(litter); i++)
        scratch_write(&scratch, path_join(&scratch.arena, "mod", litter[i]), "litter");
    assert_string_equal(pack(&scratch, "mod", "mod/m.zip"), "m/a.level m/art/été.txt m/mod.ini ");
    assert_string_equal(pack(&scratch, "mod/mod.ini", "m.zip"), "m/a.level m/art/été.txt m/mod.ini ");
    assert_int_equal(scratch_run(&scratch, "cmp m.zip mod/m.zip").status, 0);
    expect_refusal(&scratch, "m.zip", "this is a zip already");
    scratch_close(&scratch);
}

TEST(a_lone_level_takes_only_what_it_uses) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "desk/my level; 2.level", USING("moth.actors"));
    scratch_write(&scratch, "desk/moth.actors", ACTORS);
    scratch_write(&scratch, "desk/other.actors", ACTORS);
    scratch_write(&scratch, "desk/diary.txt", "private");
    assert_string_equal(pack(&scratch, "desk/my level; 2.level", "m.zip"),
                        "m/my level; 2.level m/moth.actors m/mod.ini ");
    expect_refusal(&scratch, "desk/moth.actors", "this is not a level");
    scratch_close(&scratch);
}

TEST(a_file_that_is_named_from_outside_is_refused) {
    Scratch scratch = scratch_with_mod(USING("../private.actors"));
    scratch_write(&scratch, "private.actors", ACTORS);
    expect_refusal(&scratch, "mod", "outside the mod's folder");
    expect_refusal(&scratch, "mod/a.level", "outside the mod's folder");
    scratch_write(&scratch, "private.level", SKY);
    scratch_write(&scratch, "mod/mod.ini", "[mod]\nformat = 1\nlevel = ../private.level\n");
    expect_refusal(&scratch, "mod", "outside the mod's folder");
    scratch_close(&scratch);
}

TEST(a_link_is_followed_only_within_the_folder) {
    static const char *const links[][2] = {{"../private/diary.txt", "outside the mod's folder"},
                                           {"../private", "outside the mod's folder"},
                                           {".", "leads back to itself"}};
    Scratch scratch = scratch_with_mod(SKY);
    scratch_write(&scratch, "private/diary.txt", "private");
    const char *link = scratch_path(&scratch, "mod/link");
    for (int i = 0; i < COUNT_OF(links); i++) {
        assert_int_equal(symlink(links[i][0], link), 0);
        expect_refusal(&scratch, "mod", links[i][1]);
        assert_int_equal(unlink(link), 0);
    }
    assert_int_equal(symlink("a.level", link), 0);
    assert_string_equal(pack(&scratch, "mod", "m.zip"), "m/a.level m/link m/mod.ini ");
    scratch_close(&scratch);
}

TEST(a_mod_that_needs_what_is_left_out_is_refused) {
    Scratch scratch = scratch_with_mod(USING(".hidden/moth.actors"));
    scratch_write(&scratch, "mod/.hidden/moth.actors", ACTORS);
    expect_refusal(&scratch, "mod", "this would not play from a zip");
    scratch_close(&scratch);
}

TEST(a_file_past_the_limit_is_refused) {
    Scratch scratch = scratch_with_mod(SKY);
    assert_int_equal(truncate(scratch_write(&scratch, "mod/film.mp4", ""), FILE_SIZE_LIMIT + 1), 0);
    expect_refusal(&scratch, "mod", "larger than the limit of 16 MB");
    scratch_close(&scratch);
}

TEST(a_copy_of_a_mod_never_takes_the_place_of_another) {
    Scratch scratch = scratch_with_mod(SKY);
    scratch_write(&scratch, "mod/mod.ini", LIST "name = ../Été: 2?\n");
    Diagnostics diagnostics = {.arena = &scratch.arena};
    Mod mod;
    assert_true(mod_open(&mod, scratch_path(&scratch, "mod"), PROJECT_FOLDER, &diagnostics));
    assert_string_equal(shelf_copy_mod(scratch.folder, &mod, 0, &diagnostics),
                        scratch_path(&scratch, "mods/été-2/a.level"));
    const char *second = shelf_copy_mod(scratch.folder, &mod, 0, &diagnostics);
    assert_string_equal(second, scratch_path(&scratch, "mods/été-2-2/a.level"));
    assert_string_equal(scratch_read(&scratch, second), SKY);
    assert_string_equal(shelf_zip_path(scratch.folder, "CON", &diagnostics),
                        scratch_path(&scratch, "shared/con-level.zip"));
    scratch_close(&scratch);
}

int main(void) {
    if (!HAS_ZIPS) return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(litter_is_left_out_and_the_same_files_make_the_same_zip),
        cmocka_unit_test(a_lone_level_takes_only_what_it_uses),
        cmocka_unit_test(a_file_that_is_named_from_outside_is_refused),
        cmocka_unit_test(a_link_is_followed_only_within_the_folder),
        cmocka_unit_test(a_mod_that_needs_what_is_left_out_is_refused),
        cmocka_unit_test(a_file_past_the_limit_is_refused),
        cmocka_unit_test(a_copy_of_a_mod_never_takes_the_place_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

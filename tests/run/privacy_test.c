/* A mod can name any file on the machine, and a replay is made to be shared. */
#include "support/process.h"
#include "support/test.h"

#define SKY "[map]\n.\n.\n.....S\n"
#define SECRET "hunter2"
#define MAP(body)                                                                                            \
    "<map orientation='orthogonal' width='80' height='32' tilewidth='8' tileheight='8'>" body "</map>"

static Result record(Scratch *scratch, const char *level) {
    Result result = scratch_run(scratch, "$GAME sim %s --seconds 2 --record r.replay", level);
    assert_int_equal(result.status, 0);
    assert_int_equal(scratch_run(scratch, "grep -a " SECRET " r.replay").status, 1);
    assert_int_equal(scratch_run(scratch, "$GAME replay r.replay --verify").status, 0);
    return result;
}

TEST(a_file_from_outside_is_warned_of_and_needed_but_never_carried) {
    Scratch scratch = scratch_open();
    const char *secret = scratch_write(&scratch, "home/notes", "; " SECRET "\n");
    scratch_run(&scratch, "mkdir mod mod-too && ln -s ../home/notes mod/link && ln -s ../home mod/door && cp "
                          "home/notes mod-too/");
    const char *names[] = {"../home/notes", "..\\HOME\\Notes", secret,
                           "link",          "door/notes",      "../mod-too/notes"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        scratch_write(&scratch, "mod/a.level",
                      arena_format(&scratch.arena, "[level]\nactors = %s\n" SKY, names[i]));
        assert_contains(record(&scratch, "mod/a.level").err, "warning: this is outside the level's folder");
        assert_contains(scratch_run(&scratch, "$GAME check --json mod/a.level").out,
                        "outside the level's folder");
    }
    Result changed = scratch_run(&scratch, "echo >>mod-too/notes && $GAME replay r.replay --verify");
    assert_contains(changed.err,
                    "mod-too/notes, which is outside its mod and so is not in it: it has changed");
    Result missing = scratch_run(&scratch, "rm mod-too/notes && $GAME replay r.replay --verify");
    assert_contains(missing.err, "it is missing");
    assert_true(changed.status == 1 && missing.status == 1);
    scratch_close(&scratch);
}

TEST(nor_is_one_that_a_mod_links_to_under_a_name_that_is_read_unasked) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "notes", "# " SECRET "\n");
    scratch_write(&scratch, "mod/mod.ini", "[mod]\nlevel = a\n");
    scratch_write(&scratch, "mod/a.level", SKY);
    scratch_run(
        &scratch,
        "ln -s ../notes mod/more.actors && mkdir mod/sprites && cp '%s/assets/sprites/alien.png' . && "
        "echo " SECRET " >>alien.png && ln -s ../../alien.png mod/sprites/",
        PROJECT_FOLDER);
    const char *warnings = record(&scratch, "mod").err;
    assert_contains(warnings, "mod/more.actors: warning: this is outside the mod's folder");
    assert_contains(warnings, "mod/sprites/alien.png: warning: this is outside the mod's folder");
    scratch_close(&scratch);
}

TEST(nor_is_one_that_tiled_files_name_or_that_failed_to_parse) {
    if (!TILED_IS_WHOLE) skip();
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "key", SECRET);
    scratch_write(&scratch, "maps/key", SECRET);
    scratch_write(&scratch, "maps/a.tmx", MAP("<tileset firstgid='1' source='../sets/a.tsx'/>"));
    scratch_write(&scratch, "sets/a.tsx", "<tileset name='" SECRET "' tilewidth='8' tileheight='8'/>");
    scratch_write(&scratch, "maps/p.tiled-project", "{\"folders\":[],\"objectTypesFile\":\"../key\"}");
    assert_contains(record(&scratch, "maps/a.tmx").err, "a.tsx: warning: this is outside");
    scratch_write(&scratch, "maps/p.tiled-project", "{\"folders\":[],\"objectTypesFile\":\"key\"}");
    record(&scratch, "maps/a.tmx");

    /* Another game's map is read again without its properties, if those fail. */
    scratch_write(&scratch, "maps/b.tmx",
                  MAP("<properties><property name='actors' value='key'/></properties>"));
    record(&scratch, "maps/b.tmx");
    scratch_write(&scratch, "home/a.actors", "; " SECRET "\n");
    scratch_write(&scratch, "maps/c.tmx",
                  MAP("<properties><property name='format' value='1'/>"
                      "<property name='mod' value='../home/mod.ini'/></properties>"));
    assert_contains(record(&scratch, "maps/c.tmx").err, "a.actors: warning: this is outside");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_from_outside_is_warned_of_and_needed_but_never_carried),
        cmocka_unit_test(nor_is_one_that_a_mod_links_to_under_a_name_that_is_read_unasked),
        cmocka_unit_test(nor_is_one_that_tiled_files_name_or_that_failed_to_parse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

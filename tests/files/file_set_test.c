#include "files/file_set.h"
#include "files/png_file.h"
#include "support/process.h"
#include "support/test.h"

static FileSet set_in(Scratch *scratch) {
    scratch_write(scratch, "game/assets/shared.txt", "the game's");
    scratch_write(scratch, "game/levels/only.txt", "only the game's");
    scratch_write(scratch, "mod/shared.txt", "the mod's");
    return file_set_open(&scratch->arena, scratch_path(scratch, "mod"), scratch_path(scratch, "game"));
}

static const char *text_of(FileSet *set, const char *name) {
    File file = file_set_read(set, name);
    return file.problem ? file.problem : (const char *)file.bytes.data;
}

TEST(what_a_mod_lacks_comes_from_the_game) {
    Scratch scratch = scratch_open();
    FileSet set = set_in(&scratch);
    assert_string_equal(text_of(&set, "shared.txt"), "the mod's");
    assert_string_equal(text_of(&set, GAME_PREFIX "shared.txt"), "the game's");
    assert_string_equal(text_of(&set, "only.txt"), "only the game's");
    assert_false(file_set_read(&set, "neither.txt").exists);
    scratch_close(&scratch);
}

TEST(every_way_of_changing_an_answer_is_noticed_and_nothing_else) {
    static const struct {
        const char *command;
        bool is_change, is_edit;
    } saves[] = {
        {"printf 'THE MOD IS' >mod/shared.txt", true, true},
        {"cp -p mod/shared.txt mod/new && mv mod/new mod/shared.txt", true, true},
        {"rm mod/shared.txt", true, true},
        {"echo now the mod has one >mod/only.txt", true, false},
        {"touch mod/more.actors", true, true},
        {"touch mod/.shared.txt.swp mod/shared.txt~ mod/.#more.actors", false, false},
    };
    for (size_t i = 0; i < sizeof saves / sizeof *saves; i++) {
        Scratch scratch = scratch_open();
        FileSet set = set_in(&scratch);
        file_set_read(&set, "shared.txt");
        file_set_read(&set, "only.txt");
        file_set_list(&set, ".actors", true);
        assert_false(file_set_glance(&set, NONE));
        assert_int_equal(scratch_run(&scratch, "%s", saves[i].command).status, 0);
        assert_int_equal(file_set_glance(&set, NONE), saves[i].is_change);
        assert_int_equal(file_set_glance(&set, 1), saves[i].is_edit);
        assert_int_equal(file_set_glance(&set, 4), saves[i].is_change);
        scratch_close(&scratch);
    }
}

TEST(only_ordinary_files_within_the_limit_are_read) {
    Scratch scratch = scratch_open();
    FileSet set = set_in(&scratch);
    scratch_run(&scratch,
                "cd mod && mkfifo pipe && mkdir folder && dd if=/dev/null of=huge bs=1 seek=16777217");
    assert_contains(text_of(&set, "pipe"), "only ordinary files");
    assert_contains(text_of(&set, "folder"), "a folder");
    assert_contains(text_of(&set, "huge"), "16 MB");
    scratch_close(&scratch);
}

TEST(creating_a_file_never_overwrites_one) {
    Scratch scratch = scratch_open();
    const char *path = scratch_write(&scratch, "work", "mine");
    assert_non_null(disk_create(path, (Bytes){(const uint8_t *)"new", 3}));
    assert_string_equal(scratch_read(&scratch, path), "mine");
    scratch_close(&scratch);
}

TEST(a_picture_comes_back_as_it_was_saved_and_a_bad_one_gives_its_cause) {
    Scratch scratch = scratch_open();
    Arena *arena = &scratch.arena;
    const uint8_t pixels[] = {1, 2, 3, 4, 250, 251, 252, 255};
    const char *path = scratch_path(&scratch, "two.png");
    assert_null(image_save(arena, &(Image){2, 1, .rgba = pixels}, path));
    Bytes png;
    Image image;
    assert_null(disk_read(arena, path, &png));
    assert_null(image_decode(arena, png, 1000, &image));
    assert_memory_equal(image.rgba, pixels, sizeof pixels);

    assert_null(image_postpone(arena, png, 1000, &image));
    assert_true(image.width == 2 && !image.rgba);
    assert_memory_equal(image_with_pixels(arena, image).rgba, pixels, sizeof pixels);
    assert_true(image_ends_as_png(png));
    assert_false(image_ends_as_png((Bytes){png.data, 40}));

    assert_contains(image_decode(arena, png, 4, &image), "256 MB");
    assert_contains(image_decode(arena, (Bytes){png.data, 40}, 1000, &image), "cut short");
    assert_contains(image_decode(arena, (Bytes){png.data + 1, 40}, 1000, &image), "not a PNG");
    assert_null(png_file_encode(arena, &(Image){4098, 1, .rgba = ARENA_NEW(arena, uint8_t, 4 * 4098)}, &png));
    assert_contains(image_decode(arena, png, SIZE_MAX, &image), "4098 by 1 pixels, and the limit is 4096");
    scratch_close(&scratch);
}

/* The game's own are not decoded until they are wanted, so no level's loading would find a damaged one. */
TEST(every_picture_in_the_games_assets_is_whole) {
    Scratch scratch = scratch_open();
    char *paths = (char *)scratch_run(&scratch, "find '%s/assets' -name '*.png'", PROJECT_FOLDER).out;
    int count = 0;
    for (const char *path = strtok(paths, "\n"); path; path = strtok(NULL, "\n"), count++) {
        Arena arena = {0};
        Bytes png;
        assert_null(disk_read(&arena, path, &png));
        if (image_decode(&arena, png, SIZE_MAX, &(Image){0})) fail_msg("%s is damaged", path);
        arena_free(&arena);
    }
    assert_true(count > 100);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_mod_lacks_comes_from_the_game),
        cmocka_unit_test(every_way_of_changing_an_answer_is_noticed_and_nothing_else),
        cmocka_unit_test(only_ordinary_files_within_the_limit_are_read),
        cmocka_unit_test(creating_a_file_never_overwrites_one),
        cmocka_unit_test(a_picture_comes_back_as_it_was_saved_and_a_bad_one_gives_its_cause),
        cmocka_unit_test(every_picture_in_the_games_assets_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

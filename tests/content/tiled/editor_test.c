/* Our own maps, against Tiled itself. */
#include "content/tiled/editor.h"

static void expect_same_after_saving(Scratch *scratch, const char *name, double seconds) {
    Result saved = scratch_run(scratch,
                               HEADLESS "tiled --export-map tmx %s.tmx %s-2.tmx && " HEADLESS
                                        "tiled --export-map json %s.tmx %s-2.tmj",
                               name, name, name, name);
    assert_int_equal(saved.status, 0);
    static const char *const endings[] = {".tmx", "-2.tmx", "-2.tmj"};
    uint64_t hashes[COUNT_OF(endings)];
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Content *content =
            map_at(scratch_path(scratch, arena_format(&scratch->arena, "%s%s", name, endings[i])));
        hashes[i] = hash_of_play(content, seconds, SCENERY_PIXELS);
        assert_int_equal(hashes[i], hashes[0]);
        assert_string_equal(content_messages(content), "");
        content_free(content);
    }
}

TEST(our_maps_play_to_the_same_hash_after_tiled_has_saved_them_in_each_syntax) {
    Scratch scratch = scratch_open();
    assert_int_equal(
        scratch_run(
            &scratch,
            "$GAME new mine --tiled && $GAME convert first-light light.tmx && cp -r '%s/mods/skyfalls' .",
            PROJECT_FOLDER)
            .status,
        0);
    expect_same_after_saving(&scratch, "mine/first", 4);
    expect_same_after_saving(&scratch, "light", 4);
    expect_same_after_saving(&scratch, "skyfalls/skyfalls", 4);
    scratch_close(&scratch);
}

TEST(tile_layers_are_drawn_as_tmxrasterizer_draws_them) {
    Scratch scratch = scratch_open();
    assert_int_equal(editor_count_differences(&scratch, KEPT "/sample.tmx"), 0);
    assert_int_equal(editor_count_differences(&scratch, KEPT "/sample.tmj"), 0);
    scratch_close(&scratch);
}

int main(void) {
    if (!editor_is_installed()) return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_maps_play_to_the_same_hash_after_tiled_has_saved_them_in_each_syntax),
        cmocka_unit_test(tile_layers_are_drawn_as_tmxrasterizer_draws_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

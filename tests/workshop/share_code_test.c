#include "workshop/share_code.h"

#include "base/random.h"
#include "base/scalar.h"
#include "base/text_buffer.h"
#include "support/process.h"
#include "support/test.h"
#include "workshop/shelf.h"

#define SKY "[map]\n.\n.\n.....S\n"

static const char *code_of(Arena *arena, const char *text) {
    const char *code;
    assert_null(share_code_of_text(arena, (Bytes){(const uint8_t *)text, strlen(text)}, &code));
    return code;
}

/* The level, or else why there is none. */
static const char *read_code(Arena *arena, const char *text) {
    Bytes level;
    const char *problem = share_code_read(arena, text, &level);
    return problem ? problem : (const char *)level.data;
}

/* The code, or else why there is none. */
static const char *make_code(Arena *arena, const char *path) {
    Mod mod;
    assert_true(mod_open(&mod, path, PROJECT_FOLDER, &(Diagnostics){.arena = arena}));
    const char *code;
    const char *problem = share_code_make(arena, &mod, 0, &code);
    return problem ? problem : code;
}

TEST(any_bytes_come_back_from_letters_that_are_safe_in_a_link) {
    Random random = {1};
    for (size_t size = 0; size < 64; size++) {
        Arena arena = {0};
        uint8_t *data = ARENA_NEW(&arena, uint8_t, size + 1);
        for (size_t i = 0; i < size; i++)
            data[i] = (uint8_t)random_below(&random, 256);
        const char *code;
        Bytes level;
        assert_null(share_code_of_text(&arena, (Bytes){data, size}, &code));
        assert_int_equal(strspn(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"),
                         strlen(code));
        assert_null(share_code_read(&arena, code, &level));
        assert_int_equal(level.size, size);
        assert_memory_equal(level.data, data, size + 1);
        arena_free(&arena);
    }
}

TEST(a_code_from_the_first_version_is_still_read) {
    Arena arena = {0};
    assert_string_equal(read_code(&arena, "dw1-27-eNqLzk0siOXSA0EQCOYCACdmA7Qz"), SKY);
    arena_free(&arena);
}

TEST(a_code_is_found_in_a_link_or_a_message) {
    static const char *const around[][2] = {{"https://example.org/dw2-site/#", ""},
                                            {"Try this: ", ". It is hard!"},
                                            {"[mine](https://example.org/?a=b#", ")"},
                                            {"My dw2-ish level, after dw1-test: ", ""},
                                            {"\r\n  \"", "\"\r\n"}};
    Arena arena = {0};
    const char *code = code_of(&arena, SKY);
    for (int i = 0; i < COUNT_OF(around); i++)
        assert_string_equal(
            read_code(&arena, arena_format(&arena, "%s%s%s", around[i][0], code, around[i][1])), SKY);
    assert_null(share_code_find("mods/dw1-2-old/first.level"));
    assert_contains(read_code(&arena, "https://example.org/"), "there is no level's link or code");
    arena_free(&arena);
}

TEST(a_mail_may_break_it_anywhere_and_quote_it) {
    Arena arena = {0};
    const char *code = code_of(&arena, SKY);
    for (int at = (int)strlen("dw1-"); code[at]; at++)
        assert_string_equal(read_code(&arena, arena_format(&arena, "> %.*s\r\n> %s", at, code, code + at)),
                            SKY);
    arena_free(&arena);
}

TEST(one_that_is_cut_off_damaged_or_newer_says_so) {
    Arena arena = {0};
    const char *code = code_of(&arena, SKY);
    size_t length = strlen(code);
    for (size_t kept = strlen("dw1-"); kept < length - 1; kept++) {
        const char *part = arena_text(&arena, code, kept);
        assert_contains(read_code(&arena, part), "cut off");
        assert_contains(
            read_code(&arena, arena_format(&arena, "%s is what I made for you all on Sunday last", part)),
            "cut off");
    }
    char *changed = arena_text(&arena, code, length);
    changed[length / 2] = changed[length / 2] == 'A' ? 'B' : 'A';
    assert_contains(read_code(&arena, changed), "damaged");
    assert_contains(read_code(&arena, "dw1-99999999999999999999-AAAA"), "cut off");
    assert_contains(read_code(&arena, "dw2-4-AAAAz"), "newer");
    arena_free(&arena);
}

TEST(one_that_swells_past_the_limit_is_refused) {
    enum { SIZE = (4 << 20) + 1 };
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    Arena arena = {0};
    Bytes zeros = {ARENA_NEW(&arena, uint8_t, SIZE), SIZE};
    assert_contains(share_code_of_text(&arena, zeros, &(const char *){0}), "too large");
    Bytes deflated;
    assert_null(zip_file_deflate(&arena, zeros, &deflated));
    TextBuffer code = {.arena = &arena};
    text_format(&code, "dw1-%d-", (int)(deflated.size + 2) / 3 * 4);
    for (size_t at = 0; at < deflated.size; at += 3)
        for (int shift = 18; shift >= 0; shift -= 6)
            text_add(&code, &digits[big_endian_at(deflated, at, 3) >> shift & 63], 1);
    assert_contains(read_code(&arena, code.text), "more than the limit of 4 MB");
    arena_free(&arena);
}

TEST(a_level_with_files_of_its_own_has_no_code) {
    Scratch scratch = scratch_open();
    const char *path = scratch_write(&scratch, "a.level", SKY "[enemy e]\nlike = alien\nsprite = moth\n");
    assert_int_equal(
        scratch_run(&scratch, "cp '%s/mods/breakout/sprites/bat.png' moth.png", PROJECT_FOLDER).status, 0);
    assert_string_equal(make_code(&scratch.arena, path), "it uses the mod's own moth.png");
    scratch_write(&scratch, "a.level", SKY);
    assert_string_equal(make_code(&scratch.arena, path), code_of(&scratch.arena, SKY));
    assert_string_equal(make_code(&scratch.arena, PROJECT_FOLDER "/mods/skyfalls"), "it is not a text level");
    scratch_close(&scratch);
}

TEST(a_friend_gets_the_same_level_from_a_short_code) {
    static const char *const levels[] = {"assets/starts/stage.level", "assets/starts/court.level",
                                         "assets/starts/breakout.level", "levels/first-light.level"};
    Scratch scratch = scratch_open();
    Diagnostics diagnostics = {.arena = &scratch.arena};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const char *path = path_join(&scratch.arena, PROJECT_FOLDER, levels[i]);
        const char *code = make_code(&scratch.arena, path);
        assert_between(strlen(code), 100, 7900);
        const char *received = shelf_receive(scratch.folder, code, &diagnostics);
        assert_true(shelf_has_received(scratch.folder, received));
        assert_false(shelf_has_received(scratch.folder, path));
        assert_string_equal(scratch_read(&scratch, received), scratch_read(&scratch, path));
        Result sent = scratch_run(&scratch, "$GAME sim '%s' --autopilot --seconds 2 --json", path);
        Result got = scratch_run(&scratch, "$GAME sim '%s' --autopilot --seconds 2 --json", received);
        assert_contains(sent.out, "\"hash\":");
        assert_string_equal(got.out, sent.out);
    }
    assert_null(shelf_receive(scratch.folder, "dw1-40-AAAA", &diagnostics));
    assert_contains(diagnostics_first_error(&diagnostics)->cause, "cut off, after 4 of its 40 letters");
    scratch_close(&scratch);
}

int main(void) {
    if (!HAS_ZIPS) return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_come_back_from_letters_that_are_safe_in_a_link),
        cmocka_unit_test(a_code_from_the_first_version_is_still_read),
        cmocka_unit_test(a_code_is_found_in_a_link_or_a_message),
        cmocka_unit_test(a_mail_may_break_it_anywhere_and_quote_it),
        cmocka_unit_test(one_that_is_cut_off_damaged_or_newer_says_so),
        cmocka_unit_test(one_that_swells_past_the_limit_is_refused),
        cmocka_unit_test(a_level_with_files_of_its_own_has_no_code),
        cmocka_unit_test(a_friend_gets_the_same_level_from_a_short_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The replays in kept/ stand for those that players have kept, so they are never to be made again. */
#include "run/replay.h"
#include "support/test.h"

static int verify_folder(const char *folder) {
    Arena arena = {0};
    DiskList list = disk_list(&arena, folder, REPLAY_ENDING);
    Run *run = ARENA_NEW(&arena, Run, 1);
    for (int i = 0; i < list.count; i++) {
        Diagnostics diagnostics = {.arena = &arena};
        uint64_t last_hash;
        Content *content = replay_open(run, &last_hash, path_join(&arena, folder, list.names[i]),
                                       PROJECT_FOLDER, &diagnostics);
        if (!content) fail_msg("%s: %s", list.names[i], diagnostics.items[0].cause);
        int differs_at = replay_verify(run, last_hash);
        if (differs_at != NONE) fail_msg("%s differs by step %d", list.names[i], differs_at);
        assert_true(run->steps >= STEPS_PER_HASH);
        run_free(run);
        content_free(content);
    }
    arena_free(&arena);
    return list.count;
}

TEST(a_replay_of_each_released_format_still_plays_to_its_hashes) {
    assert_int_equal(verify_folder(PROJECT_FOLDER "/tests/run/kept"), 2);
}

TEST(the_corpus_of_the_first_rules_still_plays_to_its_hashes) {
    assert_int_equal(verify_folder(PROJECT_FOLDER "/tests/run/kept/rules-1"), 48);
}

TEST(replays_of_the_second_rules_still_play_to_their_hashes) {
    assert_int_equal(verify_folder(PROJECT_FOLDER "/tests/run/kept/rules-2"), 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_each_released_format_still_plays_to_its_hashes),
        cmocka_unit_test(the_corpus_of_the_first_rules_still_plays_to_its_hashes),
        cmocka_unit_test(replays_of_the_second_rules_still_play_to_their_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "run/replay.h"
#include "run/replay_format.h"
#include "run/simulate.h"
#include "run/wire.h"
#include "support/process.h"

TEST(a_replay_plays_to_the_same_report_in_every_motion_with_its_mod_edited_or_gone) {
    Scratch scratch = scratch_open();
    static const char *const options[] = {"--motion fixed --scenery pixels", "--coop --power 2",
                                          "--coop --level 2", "--motion delta --jitter 50 --checkpoint 1",
                                          "--motion frame --fps 90 --level 2"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        Result played = scratch_run(
            &scratch,
            "cp -R '%s/mods/undertow' mod && $GAME sim mod --autopilot --seconds 20.3 --seed 7 %s --record r",
            PROJECT_FOLDER, options[i]);
        assert_int_equal(played.status, 0);
        Result edited = scratch_run(
            &scratch,
            "for file in mod/*.* mod/*/*.png; do echo broken >$file; done && $GAME replay r --verify");
        Result gone = scratch_run(&scratch, "rm -r mod && $GAME replay r --verify && ls");
        assert_string_equal(edited.out, played.out);
        assert_string_equal(gone.out, arena_format(&scratch.arena, "%sr\n", played.out));
        assert_string_equal(gone.err, "");
    }
    scratch_close(&scratch);
}

TEST(a_replay_shows_the_same_worlds_again_after_another_level_and_at_every_cap) {
    Scratch scratch = scratch_open();
    scratch_run(&scratch, "$GAME sim first-light --autopilot --seconds 4 --fps 37 --motion delta --record r");
    static const Pace paces[] = EVERY_CAP;
    Content *other = content_shipped("pong");
    Run run;
    uint64_t last_hash;
    Content *content = replay_open(&run, &last_hash, scratch_path(&scratch, "r"), PROJECT_FOLDER,
                                   &(Diagnostics){.arena = &scratch.arena});
    assert_non_null(content);
    uint64_t *hashes = ARENA_NEW(&scratch.arena, uint64_t, run.recording.steps + 1);
    for (int step = 0; step <= run.recording.steps; step++) {
        run_show_recorded(&run, recording_seconds(&run.recording, step), true, NO_DEADLINE);
        hashes[step] = world_hash(run.world);
    }
    for (int i = 0; i < COUNT_OF(paces); i++) {
        run_show_recorded(&run, 0, false, NO_DEADLINE);
        assert_int_not_equal(world_hash(run.world), last_hash);
        VirtualClock clock = virtual_clock_start(paces[i].fps, 4.1, paces[i].jitter, 1, (Script){0});
        while (virtual_clock_next(&clock)) {
            run_show_recorded(&run, run_seconds(&run, clock.now), true, NO_DEADLINE);
            assert_int_equal(world_hash(run.world), hashes[run.steps]);
        }
        assert_int_equal(world_hash(run.world), last_hash);
        Run between;
        simulate(&between, other, "0 +up", MOTION_FIXED, paces[i], 1);
        run_free(&between);
    }
    run_free(&run);
    content_free(content);
    content_free(other);
    scratch_close(&scratch);
}

/* To the first rules a later key was a line that did nothing, whatever its value. */
TEST(the_level_in_an_old_replay_is_read_without_the_keys_that_came_later) {
    static const char text[] =
        "[enemy alien]\nlike = alien\nskill = fiendish\ngun_damage = 0\n[map]\n.\n..S\n";
    for (int rules = 1; rules <= 2; rules++) {
        Content *content = content_create(NULL, PROJECT_FOLDER);
        content->old_rules = rules;
        file_set_provide(&content->files, "old.level", (Bytes){(const uint8_t *)text, sizeof text - 1});
        content_read(content, "old.level", false);
        const Kind *alien = &content->level.kinds[level_find(&content->level, ROLE_BIT(ROLE_ENEMY), "alien")];
        assert_int_equal(content->diagnostics.errors, rules == 2);
        assert_near(alien->enemy.gun_damage, rules == 1 ? 100 : 0, 0);
        content_free(content);
    }
}

typedef struct {
    Scratch scratch;
    Bytes bytes;
} Sample;

static Sample record_sample(void) {
    Sample sample = {scratch_open(), {0}};
    scratch_run(&sample.scratch, "$GAME sim first-light --autopilot --seconds 5.5 --record r");
    assert_null(disk_read(&sample.scratch.arena, scratch_path(&sample.scratch, "r"), &sample.bytes));
    return sample;
}

static Result verify(Sample *sample, Bytes bytes) {
    assert_null(disk_replace(scratch_path(&sample->scratch, "changed"), bytes));
    return scratch_run(&sample->scratch, "$GAME replay changed --verify");
}

static void expect_refusal(Sample *sample, Bytes bytes, const char *message) {
    Result result = verify(sample, bytes);
    assert_contains(result.err, message);
    assert_int_equal(result.status, 1);
}

static Bytes encoded(Arena *arena, const ReplayNotes *notes, const Recording *recording) {
    Bytes bytes;
    assert_null(replay_encode(arena, notes, recording, &bytes));
    return bytes;
}

TEST(verify_names_the_first_step_found_to_differ) {
    Sample sample = record_sample();
    Arena *arena = &sample.scratch.arena;
    ReplayNotes notes;
    Recording recording;
    assert_null(replay_decode(arena, sample.bytes, &notes, &recording));
    assert_int_equal(verify(&sample, encoded(arena, &notes, &recording)).status, 0);
    notes.last_hash++;
    expect_refusal(&sample, encoded(arena, &notes, &recording),
                   "error: step 660 is the first found to differ");
    recording.hashes[2]++;
    expect_refusal(&sample, encoded(arena, &notes, &recording),
                   "error: step 360 is the first found to differ");
    recording.start.loadouts[0].weapon = 1 << 20;
    expect_refusal(&sample, encoded(arena, &notes, &recording), "damaged: it starts outside its level");
    recording_free(&recording);
    scratch_close(&sample.scratch);
}

TEST(a_cut_off_damaged_or_newer_file_gets_a_clear_message) {
    Sample sample = record_sample();
    uint8_t *data = (uint8_t *)sample.bytes.data;
    static const size_t cuts[] = {5, 20, 1000};
    for (int i = 0; i < COUNT_OF(cuts); i++)
        expect_refusal(&sample, (Bytes){data, cuts[i]}, "changed: error: this replay is cut off after");
    expect_refusal(&sample, (Bytes){data, sample.bytes.size - 1}, "is cut off");
    expect_refusal(&sample, (Bytes){data, 0}, "this file is empty");
    expect_refusal(&sample, (Bytes){data + 1, 100}, "not a Deltawing replay");
    data[sample.bytes.size / 2] ^= 1;
    expect_refusal(&sample, sample.bytes, "this replay is damaged");
    data[sample.bytes.size / 2] ^= 1;
    data[strlen(REPLAY_SIGNATURE) + 12] = 3;
    Wire wire = {true, data, sample.bytes.size, .at = sample.bytes.size - 8};
    wire_bits(&wire, &(uint64_t){wire_checksum(&wire)}, 8);
    expect_refusal(&sample, sample.bytes, "has rules 3, which need another Deltawing");
    data[strlen(REPLAY_SIGNATURE)] = 5;
    expect_refusal(&sample, sample.bytes, "has format 5, which needs a newer Deltawing");
    scratch_close(&sample.scratch);
}

/* With its checksum made good again, so that the damage gets as far as the reader's own checks. */
TEST(a_replay_with_any_byte_of_its_recording_changed_is_refused_or_is_judged_by_its_hashes) {
    Sample sample = record_sample();
    Content *content = content_shipped("first-light");
    World *world = world_create(&content->arena, &content->level);
    uint8_t *data = (uint8_t *)sample.bytes.data;
    Random random = {1};
    ReplayNotes notes;
    Recording true_one;
    assert_null(replay_decode(&sample.scratch.arena, sample.bytes, &notes, &true_one));
    int refused = 0;
    int found_to_differ = 0;
    int verified = 0;
    for (int round = 0; round < 300; round++) {
        size_t at =
            round % 3 ? sample.bytes.size - 9 - (size_t)random_below(&random, 900) : 33 + (size_t)round / 3;
        uint8_t original = data[at];
        data[at] = (uint8_t)random_bits(&random);
        Wire wire = {true, data, sample.bytes.size, .at = sample.bytes.size - 8};
        wire_bits(&wire, &(uint64_t){wire_checksum(&wire)}, 8);
        Arena arena = {0};
        Recording recording;
        if (replay_decode(&arena, sample.bytes, &notes, &recording)) {
            refused++;
        } else {
            recording.start = start_at_beginning(&content->level);
            int differs_at = recording_verify(&recording, world, &content->level);
            assert_true(differs_at % STEPS_PER_HASH == 0 && differs_at <= recording.steps);
            size_t shared = sizeof(uint64_t) * (size_t)int_min(recording.hash_count, true_one.hash_count);
            if (differs_at == 0) assert_memory_equal(recording.hashes, true_one.hashes, shared);
            found_to_differ += differs_at > 0;
            verified += differs_at == 0;
        }
        recording_free(&recording);
        arena_free(&arena);
        data[at] = original;
    }
    assert_true(refused >= 20 && found_to_differ >= 20 && verified >= 20);
    recording_free(&true_one);
    content_free(content);
    scratch_close(&sample.scratch);
}

TEST(recording_never_costs_another_file_and_says_at_once_if_it_cannot_be_written) {
    Scratch scratch = scratch_open();
    const char *level = scratch_write(&scratch, "mine.level", "[map]\nS\n");
    Result result = scratch_run(&scratch, "$GAME sim pong --record mine.level");
    assert_contains(result.err, "there is already a file here that is not a replay");
    assert_string_equal(scratch_read(&scratch, level), "[map]\nS\n");
    result = scratch_run(&scratch, "$GAME pong --record no/such");
    assert_contains(result.err, "no/such: error: cannot write the replay");
    assert_int_equal(result.status, 1);
    /* A file size limit stands in for a full disk. */
    result = scratch_run(
        &scratch,
        "$GAME sim pong --record r && (trap '' XFSZ; ulimit -f 8; $GAME sim first-light --record r); "
        "echo status $?; $GAME replay r --verify | cut -c1-20; ls");
    assert_contains(result.out, "status 1\n{\"level\":\"The Gate\",\nmine.level\nr\n");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_plays_to_the_same_report_in_every_motion_with_its_mod_edited_or_gone),
        cmocka_unit_test(a_replay_shows_the_same_worlds_again_after_another_level_and_at_every_cap),
        cmocka_unit_test(the_level_in_an_old_replay_is_read_without_the_keys_that_came_later),
        cmocka_unit_test(verify_names_the_first_step_found_to_differ),
        cmocka_unit_test(a_cut_off_damaged_or_newer_file_gets_a_clear_message),
        cmocka_unit_test(
            a_replay_with_any_byte_of_its_recording_changed_is_refused_or_is_judged_by_its_hashes),
        cmocka_unit_test(recording_never_costs_another_file_and_says_at_once_if_it_cannot_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

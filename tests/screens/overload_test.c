/* A level that is too much for the machine, on a clock that moves on by a tenth of a second whenever it is
 * read. A frame reads it after each step, so it has time for three. */
#include "screens/rig.h"

#include "screens/frame.h"

enum { STEPS_PER_FRAME = 3 };

typedef struct {
    Ticks now, per_reading;
} SlowMachine;

static Ticks read_slowly(void *context) {
    SlowMachine *machine = context;
    return machine->now += machine->per_reading;
}

static void slow_down(Rig *rig) {
    SlowMachine *machine = ARENA_NEW(&rig->scratch.arena, SlowMachine, 1);
    Ticks frequency = rig->shell->clock.frequency;
    *machine = (SlowMachine){rig->director.last_frame, frequency / 10};
    rig->shell->clock = (Clock){read_slowly, machine, frequency};
}

/* Gives how many steps the Run in front has gone on by. */
static int64_t run_one_frame(Rig *rig) {
    int64_t before = director_run(&rig->director)->steps;
    frame_run(&rig->director, 0, TICKS_NEVER);
    return director_run(&rig->director)->steps - before;
}

static void play_for(Rig *rig, double seconds) {
    drop(rig, scratch_write(&rig->scratch, "a.level", OPEN_SKY));
    pass(rig, seconds);
}

TEST(a_frame_that_runs_out_of_time_drops_its_other_steps_and_says_so) {
    Rig *rig = *state;
    const Run *run = &rig->play->stage.run;
    play_for(rig, 1);
    slow_down(rig);
    for (int frame = 0; frame < 10; frame++)
        assert_int_equal(run_one_frame(rig), STEPS_PER_FRAME);
    assert_near(run_seconds(run, run->stepper.dropped) + world_of(rig)->tally.time,
                run_seconds(run, run->clock), STEP);
    assert_contains(rig->shell->notice.text, "running slowly");
    expect_replay_to_hold(rig);
}

TEST(a_key_that_is_pressed_just_before_an_overloaded_frame_acts_in_that_frame) {
    Rig *rig = *state;
    play_for(rig, 1);
    slow_down(rig);
    run_one_frame(rig);
    SDL_Event press = {
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_DOWN}};
    director_handle(&rig->director, &press, clock_now(rig->shell->clock));
    run_one_frame(rig);
    assert_true(world_of(rig)->players[0].position.y > level_of(rig)->start.y);
}

TEST(a_rewind_that_runs_out_of_time_stops_nearer_its_snapshot_and_is_smooth_again_afterwards) {
    Rig *rig = *state;
    const Run *run = &rig->play->stage.run;
    Clock usual = rig->shell->clock;
    play_for(rig, 5.9);
    slow_down(rig);
    set_key(rig, SDL_SCANCODE_BACKSPACE, true);
    run_one_frame(rig);
    assert_between(run->steps, 600, 600 + STEPS_PER_FRAME);
    expect_replay_to_hold(rig);

    rig->shell->clock = usual;
    int64_t before = run->steps;
    pass(rig, 0.02);
    assert_between(before - run->steps, 5, 7);
}

TEST(a_replay_plays_and_seeks_a_few_steps_a_frame_and_gets_to_the_same_world) {
    Rig *rig = *state;
    play_for(rig, 5.5);
    uint64_t played = world_hash(world_of(rig));
    tap(rig, SDL_SCANCODE_ESCAPE);
    pick(rig, "Title screen");
    watch_last_run(rig);
    slow_down(rig);
    for (int frame = 0; frame < 10; frame++)
        assert_between(run_one_frame(rig), 1, 2 * STEPS_PER_FRAME);
    assert_contains(rig->shell->notice.text, "running slowly");

    set_key(rig, SDL_SCANCODE_END, true);
    run_one_frame(rig);
    for (int frame = 0; frame < 40; frame++)
        assert_between(run_one_frame(rig), 0, STEPS_PER_FRAME);
    assert_int_equal(world_hash(world_of(rig)), played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_frame_that_runs_out_of_time_drops_its_other_steps_and_says_so),
        RIG_TEST(a_key_that_is_pressed_just_before_an_overloaded_frame_acts_in_that_frame),
        RIG_TEST(a_rewind_that_runs_out_of_time_stops_nearer_its_snapshot_and_is_smooth_again_afterwards),
        RIG_TEST(a_replay_plays_and_seeks_a_few_steps_a_frame_and_gets_to_the_same_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

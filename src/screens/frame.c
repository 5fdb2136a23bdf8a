#include "screens/frame.h"

#include "view/soundtrack.h"

Ticks frame_run(Director *director, Ticks lead, Ticks end) {
    /* Read the counter. The frame plays up to the time at which it will be seen. */
    Ticks now = ticks_min(ticks_max(clock_now(director->shell.clock) + lead, director->last_frame), end);
    frame_advance(director, now);

    /* Draw between the last two steps, by how much is left in the accumulator: see run_blend. */
    if (!director_is_still(director)) director_draw(director);
    return now;
}

void frame_advance(Director *director, Ticks now) {
    Shell *shell = &director->shell;
    Stage *stage = director_begin_frame(director, now); /* NULL unless a level's time is running */
    if (stage) {
        Run *run = &stage->run;
        Deadline deadline = stage_deadline(shell->clock);

        /* Add the time since the last frame to the accumulator, and spend it in steps. */
        run_accumulate(run, now);
        while (run_step(run)) {
            /* A level that is too much for the machine goes slowly, and the window still answers. */
            if (deadline_has_passed(deadline) && run_drop_steps(run)) shell_announce_overload(shell);
        }

        /* Show and sound what those steps reported. */
        stage_show_events(stage);
        if (stage->use == STAGE_PLAYED) soundtrack_play(shell->speaker, run->level, run->world, &run->events);
        if (stage_is_running(stage)) meter_add_frame(&shell->display.game_meter, run_frame_sample(run));
    }
    director_end_frame(director, now);
}

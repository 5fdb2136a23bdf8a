#include "screens/frame.h"

#include "platform/counter.h"
#include "view/soundtrack.h"

Ticks frame_run(Director *director, Ticks end) {
    /* Read the counter. */
    Ticks now = ticks_min(counter_now(), end);
    frame_advance(director, now, counter_now() + counter_frequency() / SLOWEST_FPS);

    /* Draw between the last two steps, by how much is left in the accumulator: see run_blend. */
    if (!director_is_still(director)) director_draw(director);
    return now;
}

void frame_advance(Director *director, Ticks now, Ticks deadline) {
    Shell *shell = &director->shell;
    Stage *stage = director_begin_frame(director, now); /* NULL unless a level's time is running */
    if (stage) {
        Run *run = &stage->run;

        /* Add the time since the last frame to the accumulator, and spend it in steps. */
        run_accumulate(run, now);
        while (run_step(run)) {
            /* A level that is too much for the machine goes slowly, and the window still answers. */
            if (counter_now() > deadline && run_drop_steps(run))
                shell_announce(shell, "This level is too much for the machine, so it is running slowly");
        }

        /* Show and sound what those steps reported. */
        stage_show_events(stage);
        if (stage->use == STAGE_PLAYED) soundtrack_play(shell->speaker, run->level, run->world, &run->events);
        if (stage_is_running(stage)) meter_add_frame(&shell->display.game_meter, run_frame_sample(run));
    }
    director_end_frame(director, now);
}

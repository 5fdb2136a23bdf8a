#include "app/launch.h"
#include "app/report.h"

/* A series goes on to its next level, and takes the first upgrade that it is offered. */
static bool go_on(Stage *stage, Playlist *playlist) {
    const Run *run = &stage->run;
    const Mod *mod = &playlist->open->mod;
    if (run->world->outcome != OUTCOME_WON || mod->series == SERIES_LIST ||
        !playlist_has_level(playlist, playlist->index + 1))
        return false;
    Offer offer = playlist_offer(playlist, run->level);
    if (offer.count > 0) playlist_take_upgrade(playlist, run->level->kinds[offer.kinds[0]].name);
    Content *content = playlist_load(playlist, playlist->index + 1);
    if (content)
        stage_jump(stage, content, playlist_start_next(playlist, &content->level, run->world, run->level));
    return content != NULL;
}

int command_sim(const Invocation *invocation) {
    Stage *stage = ARENA_NEW(invocation->diagnostics->arena, Stage, 1);
    Playlist playlist;
    VirtualClock clock;
    int status = launch_virtual(stage, &playlist, &clock, invocation);
    if (status != EXIT_DONE) return status;

    do {
        while (stage_is_running(stage) && launch_next_frame(&clock, &invocation->options))
            run_frame(&stage->run, clock.now);
        launch_record(stage, &playlist, invocation);
    } while (go_on(stage, &playlist));
    report_print(&stage->run, &playlist);
    bool has_failed = invocation->diagnostics->errors > 0 || playlist_problems(&playlist);
    stage_close(stage);
    playlist_close(&playlist);
    return has_failed ? EXIT_BAD_FILE : EXIT_DONE;
}

#include "screens/title/demo.h"

#include "game/start.h"
#include "pilot/rally_sight.h"

#define SCENE_SECONDS 22.0
#define REST_SECONDS 2.0
#define LONGEST_SKIP_SECONDS 12.0
#define FADE_SECONDS 0.4

/* A scene opens with a gold shot already on its way, so the first thing that it shows is the guard. */
static void skip_to_rally(Stage *stage) {
    Run *run = &stage->run;
    while (stage_is_running(stage) && run->world->ball_count == 0 &&
           run->world->tally.time < LONGEST_SKIP_SECONDS &&
           !rally_sight_take(run->world, run->level, run->world->players).crossing.is_found)
        run_single_step(run);
    stage->head_start_seconds = run->world->tally.time;
}

bool demo_show(Demo *demo, Playlist *campaign, int index, const Shell *shell, Ticks now) {
    memcpy(campaign->ship, shell->profile.settings.ship, sizeof campaign->ship);
    Content *content = playlist_load(campaign, index);
    if (campaign->awaited) return false;
    demo->index = index;
    demo->cut_at = shell->time;
    if (!content) return false;
    const Level *level = &content->level;
    int level_count = campaign->open->mod.level_count;
    int tour = demo->scenes++ / level_count;
    StartState start =
        start_at_checkpoint(level, level->checkpoint_count > 0 ? 1 + tour % level->checkpoint_count : 0);
    start.is_docked = true;
    RunOptions options = {
        .world.seed = (uint64_t)demo->scenes, .motion = shell->motion, .frequency = shell->clock.frequency};
    stage_close(&demo->stage);
    stage_open(&demo->stage, content, options, (Piloting){.is_on = true}, start, now);
    demo->stage.use = STAGE_DEMO;
    hangar_read(&demo->hangar, level);
    skip_to_rally(&demo->stage);
    return true;
}

void demo_cut_if_due(Demo *demo, Playlist *campaign, int wanted, const Shell *shell, Ticks now) {
    const Stage *stage = &demo->stage;
    double age = shell->time - demo->cut_at;
    bool has_other_ship = strcmp(campaign->ship, shell->profile.settings.ship) != 0;
    bool is_over = stage->seconds_since_end > REST_SECONDS && age > REST_SECONDS;
    /* Someone who is watching the timing panel or the X-ray does not want the level whisked away. */
    bool has_had_its_turn = age > SCENE_SECONDS && !display_has_overlay(&shell->display);
    /* While another level is being downloaded, this one goes round again. */
    if (campaign->awaited && !remote_has_come(campaign->awaited)) {
        if (is_over) demo_show(demo, campaign, demo->index, shell, now);
    } else if (has_other_ship)
        demo_show(demo, campaign, int_max(wanted, 0), shell, now);
    else if (wanted != NONE && (wanted != demo->index || is_over))
        demo_show(demo, campaign, wanted, shell, now);
    else if (wanted == NONE && (is_over || has_had_its_turn))
        demo_show(demo, campaign, (demo->index + 1) % campaign->open->mod.level_count, shell, now);
}

void demo_draw(const Demo *demo, const Shell *shell) {
    display_draw_view(&shell->display, &shell->ui, &demo->stage);
    ui_dim(&shell->ui, 1 - (shell->time - demo->cut_at) / FADE_SECONDS);
}

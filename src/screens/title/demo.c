#include "screens/title/demo.h"

#include "game/start.h"
#include "screens/play/saved_game.h"

#define SCENE_SECONDS 22.0
#define REST_SECONDS 2.0
#define FADE_SECONDS 0.4

bool demo_show(Demo *demo, Playlist *campaign, int index, const Shell *shell, Ticks now) {
    Content *content = playlist_load(campaign, index);
    demo->index = index;
    demo->cut_at = shell->time;
    if (!content) return false;
    const Level *level = &content->level;
    int level_count = campaign->open->mod.level_count;
    int tour = demo->scenes++ / level_count;
    StartState start =
        start_at_checkpoint(level, level->checkpoint_count > 0 ? 1 + tour % level->checkpoint_count : 0);
    start.is_docked = true;
    start = start_with_usual_power(start, level, index + 2,
                                   level_count); /* a little ahead of itself, for the show */
    RunOptions options = {
        .world.seed = (uint64_t)demo->scenes, .motion = shell->motion, .frequency = shell->clock.frequency};
    stage_close(&demo->stage);
    stage_open(&demo->stage, content, options, (Piloting){.is_on = true}, start, now);
    demo->stage.use = STAGE_DEMO;
    return true;
}

void demo_cut_if_due(Demo *demo, Playlist *campaign, int wanted, const Shell *shell, Ticks now) {
    const Stage *stage = &demo->stage;
    double age = shell->time - demo->cut_at;
    bool is_over = stage->seconds_since_end > REST_SECONDS && age > REST_SECONDS;
    /* Someone who is watching the timing panel or the X-ray does not want the level whisked away. */
    bool has_had_its_turn = age > SCENE_SECONDS && !display_has_overlay(&shell->display);
    if (wanted != NONE && (wanted != demo->index || is_over))
        demo_show(demo, campaign, wanted, shell, now);
    else if (wanted == NONE && (is_over || has_had_its_turn))
        demo_show(demo, campaign, (demo->index + 1) % campaign->open->mod.level_count, shell, now);
}

void demo_draw(const Demo *demo, const Shell *shell) {
    display_draw_view(&shell->display, &shell->ui, &demo->stage);
    ui_dim(&shell->ui, 1 - (shell->time - demo->cut_at) / FADE_SECONDS);
}

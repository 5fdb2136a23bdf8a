#include "screens/play/ghost.h"

#include "screens/menus/sheet.h"
#include "screens/play/modes.h"
#include "view/ghost_view.h"

/* At the very start of a step the player's World has taken it, and the ghost must have too. */
#define LEAST_BLEND 1e-3

static void tell_problem(const Diagnostics *diagnostics, Shell *shell) {
    diagnostics_print(diagnostics, stderr);
    shell_announce(shell, "There is no ghost: %.170s", diagnostics->items[0].cause);
}

void ghost_open(Ghost *ghost, const char *path, Shell *shell) {
    *ghost = (Ghost){.level_index = NONE};
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    if (path && !replay_read(&ghost->replay, path, shell->game_folder, &diagnostics))
        tell_problem(&diagnostics, shell);
    arena_free(&arena);
}

void ghost_close(Ghost *ghost) {
    stage_close(&ghost->stage);
    replay_free(&ghost->replay);
}

bool ghost_is_of_one_level(const Ghost *ghost) {
    return ghost->replay.path && !*ghost->replay.series.summary.mode;
}

static void open_stage(Ghost *ghost, int level_index, Shell *shell) {
    const ReplaySummary *summary = &ghost->replay.series.summary;
    int index = ghost_is_of_one_level(ghost) ? 0 : level_index - summary->first_stage;
    Stage *stage = &ghost->stage;
    stage_close(stage);
    ghost->level_index = level_index;
    if (index == summary->stage_count) shell_announce(shell, "You have outlasted the ghost");
    if (index < 0 || index >= summary->stage_count) return;
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    stage->content = replay_open_stage(&stage->run, &(uint64_t){0}, &ghost->replay, index, &diagnostics);
    if (stage->content)
        scene_open(&stage->scene, stage->run.level);
    else
        tell_problem(&diagnostics, shell);
    arena_free(&arena);
}

static double length_of(const Ghost *ghost) {
    const Recording *recording = &ghost->stage.run.recording;
    return recording_seconds(recording, recording->steps);
}

/* A mode's levels are made afresh, and another Deltawing or a mod may make others of the same seed. */
static bool is_in_same_level(const Ghost *ghost, const Stage *player) {
    const Level *own = ghost->stage.run.level;
    const Level *players = player->run.level;
    return strcmp(own->name, players->name) == 0 && level_size(own).x == level_size(players).x &&
           level_size(own).y == level_size(players).y;
}

void ghost_follow(Ghost *ghost, const Stage *player, int level_index, double began_at, Shell *shell) {
    if (!ghost->replay.path) return;
    const Run *run = &player->run;
    bool is_new = level_index != ghost->level_index;
    if (is_new) open_stage(ghost, level_index, shell);
    if (!ghost->stage.content) return;
    if (is_new && !is_in_same_level(ghost, player))
        shell_announce(shell, "The ghost flew another stage here, so only the gap is shown");
    ghost->seconds = run->world->tally.time - began_at -
                     (1 - scalar_max(run_blend(run), LEAST_BLEND)) * run->blended_seconds;
    double wanted =
        stage_is_running(player) ? scalar_min(ghost->seconds, length_of(ghost)) : length_of(ghost);
    /* The rest of its flight is played over several frames, so that none of them is held up for long. */
    Deadline deadline = stage_deadline(shell->clock);
    if (!stage_is_running(player)) deadline.at = clock_now(shell->clock) + shell->clock.frequency / 100;
    run_show_recorded(&ghost->stage.run, wanted, false, deadline);
}

static bool is_against_clock(const Ghost *ghost) {
    return mode_named(ghost->replay.series.summary.mode).is_timed;
}

static int64_t won_in_level(const Run *run) {
    return run->world->tally.score - run->recording.start.tally.score;
}

/* While both are at a boss, the gap is what it was when they began on it. */
static double seconds_ahead(const Ghost *ghost, const Stage *player) {
    double opening = ghost->stage.run.recording.start.tally.time;
    if (!stage_is_running(player)) return opening + length_of(ghost) - player->run.world->tally.time;
    bool has_won = ghost->stage.run.world->outcome == OUTCOME_WON;
    return opening + (has_won ? length_of(ghost) : ghost->seconds) - run_shown_time(&player->run);
}

bool ghost_lead(const Ghost *ghost, const Stage *player, double *lead) {
    const ReplaySummary *summary = &ghost->replay.series.summary;
    const Run *run = &ghost->stage.run;
    int64_t score = player->run.world->tally.score;
    if (!ghost->stage.content) {
        *lead = (double)(score - summary->score);
        return ghost->replay.path && !is_against_clock(ghost) && !ghost_is_of_one_level(ghost) &&
               ghost->level_index >= summary->first_stage + summary->stage_count;
    }
    *lead = is_against_clock(ghost)        ? seconds_ahead(ghost, player)
            : ghost_is_of_one_level(ghost) ? (double)(won_in_level(&player->run) - won_in_level(run))
                                           : (double)(score - run->world->tally.score);
    return true;
}

/* One that has won flies on out of the view. One whose replay just stops is gone. */
void ghost_draw_ships(const Ghost *ghost, const Stage *player, const Shell *shell) {
    if (!ghost->stage.content || !stage_is_running(player) || shell->display.panel == PANEL_FULL) return;
    if (!is_in_same_level(ghost, player)) return;
    const Ui *ui = &shell->ui;
    Moment moment = stage_moment(&ghost->stage, ui);
    double over = ghost->seconds - length_of(ghost);
    if (over > 0 && moment.world->outcome != OUTCOME_WON) return;
    moment.time += scalar_max(over, 0);
    moment.canvas = stage_moment(player, ui).canvas;
    ghost_view_draw(&moment);
}

void ghost_draw_gap(const Ghost *ghost, const Stage *player, const Shell *shell, bool is_under_badge) {
    double lead;
    if (shell->cover != COVER_NONE || shell->display.panel != PANEL_NONE || !ghost_lead(ghost, player, &lead))
        return;
    char gap[48] = "even";
    int64_t units = llround(is_against_clock(ghost) ? 10 * lead : lead);
    if (units != 0 && is_against_clock(ghost))
        snprintf(gap, sizeof gap, "%.1f s %s", fabs(lead), units > 0 ? "ahead" : "behind");
    else if (units != 0)
        snprintf(gap, sizeof gap, "%c%s", units > 0 ? '+' : '-', figure_of(llabs(units)).text);
    ghost_view_draw_gap(&shell->ui, is_under_badge ? 16 : 3, gap, (units > 0) - (units < 0));
}

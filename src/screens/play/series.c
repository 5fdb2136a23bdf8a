#include "screens/play/series.h"

#include "screens/play/replay_keeper.h"

#include <inttypes.h>

static RunSlot slot_of(Purpose purpose) {
    return purpose == PURPOSE_DAILY ? RUN_SLOT_DAILY : RUN_SLOT_ENDLESS;
}

const SavedRun *series_saved_run(const Profile *profile, Purpose purpose, Team team) {
    return purpose == PURPOSE_ENDLESS || purpose == PURPOSE_DAILY ? &profile->runs[slot_of(purpose)][team]
                                                                  : NULL;
}

/* With no level to look them up in, all are taken. */
static void take_saved_upgrades(Playlist *playlist, const SavedRun *saved, const Level *level) {
    for (int i = 0; i < saved->upgrade_count; i++)
        if (!level || level_find(level, ROLE_BIT(ROLE_UPGRADE), saved->upgrades[i]) != NONE)
            playlist_take_upgrade(playlist, saved->upgrades[i]);
}

Content *series_resume(Playlist *playlist, const SavedRun *saved, Shell *shell) {
    playlist->seed = strtoull(saved->seed, NULL, 10);
    take_saved_upgrades(playlist, saved, NULL);
    Content *content = playlist_load(playlist, saved->stages_won);
    if (content || playlist->awaited) return content;

    /* It may name an upgrade that this Deltawing lacks. The stage made without any shows which there are. */
    playlist->upgrades = (Names){0};
    Content *plain = playlist_load(playlist, saved->stages_won);
    if (!plain) return NULL;
    take_saved_upgrades(playlist, saved, &plain->level);
    content_free(plain);
    content = playlist_load(playlist, saved->stages_won);
    if (content)
        shell_announce(shell, "This run goes on without the upgrades that are no longer in the game");
    return content;
}

/* The saved run, if it is this one and has won so many stages. */
static const SavedRun *saved_at(const Play *play, const Shell *shell, int stages_won) {
    const SavedRun *saved =
        series_saved_run(&shell->profile, play->scorekeeper.purpose, play->scorekeeper.team);
    bool is_this = saved && stages_won > 0 && saved->stages_won == stages_won &&
                   strtoull(saved->seed, NULL, 10) == play->playlist.seed;
    return is_this ? saved : NULL;
}

static void save(const Play *play, Shell *shell, SavedRun *run) {
    Names upgrades = play->playlist.upgrades;
    run->upgrade_count = run->stages_won > 0 ? int_min(upgrades.count, SAVED_UPGRADE_LIMIT) : 0;
    for (int i = 0; i < run->upgrade_count; i++)
        snprintf(run->upgrades[i], sizeof run->upgrades[i], "%s", upgrades.names[i]);
    profile_save_run(&shell->profile, slot_of(play->scorekeeper.purpose), play->scorekeeper.team, run);
}

/* The run is offered as a best after every stage, so that one that is never finished counts too. As in the
 * campaign, a new one leaves the saved one alone until it has got past its first stage. */
void series_end_level(Play *play, Shell *shell) {
    const Run *run = &play->stage.run;
    bool is_won = run->world->outcome == OUTCOME_WON;
    bool goes_on = is_won && play_has_next_level(play);
    if (!scorekeeper_is_ranked(&play->scorekeeper)) play->is_best_run = false;
    play->is_best_run |=
        replay_keeper_end_run(&play->scorekeeper, shell, play->playlist.seed, is_won && !goes_on);
    if (!series_saved_run(&shell->profile, play->scorekeeper.purpose, play->scorekeeper.team)) return;
    SavedRun saved = {scorekeeper_carried(&play->scorekeeper, run, ""),
                      .stages_won = goes_on ? play->playing_index + 1 : 0,
                      .milliseconds = (int64_t)(1000 * run->world->tally.time + 0.5)};
    snprintf(saved.seed, sizeof saved.seed, "%" PRIu64, play->playlist.seed);
    if (goes_on || saved_at(play, shell, play->playing_index + play->has_saved_win))
        save(play, shell, &saved);
    play->has_saved_win = goes_on;
}

void series_note_choice(const Play *play, Shell *shell) {
    const SavedRun *saved = saved_at(play, shell, play->choosing.next_index);
    if (!saved) return;
    SavedRun changed = *saved;
    changed.has_chosen = true;
    save(play, shell, &changed);
}

void series_follow(const Play *play, Shell *shell) {
    const SavedRun *saved = saved_at(play, shell, play->playing_index);
    const World *world = play->stage.run.world;
    for (int i = 0; saved && i < world->player_count; i++) {
        int lives = int_max(world->players[i].loadout.lives, 1);
        if (lives >= saved->progress.ships[i].lives) continue;
        SavedRun changed = *saved;
        changed.progress.ships[i].lives = lives;
        save(play, shell, &changed);
    }
}

Figure series_label(Series series, uint64_t seed) {
    Figure label = {""};
    if (series == SERIES_ENDLESS) snprintf(label.text, sizeof label.text, "Seed %" PRIu64, seed);
    if (series == SERIES_DAILY)
        snprintf(label.text, sizeof label.text, "Daily run of %d-%02d-%02d", (int)(seed / 10000 % 10000),
                 (int)(seed / 100 % 100), (int)(seed % 100));
    return label;
}

#include "profile/profile.h"

#include <string.h>

static void load(Profile *profile, const StoreForm *form, void *value) {
    Store store = store_open(profile->folder, form, value, &profile->trouble);
    if (store.is_unread)
        diagnostics_warning(&profile->trouble, (Place){.file = store.path}, "cannot read the %s: %s",
                            form->name, store.obstacle);
    store_close(&store);
}

void profile_open(Profile *profile, const char *folder) {
    *profile = (Profile){.folder = folder, .trouble.arena = &profile->trouble_arena};
    load(profile, &SETTINGS_FORM, &profile->settings);
    load(profile, &REACHED_FORM, &profile->reached);
    for (int team = 0; team < TEAM_COUNT; team++) {
        load(profile, &PROGRESS_FORMS[team], &profile->progress[team]);
        for (int slot = 0; slot < RUN_SLOT_COUNT; slot++)
            load(profile, &SAVED_RUN_FORMS[slot][team], &profile->runs[slot][team]);
        load(profile, &SCORES_FORMS[team], &profile->scores[team]);
        load(profile, &FIRST_EDITION_FORMS[team], &profile->first_edition[team]);
    }
}

void profile_forget_trouble(Profile *profile) {
    arena_free(&profile->trouble_arena);
    profile->trouble = (Diagnostics){.arena = &profile->trouble_arena};
}

static void finish(Store *store, const void *value) {
    store_save(store, value);
    store_close(store);
}

void profile_set(Profile *profile, Setting setting, int value) {
    Settings saved;
    Store store = store_open(profile->folder, &SETTINGS_FORM, &saved, &profile->trouble);
    saved.values[setting] = profile->settings.values[setting] = value;
    finish(&store, &saved);
}

void profile_choose_ship(Profile *profile, const char *name) {
    Settings saved;
    Store store = store_open(profile->folder, &SETTINGS_FORM, &saved, &profile->trouble);
    snprintf(saved.ship, sizeof saved.ship, "%s", name);
    memcpy(profile->settings.ship, saved.ship, sizeof saved.ship);
    finish(&store, &saved);
}

void profile_bind(Profile *profile, const Bindings *bindings) {
    Settings saved;
    Store store = store_open(profile->folder, &SETTINGS_FORM, &saved, &profile->trouble);
    saved.bindings = profile->settings.bindings = *bindings;
    finish(&store, &saved);
}

void profile_advance(Profile *profile, Team team, const Progress *progress) {
    Progress replaced;
    Store store = store_open(profile->folder, &PROGRESS_FORMS[team], &replaced, &profile->trouble);
    profile->progress[team] = *progress;
    finish(&store, progress);
}

void profile_save_run(Profile *profile, RunSlot slot, Team team, const SavedRun *run) {
    SavedRun replaced;
    Store store = store_open(profile->folder, &SAVED_RUN_FORMS[slot][team], &replaced, &profile->trouble);
    profile->runs[slot][team] = *run;
    finish(&store, run);
}

void profile_reach(Profile *profile, const Reach *reach) {
    if (!reached_add(&profile->reached, reach)) return;
    Reached saved;
    Store store = store_open(profile->folder, &REACHED_FORM, &saved, &profile->trouble);
    for (int i = 0; i < saved.count; i++)
        reached_add(&profile->reached, &saved.levels[i]);
    finish(&store, &profile->reached);
}

void profile_save_scores(Profile *profile, Team team) {
    Scores saved;
    Store store = store_open(profile->folder, &SCORES_FORMS[team], &saved, &profile->trouble);
    scores_merge(&profile->scores[team], &saved);
    finish(&store, &profile->scores[team]);
}

const char *profile_latest_name(const Profile *profile, Team team) {
    const char *name = scores_latest_name(&profile->scores[team]);
    return *name ? name : scores_latest_name(&profile->first_edition[team]);
}

void profile_add_score(Profile *profile, Team team, Score *score) {
    Scores *scores = &profile->scores[team];
    const char *latest = profile_latest_name(profile, team);
    if (!*score->name)
        snprintf(score->name, sizeof score->name, "%s",
                 *latest             ? latest
                 : team == TEAM_COOP ? "Pilots"
                                     : "Pilot");
    if (scores_rank(scores, score) == TABLE_LENGTH) return;
    scores_add(scores, score);
    profile_save_scores(profile, team);
}

#include "screens/title/replay_list.h"

#include "screens/play/modes.h"

#include <stdlib.h>

const char *replay_list_mode_label(const char *mode) {
    const char *label = mode_named(mode).label;
    return label ? label : mode;
}

static int level_index(const Mod *campaign, const char *level) {
    int index = 0;
    while (index < campaign->level_count && strcmp(campaign->levels[index], level) != 0)
        index++;
    return index;
}

static void add(ReplayList *list, ReplayGroup group, LibraryEntry entry, const char *label, int order) {
    *ARENA_APPEND(&list->arena, list->groups[group].rows, list->groups[group].count) =
        (ReplayRow){entry, label, order, .has_score = !entry.summary.is_bare};
}

static void add_entry(ReplayList *list, LibraryEntry entry, const Mod *campaign) {
    Arena *arena = &list->arena;
    const ReplaySummary *summary = &entry.summary;
    int order = mode_named(summary->mode).order;
    const char *mode_label = arena_format(arena, "%s", replay_list_mode_label(summary->mode));
    switch (entry.kind) {
    case ENTRY_LAST_LEVEL: add(list, GROUP_LATEST, entry, "Last run", -1); break;
    case ENTRY_LATEST_RUN: add(list, GROUP_LATEST, entry, mode_label, order); break;
    case ENTRY_DAILY_BEST:
    case ENTRY_MODE_BEST: add(list, GROUP_MODES, entry, mode_label, order); break;
    case ENTRY_STAGE_BEST:
        add(list, GROUP_STAGES, entry, arena_format(arena, "%s", summary->title),
            level_index(campaign, summary->level));
        break;
    case ENTRY_RECEIVED:
    case ENTRY_USERS: add(list, GROUP_FRIENDS, entry, entry.name, entry.problem != NULL); break;
    }
}

/* Bests stay in their places, and whatever piles up has the newest first. */
static int compare_rows(const void *left, const void *right) {
    const ReplayRow *a = left;
    const ReplayRow *b = right;
    const LibraryEntry *one = &a->entry;
    const LibraryEntry *other = &b->entry;
    if (a->order != b->order) return a->order - b->order;
    if (one->kind == ENTRY_STAGE_BEST || one->kind == ENTRY_MODE_BEST) {
        int by_team = (int)one->summary.is_coop - (int)other->summary.is_coop;
        int by_difficulty = (int)one->summary.difficulty - (int)other->summary.difficulty;
        if (by_team != 0 || by_difficulty != 0) return by_team != 0 ? by_team : by_difficulty;
    }
    if (one->kept_at != other->kept_at) return one->kept_at < other->kept_at ? 1 : -1;
    return strcmp(one->path, other->path);
}

void replay_list_read(ReplayList *list, const char *user_folder, const Mod *campaign) {
    replay_list_close(list);
    Library library = replay_library_list(&list->arena, user_folder);
    for (int i = 0; i < library.count; i++)
        add_entry(list, library.entries[i], campaign);
    for (int group = 0; group < GROUP_COUNT; group++)
        if (list->groups[group].count > 1)
            qsort(list->groups[group].rows, (size_t)list->groups[group].count, sizeof(ReplayRow),
                  compare_rows);
    if (list->first_shown >= list->groups[list->group].count) list->first_shown = 0;
}

static void stop_trying(ReplayList *list) {
    if (list->content) run_free(&list->run);
    content_free(list->content);
    list->content = NULL;
    list->tried = NULL;
}

void replay_list_find_score(ReplayList *list, ReplayRow *row, const Shell *shell) {
    enum { SLICES_PER_SECOND = 200 };
    if (row != list->tried) stop_trying(list);
    if (!row || row->has_score || row->is_tried) return;
    if (!list->tried) {
        list->content = replay_open(&list->run, &list->last_hash, row->entry.path, shell->game_folder,
                                    &(Diagnostics){.arena = &list->arena});
        list->tried = row;
        row->is_tried = !list->content;
        if (list->content) replay_summary_set_text(row->entry.summary.title, list->content->level.name);
        return;
    }
    Run *run = &list->run;
    Deadline deadline = {shell->clock, clock_now(shell->clock) + shell->clock.frequency / SLICES_PER_SECOND};
    if (!run_show_recorded(run, row->entry.summary.seconds, false, deadline)) return;
    row->entry.summary.score = run->world->tally.score - run->recording.start.tally.score;
    row->has_score = world_hash(run->world) == list->last_hash;
    row->is_tried = true;
    stop_trying(list);
}

void replay_list_close(ReplayList *list) {
    stop_trying(list);
    arena_free(&list->arena);
    memset(list->groups, 0, sizeof list->groups);
    list->prompt.is_open = false;
}

const LibraryEntry *replay_list_stage_best(const ReplayList *list, const char *level, Difficulty difficulty,
                                           Team team) {
    for (int i = 0; i < list->groups[GROUP_STAGES].count; i++) {
        const LibraryEntry *entry = &list->groups[GROUP_STAGES].rows[i].entry;
        const ReplaySummary *summary = &entry->summary;
        if (strcmp(summary->level, level) == 0 && summary->difficulty == difficulty &&
            summary->is_coop == (team == TEAM_COOP))
            return entry;
    }
    return NULL;
}

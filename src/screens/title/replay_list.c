#include "screens/title/replay_list.h"

#include <stdlib.h>

static const struct {
    const char *mode, *label;
} MODES[] = {{MODE_ENDLESS, "Endless"}, {MODE_RUSH, "Boss rush"}, {MODE_DAILY, "Daily"}};

static int mode_index(const char *mode) {
    int index = 0;
    while (index < COUNT_OF(MODES) && strcmp(MODES[index].mode, mode) != 0)
        index++;
    return index;
}

static int level_index(const Mod *campaign, const char *level) {
    int index = 0;
    while (index < campaign->level_count && strcmp(campaign->levels[index], level) != 0)
        index++;
    return index;
}

static void add(ReplayList *list, ReplayGroup group, ReplayRow row) {
    *ARENA_APPEND(&list->arena, list->groups[group].rows, list->groups[group].count) = row;
}

static void add_entry(ReplayList *list, LibraryEntry entry, const Mod *campaign) {
    Arena *arena = &list->arena;
    const ReplaySummary *summary = &entry.summary;
    int mode = mode_index(summary->mode);
    const char *mode_label =
        arena_format(arena, "%s", mode < COUNT_OF(MODES) ? MODES[mode].label : summary->mode);
    switch (entry.kind) {
    case ENTRY_LAST_LEVEL: add(list, GROUP_LATEST, (ReplayRow){entry, "Last run", -1}); break;
    case ENTRY_LATEST_RUN: add(list, GROUP_LATEST, (ReplayRow){entry, mode_label, mode}); break;
    case ENTRY_DAILY_BEST:
    case ENTRY_MODE_BEST: add(list, GROUP_MODES, (ReplayRow){entry, mode_label, mode}); break;
    case ENTRY_STAGE_BEST:
        add(list, GROUP_STAGES,
            (ReplayRow){entry, arena_format(arena, "%s", summary->title),
                        level_index(campaign, summary->level)});
        break;
    case ENTRY_RECEIVED:
    case ENTRY_USERS: add(list, GROUP_FRIENDS, (ReplayRow){entry, entry.name, entry.problem != NULL}); break;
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

void replay_list_close(ReplayList *list) {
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

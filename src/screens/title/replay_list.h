/* The replays that the title lists, sorted into the groups of their page. */
#ifndef SCREENS_TITLE_REPLAY_LIST_H
#define SCREENS_TITLE_REPLAY_LIST_H

#include "run/replay_library.h"
#include "screens/menus/prompt.h"

typedef enum { GROUP_LATEST, GROUP_STAGES, GROUP_MODES, GROUP_FRIENDS } ReplayGroup;

enum { GROUP_COUNT = GROUP_FRIENDS + 1 };

typedef struct {
    LibraryEntry entry;
    const char *label;
    int order; /* within its group, before the difficulty and the date */
} ReplayRow;

typedef struct {
    Arena arena;
    struct {
        ReplayRow *rows;
        int count;
    } groups[GROUP_COUNT];
    ReplayGroup group;
    int first_shown;
    int chosen; /* the row that the prompt is about */
    Prompt prompt;
} ReplayList;

/* Stays at the same group, and as near the same place in it as it can. */
void replay_list_read(ReplayList *list, const char *user_folder, const Mod *campaign);
void replay_list_close(ReplayList *list);

/* Or NULL. */
const LibraryEntry *replay_list_stage_best(const ReplayList *list, const char *level, Difficulty difficulty,
                                           Team team);

#endif

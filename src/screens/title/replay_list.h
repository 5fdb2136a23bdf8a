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
    int order;                /* within its group, before the difficulty and the date */
    bool has_score, is_tried; /* a bare replay has none until it has been played through */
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

    ReplayRow *tried; /* the one that is being played through, or NULL */
    Content *content;
    Run run;
    uint64_t last_hash;
} ReplayList;

/* Stays at the same group, and as near the same place in it as it can. */
void replay_list_read(ReplayList *list, const char *user_folder, const Mod *campaign);
void replay_list_close(ReplayList *list);

/* Call every frame, with the selected row or NULL. A bare replay does not say what it scored, so this plays
 * it, a little at a time. */
void replay_list_find_score(ReplayList *list, ReplayRow *row, const Shell *shell);

/* As the player knows it. A mod's run goes by the mod's name. */
const char *replay_list_mode_label(const char *mode);

/* Or NULL. */
const LibraryEntry *replay_list_stage_best(const ReplayList *list, const char *level, Difficulty difficulty,
                                           Team team);

#endif

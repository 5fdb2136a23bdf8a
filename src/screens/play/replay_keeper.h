/* Keeps what is played as replays: always the last run, in the user's folder, and where --record asks. */
#ifndef SCREENS_PLAY_REPLAY_KEEPER_H
#define SCREENS_PLAY_REPLAY_KEEPER_H

#include "screens/shell/shell.h"

/* NULL when the system gives no folder for it. */
const char *replay_keeper_last_run_path(Arena *arena);

/* `record_path` may be NULL. The first level played goes there, and the nth beside it with "-n" in its name.
 * False, and the player is told, if that could not be written. */
bool replay_keeper_save(const Stage *stage, Shell *shell, const char *record_path, int level_number);

#endif

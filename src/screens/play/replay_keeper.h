/* Keeps what is played as replays: always the last level and any best, in the user's folder, and where
 * --record asks. The player is told of whatever cannot be written. */
#ifndef SCREENS_PLAY_REPLAY_KEEPER_H
#define SCREENS_PLAY_REPLAY_KEEPER_H

#include "screens/play/scorekeeper.h"
#include "screens/shell/shell.h"

/* `record_path` may be NULL. The first level played goes there, and the nth beside it with "-n" in its name.
 * False if that could not be written. */
bool replay_keeper_save(const Stage *stage, Shell *shell, const char *record_path, int level_number);

/* When a level has been won, lost or given up. A stage's best is kept. In a mode, the level goes into the
 * team's run in progress at this index, in the place of any from there on; `seed` is the run's. */
void replay_keeper_end_level(const Scorekeeper *keeper, const Stage *stage, Shell *shell, uint64_t seed,
                             int index);

/* When a mode's run is over, after its last level has ended. True if it is the best, and is now kept as that.
 * `is_won` says that it was played to its very end, as a boss rush must be. */
bool replay_keeper_end_run(const Scorekeeper *keeper, Shell *shell, uint64_t seed, bool is_won);

/* Keeps a copy of a replay that has been dropped on the window, to be listed with friends'. */
void replay_keeper_receive(Shell *shell, const char *path);

#endif

/* A replay that is being raced: a second World, which is moved to the player's time in the level after each
 * frame. It only ever reads the player's, so whatever pauses, restarts or rewinds that needs nothing of it.
 */
#ifndef SCREENS_PLAY_GHOST_H
#define SCREENS_PLAY_GHOST_H

#include "run/replay.h"
#include "screens/shell/shell.h"

/* All zero when there is no race. */
typedef struct {
    Replay replay;
    Stage stage;     /* closed at a level that the replay does not have */
    int level_index; /* that it was opened for, or NONE */
    double seconds;  /* into the level */
} Ghost;

/* `path` may be NULL. The player is told if it cannot be read, and plays alone. */
void ghost_open(Ghost *ghost, const char *path, Shell *shell);
void ghost_close(Ghost *ghost);

/* Whether the replay is of a lone level, which is then the whole of the game. */
bool ghost_is_of_one_level(const Ghost *ghost);

/* After each frame. `began_at` is the game time at which the player's try at this level began. */
void ghost_follow(Ghost *ghost, const Stage *player, int level_index, double began_at, Shell *shell);

/* How far ahead the player is: in points, or for a boss rush in seconds. Once the player's level is over, it
 * is measured from where the ghost's ended. False when there is nothing to compare with. */
bool ghost_lead(const Ghost *ghost, const Stage *player, double *lead);

/* The gap is drawn last, so that it shows over the results. */
void ghost_draw_ships(const Ghost *ghost, const Stage *player, const Shell *shell);
void ghost_draw_gap(const Ghost *ghost, const Stage *player, const Shell *shell, bool is_under_badge);

#endif

/* Plays the real screens at random, on a made-up clock: keys, frame rates, rewinds, pauses, saved files,
 * changes of level, endless runs, the labs and the editor. */
#ifndef SOAK_MONKEY_H
#define SOAK_MONKEY_H

#include "screens/director.h"

#define MONKEY_MOD "mod" /* a folder that it writes in the current one */

typedef struct {
    Director director;
    Random random;
    double game_seconds, undrawn_seconds, saved_at;
    int64_t frames, draws, visits, reloads, rewound_frames;
} Monkey;

void monkey_open(Monkey *monkey);

/* Opens something at random, and plays it for about this long. Aborts if a World is ever unsound. */
void monkey_visit(Monkey *monkey, double seconds);

/* Goes to the same screen as always, so that the memory in use can be compared from one call to the next. */
void monkey_rest(Monkey *monkey);

#endif

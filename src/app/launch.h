/* From the command line to a level that is ready, and to the window or virtual clock that runs it. */
#ifndef APP_LAUNCH_H
#define APP_LAUNCH_H

#include "app/commands.h"
#include "run/virtual_clock.h"
#include "screens/director.h"

typedef struct {
    Playlist playlist;
    Content *content;
    StartState start;
} Launch;

/* Loads the level that the arguments name, or the campaign's. Gives the exit status; on failure there is
 * nothing to close. */
int launch_load(Launch *launch, const Invocation *invocation);

/* An empty script when --input was not given. */
bool launch_read_script(Script *script, const Invocation *invocation, Ticks frequency);

/* Whether --record's file can be written, asked before anything is played; and the writing, for a virtual
 * run. */
bool launch_can_record(const Invocation *invocation);
void launch_record(const Stage *stage, const Playlist *playlist, const Invocation *invocation);

RunOptions launch_run_options(const Options *options, Ticks frequency);
Piloting launch_piloting(const Options *options);

/* All of those, and a Stage opened on a virtual clock, for the commands that have no window. They close it,
 * and the Playlist. */
int launch_virtual(Stage *stage, Playlist *playlist, VirtualClock *clock, const Invocation *invocation);

/* False when its time is up, or when a run that is being recorded is asked to stop. */
bool launch_next_frame(VirtualClock *clock, const Options *options);

/* A run that is scripted, timed or reported is there to be compared with another, or with `sim`. */
bool launch_is_experiment(const Options *options);

/* Opens the window as the options ask. NULL, and reported, if it cannot. The caller starts and closes it. */
Director *launch_window(const Invocation *invocation);

#endif

/* An input script: timed presses and changes of pace.
 *
 *     0.5 +right +up2     up2 is the second player's
 *     0.52 -right
 *     2 fps 30
 *     3 stall 10 */
#ifndef RUN_SCRIPT_H
#define RUN_SCRIPT_H

#include "base/diagnostics.h"
#include "files/file_set.h"
#include "run/input_queue.h"
#include "timing/pacer.h"

/* The longest time that a script or an option may name. Ticks × 120 stay far from overflow within it. */
#define CLOCK_LIMIT_SECONDS 1e6

/* A change to the frames themselves: a new cap, or one long frame. */
typedef struct {
    Ticks time;
    int cap;
    Ticks stall; /* when this is not 0, the cap stays as it is */
} PaceChange;

/* Both lists are in order of time, whatever the file's order was. */
typedef struct {
    InputEvent *events;
    PaceChange *changes;
    int event_count, change_count;
} Script;

/* `has_window` allows the caps `vsync` and `off`. Memory comes from the diagnostics' arena. */
bool script_read(Script *script, File file, Ticks frequency, bool has_window, Diagnostics *diagnostics);

/* Takes the changes that are due at this clock time off the front of the script, into *cap and the pacer. */
void script_pace(Script *script, Ticks clock, int *cap, Pacer *pacer);

/* A cap as `--fps` and scripts write it. */
bool cap_parse(const char *text, bool has_window, int *cap);

#endif

/* Reads the command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "app/usage.h"
#include "endless/names.h"
#include "game/world.h"
#include "platform/window.h"
#include "timing/stepper.h"

typedef struct {
    Command command;
    const char **arguments; /* those that are not options */
    int argument_count;
    bool wants_help, wants_version;

    int cap;
    Motion motion;
    WorldOptions world;
    bool has_seed, has_difficulty, has_cap, has_picture;
    double reaction_milliseconds;
    const char *ship, *weapon; /* or NULL */
    Names upgrades;
    int power;      /* from 1, or 0 when not given */
    double seconds; /* below 0 when there is no limit */
    double jitter_percent;
    int column, checkpoint; /* NONE when not given */
    int level_number;       /* in a mod, or the depth of an endless run; from 1 */
    int page;               /* of a lab, from 1 */
    const char *input_path, *record_path;
    bool autopilot, no_guard, json, trace, verify, tiled;

    const char *output_path;
    int scale;
    bool map, xray, panel;
    int menu; /* which of --menu's choices, or NONE */

    PictureStyle picture;
    bool fullscreen, mute;
} Options;

/* False, with a message on stderr, for wrong usage. */
bool options_parse(Options *options, Arena *arena, int argc, char **argv);

#endif

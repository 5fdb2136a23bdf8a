/* The command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "game/world.h"
#include "platform/window.h"
#include "timing/stepper.h"

enum { EXIT_DONE = 0, EXIT_BAD_FILE = 1, EXIT_USAGE = 2 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_SHOT,
    COMMAND_LAB,
    COMMAND_REPLAY,
    COMMAND_CHECK,
    COMMAND_NEW,
    COMMAND_COLLIDE
} Command;

enum { COMMAND_COUNT = COMMAND_COLLIDE + 1 };

typedef struct {
    Command command;
    const char **arguments; /* those that are not options */
    int argument_count;
    bool wants_help, wants_version;

    int cap;
    Motion motion;
    WorldOptions world;
    bool has_seed;
    double seconds; /* below 0 when there is no limit */
    double jitter_percent;
    int column, checkpoint; /* NONE when not given */
    int level_number;       /* in a mod, from 1 */
    int page;               /* of a lab, from 1 */
    const char *input_path, *record_path;
    bool autopilot, json, trace, verify;

    const char *output_path;
    int scale;
    bool map, xray, panel;

    PictureStyle picture;
    bool fullscreen, mute;
} Options;

/* False, with a message on stderr, for wrong usage. */
bool options_parse(Options *options, Arena *arena, int argc, char **argv);

void options_print_help(FILE *out);

/* Says what is wrong with the command line, and gives EXIT_USAGE. */
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif

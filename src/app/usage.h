/* The commands and options that there are, and the help that lists them. */
#ifndef APP_USAGE_H
#define APP_USAGE_H

#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_BAD_FILE = 1, EXIT_USAGE = 2 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_SHOT,
    COMMAND_LAB,
    COMMAND_REPLAY,
    COMMAND_CHECK,
    COMMAND_NEW,
    COMMAND_PACK,
    COMMAND_CONVERT,
    COMMAND_GENERATE,
    COMMAND_COLLIDE
} Command;

enum { COMMAND_COUNT = COMMAND_COLLIDE + 1 };

#define FOR(command) (1U << COMMAND_##command)
#define FOR_RUNS (FOR(PLAY) | FOR(SIM) | FOR(SHOT))
#define FOR_WINDOWS (FOR(PLAY) | FOR(LAB) | FOR(REPLAY))
#define FOR_ALL (~0U)

typedef enum {
    OPTION_FPS,
    OPTION_MOTION,
    OPTION_SCENERY,
    OPTION_SECONDS,
    OPTION_SEED,
    OPTION_INPUT,
    OPTION_AUTOPILOT,
    OPTION_REACTION,
    OPTION_NO_GUARD,
    OPTION_DIFFICULTY,
    OPTION_PLAYERS,
    OPTION_COOP,
    OPTION_SHIP,
    OPTION_WEAPON,
    OPTION_POWER,
    OPTION_JITTER,
    OPTION_LEVEL,
    OPTION_DEPTH,
    OPTION_UPGRADES,
    OPTION_COLUMN,
    OPTION_CHECKPOINT,
    OPTION_RECORD,
    OPTION_VERIFY,
    OPTION_PAGE,
    OPTION_EDIT,
    OPTION_JSON,
    OPTION_TRACE,
    OPTION_OUTPUT,
    OPTION_MAP,
    OPTION_MENU,
    OPTION_SCALE,
    OPTION_XRAY,
    OPTION_PANEL,
    OPTION_PICTURE,
    OPTION_FULLSCREEN,
    OPTION_MUTE,
    OPTION_TILED,
    OPTION_HELP,
    OPTION_VERSION,
} OptionId;

enum { OPTION_COUNT = OPTION_VERSION + 1 };

typedef struct {
    const char *name, *short_name;
    const char *value; /* how the help names it; a|b lists the choices */
    unsigned commands;
    const char *help;
} Option;

typedef struct {
    const char *name, *usage, *help;
    int least_arguments, most_arguments;
} Usage;

extern const Option OPTIONS[OPTION_COUNT];
extern const Usage COMMANDS[COMMAND_COUNT];

void usage_print_help(FILE *out);

/* Says what is wrong with the command line, and gives EXIT_USAGE. */
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif

#include "app/options.h"

#include "base/number.h"
#include "base/spelling.h"
#include "run/script.h"

#include <errno.h>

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
    OPTION_JITTER,
    OPTION_LEVEL,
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
    OPTION_SCALE,
    OPTION_XRAY,
    OPTION_PANEL,
    OPTION_PICTURE,
    OPTION_FULLSCREEN,
    OPTION_MUTE,
    OPTION_HELP,
    OPTION_VERSION,
} OptionId;

typedef struct {
    const char *name, *short_name;
    const char *value; /* how the help names it; a|b lists the choices */
    unsigned commands;
    const char *help;
} Option;

static const Option OPTIONS[] = {
    [OPTION_FPS] = {"--fps", NULL, "N", FOR_RUNS | FOR(LAB) | FOR(REPLAY),
                    "the cap, 5 to 1000; in a window also vsync (default) or off"},
    [OPTION_MOTION] = {"--motion", NULL, "fixed|delta|frame", FOR_RUNS | FOR(LAB),
                       "how time becomes steps (default fixed)"},
    [OPTION_SCENERY] = {"--scenery", NULL, "cells|pixels", FOR_RUNS,
                        "how the ship meets rock (default cells)"},
    [OPTION_SECONDS] = {"--seconds", NULL, "S", FOR_RUNS | FOR(LAB) | FOR(REPLAY),
                        "stop after S seconds of the clock (sim: 600)"},
    [OPTION_SEED] = {"--seed", NULL, "N", FOR_RUNS, "for the random numbers (sim and shot: 1)"},
    [OPTION_INPUT] = {"--input", NULL, "FILE", FOR_RUNS,
                      "a script of lines such as '0.5 +right' and '2 fps 30'"},
    [OPTION_AUTOPILOT] = {"--autopilot", NULL, NULL, FOR_RUNS, "the computer plays"},
    [OPTION_JITTER] = {"--jitter", NULL, "PERCENT", FOR(SIM), "sim: frame times vary by this much"},
    [OPTION_LEVEL] = {"--level", NULL, "N", FOR_RUNS, "start at a mod's Nth level"},
    [OPTION_COLUMN] = {"--column", NULL, "N", FOR_RUNS, "start with this column at the left edge"},
    [OPTION_CHECKPOINT] = {"--checkpoint", NULL, "N", FOR_RUNS, "start at the Nth checkpoint"},
    [OPTION_RECORD] = {"--record", NULL, "FILE", FOR_RUNS, "write a replay"},
    [OPTION_VERIFY] = {"--verify", NULL, NULL, FOR(REPLAY), "replay: check it with no window, and report"},
    [OPTION_PAGE] = {"--page", NULL, "N", FOR(LAB), "lab: start at its Nth page"},
    [OPTION_EDIT] = {"--edit", NULL, NULL, FOR_RUNS,
                     "for beside a text editor: no harm, scroll held, a ruler"},
    [OPTION_JSON] = {"--json", NULL, NULL, FOR_RUNS | FOR(CHECK) | FOR(REPLAY),
                     "print the report as a line of JSON"},
    [OPTION_TRACE] = {"--trace", NULL, NULL, FOR_RUNS, "also print one after every step"},
    [OPTION_OUTPUT] = {"--output", "-o", "FILE", FOR(SHOT) | FOR(LAB),
                       "the PNG file that shot writes; a lab writes one in place of opening"},
    [OPTION_MAP] = {"--map", NULL, NULL, FOR(SHOT), "shot: the whole level, with its paths and a route"},
    [OPTION_SCALE] = {"--scale", NULL, "N", FOR(SHOT) | FOR(LAB),
                      "that picture's pixels to each of the game's, 1 to 8"},
    [OPTION_XRAY] = {"--xray", NULL, NULL, FOR(PLAY) | FOR(SHOT) | FOR(REPLAY), "show the hitboxes"},
    [OPTION_PANEL] = {"--panel", NULL, NULL, FOR(PLAY) | FOR(SHOT) | FOR(REPLAY), "show the timing panel"},
    [OPTION_PICTURE] = {"--picture", NULL, "auto|smooth|chunky", FOR_WINDOWS,
                        "draw at the window's size, or at 480x270"},
    [OPTION_FULLSCREEN] = {"--fullscreen", NULL, NULL, FOR_WINDOWS, "fill the screen"},
    [OPTION_MUTE] = {"--mute", NULL, NULL, FOR_WINDOWS, "start with the sound off"},
    [OPTION_HELP] = {"--help", "-h", NULL, FOR_ALL, "print this"},
    [OPTION_VERSION] = {"--version", NULL, NULL, FOR_ALL, "print the version"},
};

static const struct {
    const char *name, *usage, *help;
    int least_arguments, most_arguments;
} COMMANDS[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {"", "[LEVEL|MOD]", "play; with neither, from the title screen", 0, 1},
    [COMMAND_SIM] = {"sim", "sim LEVEL", "play on a virtual clock, with no window, and report", 1, 1},
    [COMMAND_SHOT] = {"shot", "shot LEVEL -o F.png", "save a picture of a moment, or of the whole level", 1,
                      1},
    [COMMAND_LAB] = {"lab", "lab NAME", "open a lab: tour, timing, race or collision", 1, 1},
    [COMMAND_REPLAY] = {"replay", "replay FILE", "watch a replay, or check it with --verify", 1, 1},
    [COMMAND_CHECK] = {"check", "check PATH...", "find the mistakes in levels, actor files and mods", 1,
                       INT32_MAX},
    [COMMAND_NEW] = {"new", "new FOLDER", "write a small working mod to start from", 1, 1},
    [COMMAND_COLLIDE] = {"collide", "collide [CASE]",
                         "answer 'A ; B' or 'A ; B ; DX DY', or each line of stdin", 0, INT32_MAX},
};

void options_print_help(FILE *out) {
    fputs("Deltawing: a side-scrolling shooter with Pong levels, at the same speed under every fps "
          "cap.\n\nUsage:\n",
          out);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(out, "  deltawing %-20s %s\n", COMMANDS[i].usage, COMMANDS[i].help);
    fputs("\nLEVEL is a path, or the name of one of the game's levels: first-light or pong.\n\nOptions:\n",
          out);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        char form[64];
        snprintf(form, sizeof form, "%s%s%s %s", option->short_name ? option->short_name : "",
                 option->short_name ? ", " : "", option->name, option->value ? option->value : "");
        fprintf(out, "  %-30s %s\n", form, option->help);
    }
    fputs("\nKeys: arrows or WASD move, Z or Space fires, X bombs, Shift slows, Esc pauses, F1 helps.\n"
          "Holding Backspace rewinds.\n"
          "1 to 9 and 0 set the cap, Tab shows the timing panel and H the collision X-ray.\n\n"
          "Exit status: 0 done, 1 a bad file or a failed check, 2 wrong usage.\n",
          out);
}

int usage_error(const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    diagnostics_error(&diagnostics, (Place){.file = "deltawing"}, "%s", cause);
    diagnostics_print(&diagnostics, stderr);
    fputs("'deltawing --help' lists the commands and options.\n", stderr);
    arena_free(&arena);
    return EXIT_USAGE;
}

static bool read_number(const Option *option, const char *text, double low, double high, double *number) {
    if (number_parse(text, strlen(text), number) && *number >= low && *number <= high) return true;
    usage_error("%s must be a number from %.10g to %.10g, not '%s'", option->name, low, high, text);
    return false;
}

static bool read_whole(const Option *option, const char *text, int low, int high, int *whole) {
    double number;
    if (!number_parse(text, strlen(text), &number) || number < low || number > high ||
        number != floor(number)) {
        usage_error("%s must be a whole number from %d to %d, not '%s'", option->name, low, high, text);
        return false;
    }
    *whole = (int)number;
    return true;
}

static bool read_choice(const Option *option, const char *text, int *choice) {
    const char *word = option->value;
    for (int i = 0; *word; i++) {
        size_t length = strcspn(word, "|");
        if (strlen(text) == length && SDL_strncasecmp(word, text, length) == 0) {
            *choice = i;
            return true;
        }
        word += length + (word[length] == '|');
    }
    usage_error("%s must be one of %s, not '%s'", option->name, option->value, text);
    return false;
}

static bool read_seed(Options *options, const char *text) {
    char *end;
    errno = 0;
    options->world.seed = strtoull(text, &end, 10);
    options->has_seed = true;
    if (*text >= '0' && *text <= '9' && !*end && errno == 0) return true;
    usage_error("--seed must be a whole number from 0 up, not '%s'", text);
    return false;
}

static bool read_cap(Options *options, const char *text) {
    bool has_window = FOR_WINDOWS & 1U << options->command;
    if (cap_parse(text, has_window, &options->cap)) return true;
    usage_error("--fps must be a whole number from %d to %d%s, not '%s'", CAP_LOWEST, CAP_HIGHEST,
                has_window ? ", vsync or off" : " where there is no window", text);
    return false;
}

static bool apply(Options *options, OptionId id, const char *value) {
    const Option *option = &OPTIONS[id];
    int choice = 0;
    if (option->value && strchr(option->value, '|') && !read_choice(option, value, &choice)) return false;
    switch (id) {
    case OPTION_FPS: return read_cap(options, value);
    case OPTION_SEED: return read_seed(options, value);
    case OPTION_SECONDS: return read_number(option, value, 0, CLOCK_LIMIT_SECONDS, &options->seconds);
    case OPTION_JITTER: return read_number(option, value, 0, 100, &options->jitter_percent);
    case OPTION_LEVEL: return read_whole(option, value, 1, 1000, &options->level_number);
    case OPTION_COLUMN: return read_whole(option, value, 0, COLUMN_LIMIT, &options->column);
    case OPTION_CHECKPOINT: return read_whole(option, value, 0, PLACEMENT_LIMIT, &options->checkpoint);
    case OPTION_PAGE: return read_whole(option, value, 1, 1000, &options->page);
    case OPTION_SCALE: return read_whole(option, value, 1, 8, &options->scale);
    case OPTION_MOTION: options->motion = (Motion)choice; break;
    case OPTION_SCENERY: options->world.scenery = (Scenery)choice; break;
    case OPTION_PICTURE: options->picture = (PictureStyle)choice; break;
    case OPTION_RECORD: options->record_path = value; break;
    case OPTION_VERIFY: options->verify = true; break;
    case OPTION_INPUT: options->input_path = value; break;
    case OPTION_OUTPUT: options->output_path = value; break;
    case OPTION_AUTOPILOT: options->autopilot = true; break;
    case OPTION_EDIT: options->world.editing = true; break;
    case OPTION_JSON: options->json = true; break;
    case OPTION_TRACE: options->trace = options->json = true; break;
    case OPTION_MAP: options->map = true; break;
    case OPTION_XRAY: options->xray = true; break;
    case OPTION_PANEL: options->panel = true; break;
    case OPTION_FULLSCREEN: options->fullscreen = true; break;
    case OPTION_MUTE: options->mute = true; break;
    case OPTION_HELP: options->wants_help = true; break;
    case OPTION_VERSION: options->wants_version = true; break;
    }
    return true;
}

static const Option *find_option(const char *name) {
    Spelling spelling = spelling_of(name);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (strcmp(name, option->name) == 0 || (option->short_name && strcmp(name, option->short_name) == 0))
            return option;
        spelling_offer(&spelling, option->name);
    }
    usage_error("there is no option '%s'%s", name, spelling_advice(&spelling));
    return NULL;
}

/* Takes `--name value` or `--name=value` from argv at *next. */
static bool parse_option(Options *options, Arena *arena, char ***next) {
    const char *word = *(*next)++;
    const char *equals = strchr(word, '=');
    const Option *option = find_option(equals ? arena_text(arena, word, (size_t)(equals - word)) : word);
    if (!option) return false;
    const char *value = equals ? equals + 1 : option->value && **next ? *(*next)++ : NULL;
    const char *command =
        options->command == COMMAND_PLAY ? "playing in a window" : COMMANDS[options->command].name;
    if (!(option->commands & 1U << options->command))
        usage_error("%s does not go with %s", option->name, command);
    else if (option->value && !value)
        usage_error("%s needs a value: %s %s", option->name, option->name, option->value);
    else if (!option->value && value)
        usage_error("%s takes no value", option->name);
    else
        return apply(options, (OptionId)(option - OPTIONS), value ? value : "");
    return false;
}

static bool check_arguments(const Options *options) {
    const char *usage = COMMANDS[options->command].usage;
    if (options->argument_count < COMMANDS[options->command].least_arguments) {
        usage_error("something is missing: deltawing %s", usage);
    } else if (options->command == COMMAND_PLAY && options->argument_count > 1) {
        Spelling spelling = spelling_of(options->arguments[0]);
        for (int i = COMMAND_SIM; i < COMMAND_COUNT; i++)
            spelling_offer(&spelling, COMMANDS[i].name);
        if (strcmp(spelling.typed, "edit") == 0)
            usage_error("'edit' is not a command; did you mean '%s --edit'?", options->arguments[1]);
        else if (spelling.distance == 0)
            usage_error("the command '%s' goes before the options", spelling.typed);
        else
            usage_error("'%s' is not a command, and only one level or mod can be played%s", spelling.typed,
                        spelling_advice(&spelling));
    } else if (options->argument_count > COMMANDS[options->command].most_arguments) {
        usage_error("'%s' is one argument too many: deltawing %s", options->arguments[1], usage);
    } else if (options->command == COMMAND_SHOT && !options->output_path) {
        usage_error("shot needs a file to write: deltawing %s", usage);
    } else if (options->column != NONE && options->checkpoint != NONE) {
        usage_error("--column and --checkpoint both say where to start; give one of them");
    } else {
        return true;
    }
    return false;
}

bool options_parse(Options *options, Arena *arena, int argc, char **argv) {
    *options = (Options){.world.seed = 1,
                         .seconds = -1,
                         .column = NONE,
                         .checkpoint = NONE,
                         .level_number = 1,
                         .page = 1,
                         .scale = 1};
    char **next = argv + (argc > 0);
    for (int i = COMMAND_SIM; i < COMMAND_COUNT && *next && options->command == COMMAND_PLAY; i++)
        if (strcmp(*next, COMMANDS[i].name) == 0) options->command = (Command)i;
    next += options->command != COMMAND_PLAY;
    options->cap = FOR_WINDOWS & 1U << options->command ? CAP_VSYNC : ASSUMED_FPS;

    for (bool takes_options = true; *next;) {
        const char *word = *next;
        bool is_number = word[0] == '-' && (word[1] == '.' || (word[1] >= '0' && word[1] <= '9'));
        if (takes_options && strcmp(word, "--") == 0) {
            takes_options = false;
            next++;
        } else if (takes_options && word[0] == '-' && word[1] && !is_number) {
            if (!parse_option(options, arena, &next)) return false;
        } else {
            *ARENA_APPEND(arena, options->arguments, options->argument_count) = *next++;
        }
    }
    return options->wants_help || options->wants_version || check_arguments(options);
}

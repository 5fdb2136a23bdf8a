#include "app/options.h"

#include "base/number.h"
#include "base/spelling.h"
#include "game/player.h"
#include "run/script.h"

#include <errno.h>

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
    options->has_cap = true;
    if (cap_parse(text, has_window, &options->cap)) return true;
    usage_error("--fps must be a whole number from %d to %d%s, not '%s'", CAP_LOWEST, CAP_HIGHEST,
                has_window ? ", vsync or off" : " where there is no window", text);
    return false;
}

static void read_names(Names *names, Arena *arena, const char *text) {
    Names more = names_split(arena, text);
    for (int i = 0; i < more.count; i++)
        *ARENA_APPEND(arena, names->names, names->count) = more.names[i];
}

static bool apply(Options *options, Arena *arena, OptionId id, const char *value) {
    const Option *option = &OPTIONS[id];
    int choice = 0;
    if (option->value && strchr(option->value, '|') && !read_choice(option, value, &choice)) return false;
    switch (id) {
    case OPTION_FPS: return read_cap(options, value);
    case OPTION_SEED: return read_seed(options, value);
    case OPTION_SECONDS: return read_number(option, value, 0, CLOCK_LIMIT_SECONDS, &options->seconds);
    case OPTION_JITTER: return read_number(option, value, 0, 100, &options->jitter_percent);
    case OPTION_UPGRADES: read_names(&options->upgrades, arena, value); break;
    case OPTION_DEPTH:
    case OPTION_LEVEL: return read_whole(option, value, 1, 1000, &options->level_number);
    case OPTION_COLUMN: return read_whole(option, value, 0, COLUMN_LIMIT, &options->column);
    case OPTION_CHECKPOINT: return read_whole(option, value, 0, PLACEMENT_LIMIT, &options->checkpoint);
    case OPTION_PAGE: return read_whole(option, value, 1, 1000, &options->page);
    case OPTION_SCALE: return read_whole(option, value, 1, 8, &options->scale);
    case OPTION_POWER: return read_whole(option, value, 1, POWER_LIMIT + 1, &options->power);
    case OPTION_REACTION:
        options->autopilot = true;
        return read_number(option, value, 0, 1000, &options->reaction_milliseconds);
    case OPTION_DIFFICULTY:
        options->world.difficulty = (Difficulty)(DIFFICULTY_EASY + choice);
        options->has_difficulty = true;
        break;
    case OPTION_PLAYERS: options->world.is_versus = choice == 1; break;
    case OPTION_COOP: options->world.is_coop = true; break;
    case OPTION_NO_GUARD: options->no_guard = true; break;
    case OPTION_SHIP: options->ship = value; break;
    case OPTION_WEAPON: options->weapon = value; break;
    case OPTION_MOTION: options->motion = (Motion)choice; break;
    case OPTION_SCENERY: options->world.scenery = (Scenery)choice; break;
    case OPTION_PICTURE:
        options->picture = (PictureStyle)choice;
        options->has_picture = true;
        break;
    case OPTION_MENU: options->menu = choice; break;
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
    case OPTION_TILED: options->tiled = true; break;
    case OPTION_HELP: options->wants_help = true; break;
    case OPTION_VERSION: options->wants_version = true; break;
    }
    return true;
}

static const Option *find_option(const char *name) {
    Spelling spelling = spelling_of(name);
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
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
        return apply(options, arena, (OptionId)(option - OPTIONS), value ? value : "");
    return false;
}

static bool check_arguments(const Options *options) {
    const char *usage = COMMANDS[options->command].usage;
    if (options->menu != NONE && options->argument_count > 0) {
        usage_error("--menu takes a picture of a menu, and not of a level; leave out '%s'",
                    options->arguments[0]);
    } else if (options->menu == NONE &&
               options->argument_count < COMMANDS[options->command].least_arguments) {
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
        usage_error("'%s' is one argument too many: deltawing %s",
                    options->arguments[COMMANDS[options->command].most_arguments], usage);
    } else if ((FOR(SHOT) | FOR(PACK) | FOR(GENERATE)) & 1U << options->command && !options->output_path) {
        usage_error("%s needs a file to write: deltawing %s", COMMANDS[options->command].name, usage);
    } else if (options->column != NONE && options->checkpoint != NONE) {
        usage_error("--column and --checkpoint both say where to start; give one of them");
    } else if (options->world.is_coop && options->world.is_versus) {
        usage_error(
            "--coop puts two players on one side, and --players 2 on opposite sides; give one of them");
    } else {
        return true;
    }
    return false;
}

bool options_parse(Options *options, Arena *arena, int argc, char **argv) {
    *options = (Options){.world.seed = 1,
                         .seconds = -1,
                         .column = NONE,
                         .menu = NONE,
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

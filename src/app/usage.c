#include "app/usage.h"

#include "base/diagnostics.h"

#include <stdarg.h>
#include <stdint.h>

const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_FPS] = {"--fps", NULL, "N", FOR_RUNS | FOR(LAB) | FOR(REPLAY),
                    "the cap, 5 to 1000; in a window also vsync (default) or off"},
    [OPTION_MOTION] = {"--motion", NULL, "fixed|delta|frame", FOR_RUNS | FOR(LAB),
                       "how time becomes steps (default fixed)"},
    [OPTION_SCENERY] = {"--scenery", NULL, "cells|pixels", FOR_RUNS,
                        "how the ship meets rock (default cells)"},
    [OPTION_SECONDS] = {"--seconds", NULL, "S", FOR_RUNS | FOR(LAB) | FOR(REPLAY),
                        "stop after S seconds of the clock (sim: 600; for a run, 7200)"},
    [OPTION_SEED] = {"--seed", NULL, "N", FOR_RUNS | FOR(GENERATE),
                     "for the random numbers, and an endless run (with no window: 1)"},
    [OPTION_INPUT] = {"--input", NULL, "FILE", FOR_RUNS,
                      "a script of lines such as '0.5 +right' and '2 fps 30'"},
    [OPTION_AUTOPILOT] = {"--autopilot", NULL, NULL, FOR_RUNS, "the computer plays"},
    [OPTION_REACTION] = {"--reaction", NULL, "MS", FOR_RUNS,
                         "it plays like a person: this late, and with imperfect aim"},
    [OPTION_NO_GUARD] = {"--no-guard", NULL, NULL, FOR_RUNS, "the autopilot never opens its guard"},
    [OPTION_DIFFICULTY] = {"--difficulty", NULL, "easy|normal|hard", FOR_RUNS,
                           "how hard it is (default normal)"},
    [OPTION_PLAYERS] = {"--players", NULL, "1|2", FOR_RUNS, "with 2, a person steers the right Pong paddle"},
    [OPTION_COOP] = {"--coop", NULL, NULL, FOR_RUNS, "two ships, or two paddles on one side"},
    [OPTION_SHIP] = {"--ship", NULL, "NAME", FOR_RUNS, "fly this one of the ships that the level offers"},
    [OPTION_WEAPON] = {"--weapon", NULL, "NAME", FOR_RUNS, "start with this weapon"},
    [OPTION_POWER] = {"--power", NULL, "N", FOR_RUNS,
                      "start with the weapon at its Nth level; past its last come drones"},
    [OPTION_JITTER] = {"--jitter", NULL, "PERCENT", FOR(SIM), "sim: frame times vary by this much"},
    [OPTION_LEVEL] = {"--level", NULL, "N", FOR_RUNS, "start at a mod's Nth level"},
    [OPTION_DEPTH] = {"--depth", NULL, "N", FOR_RUNS | FOR(GENERATE), "an endless run's Nth stage"},
    [OPTION_UPGRADES] = {"--upgrades", NULL, "A,B", FOR_RUNS | FOR(GENERATE),
                         "start an endless run with these"},
    [OPTION_COLUMN] = {"--column", NULL, "N", FOR_RUNS, "start with this column at the left edge"},
    [OPTION_CHECKPOINT] = {"--checkpoint", NULL, "N", FOR_RUNS, "start at the Nth checkpoint"},
    [OPTION_RECORD] = {"--record", NULL, "FILE", FOR_RUNS, "write a replay"},
    [OPTION_VERIFY] = {"--verify", NULL, NULL, FOR(REPLAY), "replay: check it with no window, and report"},
    [OPTION_PAGE] = {"--page", NULL, "N", FOR(LAB), "lab: start at its Nth page"},
    [OPTION_EDIT] = {"--edit", NULL, NULL, FOR_RUNS,
                     "open the editor; for a Tiled map or a report, fly unharmed with a ruler"},
    [OPTION_JSON] = {"--json", NULL, NULL, FOR_RUNS | FOR(CHECK) | FOR(REPLAY) | FOR(GENERATE),
                     "print the report as a line of JSON"},
    [OPTION_TRACE] = {"--trace", NULL, NULL, FOR_RUNS, "also print one after every step"},
    [OPTION_OUTPUT] = {"--output", "-o", "FILE", FOR(SHOT) | FOR(LAB) | FOR(PACK) | FOR(GENERATE),
                       "the file that shot, pack or generate writes; a lab writes a PNG in place of opening"},
    [OPTION_MAP] = {"--map", NULL, NULL, FOR(SHOT), "shot: the whole level, with its paths and a route"},
    [OPTION_MENU] = {"--menu", NULL, "title|stages|pong|options", FOR(SHOT),
                     "shot: that menu, in place of a level"},
    [OPTION_SCALE] = {"--scale", NULL, "N", FOR(SHOT) | FOR(LAB),
                      "that picture's pixels to each of the game's, 1 to 8"},
    [OPTION_XRAY] = {"--xray", NULL, NULL, FOR(PLAY) | FOR(SHOT) | FOR(REPLAY), "show the hitboxes"},
    [OPTION_PANEL] = {"--panel", NULL, NULL, FOR(PLAY) | FOR(SHOT) | FOR(REPLAY), "show the timing panel"},
    [OPTION_PICTURE] = {"--picture", NULL, "auto|smooth|chunky", FOR_WINDOWS,
                        "draw at the window's size, or at 480x270"},
    [OPTION_FULLSCREEN] = {"--fullscreen", NULL, NULL, FOR_WINDOWS, "fill the screen"},
    [OPTION_MUTE] = {"--mute", NULL, NULL, FOR_WINDOWS, "start with the sound off"},
    [OPTION_TILED] = {"--tiled", NULL, NULL, FOR(NEW),
                      "new: a project for the Tiled editor, in place of a text level"},
    [OPTION_HELP] = {"--help", "-h", NULL, FOR_ALL, "print this"},
    [OPTION_VERSION] = {"--version", NULL, NULL, FOR_ALL, "print the version"},
};

const Usage COMMANDS[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {"", "[LEVEL|MOD]", "play; with neither, from the title screen", 0, 1},
    [COMMAND_SIM] = {"sim", "sim LEVEL", "play on a virtual clock, with no window, and report", 1, 1},
    [COMMAND_SHOT] = {"shot", "shot LEVEL -o F.png", "save a picture of a moment, or of the whole level", 1,
                      1},
    [COMMAND_LAB] = {"lab", "lab NAME", "open a lab: tour, timing, race or collision", 1, 1},
    [COMMAND_REPLAY] = {"replay", "replay FILE", "watch a replay, or check it with --verify", 1, 1},
    [COMMAND_CHECK] = {"check", "check PATH...", "find the mistakes in levels, actor files and mods", 1,
                       INT32_MAX},
    [COMMAND_NEW] = {"new", "new FOLDER", "write a small working mod to start from", 1, 1},
    [COMMAND_PACK] = {"pack", "pack MOD -o F.zip", "check a mod, and write it as one file to send", 1, 1},
    [COMMAND_CONVERT] = {"convert", "convert IN OUT.tmx", "write a text level as a map for the Tiled editor",
                         2, 2},
    [COMMAND_GENERATE] = {"generate", "generate -o F.level",
                          "write a stage of the endless run, or of a MOD's", 0, 1},
    [COMMAND_COLLIDE] = {"collide", "collide [CASE]",
                         "answer 'A ; B' or 'A ; B ; DX DY', or each line of stdin", 0, INT32_MAX},
};

void usage_print_help(FILE *out) {
    fputs("Deltawing: a side-scrolling shooter whose ship opens into a paddle, at the same speed under every "
          "fps cap.\n\nUsage:\n",
          out);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(out, "  deltawing %-20s %s\n", COMMANDS[i].usage, COMMANDS[i].help);
    fputs("\nLEVEL is a path, or the name of one of the game's levels, such as first-light or "
          "pong; or endless,\ndaily or boss-rush. MOD is a folder or a zip. A link or a code that someone "
          "has shared can be played too.\n\nOptions:\n",
          out);
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        char form[64];
        snprintf(form, sizeof form, "%s%s%s %s", option->short_name ? option->short_name : "",
                 option->short_name ? ", " : "", option->name, option->value ? option->value : "");
        fprintf(out, "  %-30s %s\n", form, option->help);
    }
    fputs("\nKeys: arrows or WASD move, Z or Space fires, F guards, X bombs, Shift slows, Esc pauses, "
          "F1 helps.\n"
          "Holding Backspace rewinds.\n"
          "The number keys set the cap, Tab shows the timing panel and H the collision X-ray.\n\n"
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

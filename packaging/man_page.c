/* Writes the manual page to the file that is named, from the tables that --help is printed from. */
#include "app/usage.h"

static const char HEAD[] =
    ".TH DELTAWING 6 \"\" \"Deltawing " VERSION "\" \"Games\"\n"
    ".SH NAME\n"
    "deltawing \\- a side-scrolling shooter whose ship opens into a paddle\n"
    ".SH SYNOPSIS\n"
    ".B deltawing\n"
    "[\\fICOMMAND\\fR] [\\fIARGUMENT\\fR]... [\\fIOPTION\\fR]...\n"
    ".SH DESCRIPTION\n"
    "Deltawing plays the same at every frame rate, shows why, and is made to be modded.\n"
    "With no arguments it opens its title screen.\n"
    "LEVEL is the path of a text level or a Tiled map, or the name of one of the game's levels, "
    "such as first\\-light;\n"
    "or endless, daily or boss\\-rush. MOD is a folder or a zip.\n";

static const char TAIL[] =
    ".SH KEYS\n"
    "Arrows or WASD move, Z or Space fires, F guards, X bombs, Shift slows, Esc pauses and F1 lists the "
    "rest.\n"
    "The number keys set the frame rate's cap.\n"
    ".SH EXIT STATUS\n"
    "0 when done, 1 for a bad file or a failed check, and 2 for wrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B DELTAWING_DATA\n"
    "The folder that holds the game's levels and assets, in place of the installed one.\n"
    ".SH FILES\n"
    ".TP\n.I $XDG_DATA_HOME/deltawing/\n"
    "Settings, progress, scores, replays and your own mods.\n"
    "XDG_DATA_HOME is usually ~/.local/share.\n"
    ".SH SEE ALSO\n"
    "The manual is in share/doc/deltawing, under the folder that the game is installed in.\n";

static void put_escaped(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '-') fputc('\\', out);
        fputc(*text, out);
    }
}

static void put_entry(FILE *out, const char *name, const char *value, const char *help) {
    fputs(".TP\n\\fB", out);
    put_escaped(out, name);
    fputs("\\fR ", out);
    put_escaped(out, value ? value : "");
    fputs("\n\\&", out);
    put_escaped(out, help);
    fputc('\n', out);
}

int main(int argc, char **argv) {
    FILE *out = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!out) return EXIT_BAD_FILE;
    fputs(HEAD, out);
    fputs(".SH COMMANDS\n", out);
    for (const Usage *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        put_entry(out, "deltawing", command->usage, command->help);
    fputs(".SH OPTIONS\n", out);
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        char names[64];
        snprintf(names, sizeof names, "%s%s%s", option->short_name ? option->short_name : "",
                 option->short_name ? ", " : "", option->name);
        put_entry(out, names, option->value, option->help);
    }
    fputs(TAIL, out);
    return fclose(out) == 0 ? EXIT_DONE : EXIT_BAD_FILE;
}

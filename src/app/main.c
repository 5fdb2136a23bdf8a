#include "app/alert.h"
#include "platform/folders.h"
#include "platform/signals.h"
#include "platform/system.h"

static int run_command(Invocation *invocation) {
    Command command = invocation->options.command;
    if (command != COMMAND_COLLIDE) {
        invocation->game_folder = folders_find_game(invocation->diagnostics);
        if (!invocation->game_folder) return EXIT_BAD_FILE;
    }
    switch (command) {
    case COMMAND_PLAY: return command_play(invocation);
    case COMMAND_SIM: return command_sim(invocation);
    case COMMAND_SHOT: return command_shot(invocation);
    case COMMAND_LAB: return command_lab(invocation);
    case COMMAND_REPLAY: return command_replay(invocation);
    case COMMAND_CHECK: return command_check(invocation);
    case COMMAND_NEW: return command_new(invocation);
    case COMMAND_PACK: return command_pack(invocation);
    case COMMAND_CONVERT: return command_convert(invocation);
    case COMMAND_GENERATE: return command_generate(invocation);
    case COMMAND_COLLIDE: return command_collide(invocation);
    }
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    bool is_heard = system_join_terminal(argc > 1);
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Invocation invocation = {.diagnostics = &diagnostics};
    int status = EXIT_DONE;
    if (!options_parse(&invocation.options, &arena, argc, argv))
        status = EXIT_USAGE;
    else if (invocation.options.wants_help)
        usage_print_help(stdout);
    else if (invocation.options.wants_version)
        puts("Deltawing " VERSION);
    else
        status = run_command(&invocation);

    bool is_printed = fflush(stdout) == 0 && !ferror(stdout);
    if (!is_printed && !signals_ask_to_stop()) {
        diagnostics_error(&diagnostics, (Place){.file = "deltawing"}, "cannot write the results to stdout");
        status = EXIT_BAD_FILE;
    }
    diagnostics_print(&diagnostics, stderr);
    signals_release();
    if (status != EXIT_DONE && !is_heard) alert_failed_start(&invocation);
    arena_free(&arena);
    SDL_Quit();
    return status;
}

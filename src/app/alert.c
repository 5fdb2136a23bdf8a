#include "app/alert.h"

#include "content/content.h"
#include "platform/message_box.h"

enum { MESSAGE_LIMIT = 1200 };

static bool find_error(const Diagnostics *diagnostics, char message[MESSAGE_LIMIT]) {
    const Diagnostic *error = diagnostics_first_error(diagnostics);
    if (error) diagnostic_format(error, message, MESSAGE_LIMIT);
    return error != NULL;
}

/* A level's problems are printed and forgotten where they are met, so they are looked for again. */
static void find_level_error(const char *what, const char *game_folder, char message[MESSAGE_LIMIT]) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod mod;
    bool is_open = mod_open(&mod, what, game_folder, &diagnostics);
    bool found = find_error(&diagnostics, message);
    for (int i = 0; is_open && !found && i < mod.level_count; i++) {
        Content *content = content_load(&mod, i);
        found = find_error(&content->diagnostics, message);
        content_free(content);
    }
    arena_free(&arena);
}

void alert_failed_start(const Invocation *invocation) {
    char message[MESSAGE_LIMIT] = "Start it from a terminal to see why.";
    const Options *options = &invocation->options;
    if (!find_error(invocation->diagnostics, message) && invocation->game_folder)
        find_level_error(options->argument_count > 0 ? options->arguments[0] : NULL, invocation->game_folder,
                         message);
    message_box_show_error("Deltawing cannot start", message);
}

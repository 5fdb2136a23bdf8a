#include "app/commands.h"
#include "base/utf8.h"
#include "workshop/packing.h"

int command_pack(const Invocation *invocation) {
    const Options *options = &invocation->options;
    const char *mod = options->arguments[0];
    Diagnostics *diagnostics = invocation->diagnostics;
    if (!check_path(mod, invocation)) {
        diagnostics_error(diagnostics, (Place){.file = mod},
                          "this is not packed until its errors are mended");
        return EXIT_BAD_FILE;
    }
    int count = packing_write(mod, options->output_path, invocation->game_folder, true, diagnostics);
    if (count == 0) return EXIT_BAD_FILE;
    printf("wrote %s: %d files\n", utf8_printable_copy(diagnostics->arena, options->output_path), count);
    return EXIT_DONE;
}

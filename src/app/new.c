#include "app/commands.h"
#include "base/utf8.h"
#include "files/file_set.h"

#define TEMPLATE_FOLDER "template"

/* All the files or none: what is in the way is found first, and a failure takes back what was written. */
static bool copy_template(const Invocation *invocation, const char *folder, DiskList *written) {
    Diagnostics *diagnostics = invocation->diagnostics;
    Arena *arena = diagnostics->arena;
    FileSet files = file_set_open(arena, NULL, invocation->game_folder);
    DiskList names = file_set_browse(&files, arena, TEMPLATE_FOLDER);
    if (names.count == 0)
        diagnostics_error(diagnostics, (Place){.file = invocation->game_folder},
                          "the game's assets/" TEMPLATE_FOLDER " is missing");
    for (int i = 0; i < names.count; i++) {
        const char *path = path_join(arena, folder, names.names[i]);
        if (disk_stamp(path).kind != DISK_MISSING)
            diagnostics_error(diagnostics, (Place){.file = path},
                              "this already exists, and 'new' never overwrites; choose another folder");
    }
    if (diagnostics->errors > 0) return false;

    const char *path = folder;
    const char *problem = disk_make_folder(folder);
    for (int i = 0; i < names.count && !problem; i++) {
        File file = file_set_read(&files, path_join(arena, TEMPLATE_FOLDER, names.names[i]));
        path = path_join(arena, folder, names.names[i]);
        problem = file.problem ? file.problem : disk_create(path, file.bytes);
        if (!problem) *ARENA_APPEND(arena, written->names, written->count) = path;
    }
    if (!problem) return true;
    diagnostics_error(diagnostics, (Place){.file = path}, "cannot make this: %s", problem);
    for (int i = 0; i < written->count; i++)
        remove(written->names[i]);
    return false;
}

int command_new(const Invocation *invocation) {
    Arena *arena = invocation->diagnostics->arena;
    const char *folder = invocation->options.arguments[0];
    if (!*folder) return usage_error("the folder's name is empty");
    DiskList written = {0};
    if (!copy_template(invocation, folder, &written)) return EXIT_BAD_FILE;

    for (int i = 0; i < written.count; i++)
        printf("wrote %s\n", utf8_printable_copy(arena, written.names[i]));
    const char *quote = strpbrk(folder, " '()&;") ? "\"" : "";
    printf(
        "\nOpen first.level in a text editor, and see each save at once with:\n  deltawing %s%s%s --edit\n",
        quote, utf8_printable_copy(arena, folder), quote);
    return EXIT_DONE;
}

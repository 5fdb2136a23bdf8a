#include "support/process.h"

#include "files/disk.h"
#include "files/path.h"
#include "support/test.h"

#include <stdio.h>
#include <sys/wait.h>

Scratch scratch_open(void) {
    Scratch scratch = {0};
    const char *temporary = getenv("TMPDIR");
    scratch.folder =
        mkdtemp(arena_format(&scratch.arena, "%s/deltawing-test-XXXXXX", temporary ? temporary : "/tmp"));
    assert_non_null(scratch.folder);
    return scratch;
}

void scratch_close(Scratch *scratch) {
    assert_int_equal(system(arena_format(&scratch->arena, "rm -r '%s'", scratch->folder)), 0);
    arena_free(&scratch->arena);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    return path_join(&scratch->arena, scratch->folder, name);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    const char *path = scratch_path(scratch, name);
    assert_null(disk_make_folder(path_folder(&scratch->arena, path)));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_read(Scratch *scratch, const char *path) {
    Bytes bytes;
    return disk_read(&scratch->arena, path, &bytes) ? "" : (const char *)bytes.data;
}

Result scratch_run(Scratch *scratch, const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    int status = system(arena_format(
        &scratch->arena,
        "cd '%s' && unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER DELTAWING_DATA && "
        "export GAME='%s' XDG_RUNTIME_DIR=\"$PWD\" XDG_DATA_HOME=\"$PWD/.data\" SDL_AUDIODRIVER=none && "
        "(%s) >.out 2>.err </dev/null",
        scratch->folder, PROGRAM, command));
    Result result = {WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                     scratch_read(scratch, scratch_path(scratch, ".out")),
                     scratch_read(scratch, scratch_path(scratch, ".err"))};
    /* A sanitizer also exits with 1, and must not pass for the program's own refusal. */
    if (strstr(result.err, "Sanitizer") || strstr(result.err, "runtime error")) fail_msg("%s", result.err);
    return result;
}

double json_number(const char *json, const char *name) {
    char key[64];
    snprintf(key, sizeof key, "\"%s\":", name);
    const char *last = NULL;
    for (const char *at = json; (at = strstr(at, key)); at++)
        last = at;
    return last ? strtod(last + strlen(key), NULL) : NAN;
}

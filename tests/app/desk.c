#include "app/desk.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* The shell becomes the program, so the id that comes back is the program's own. */
pid_t start(Desk *desk, const char *command) {
    const char *line = arena_format(
        &desk->scratch.arena,
        "cd '%s' && unset WAYLAND_DISPLAY SDL_VIDEODRIVER && export DISPLAY=:%d XDG_DATA_HOME=\"$PWD\" "
        "SDL_AUDIODRIVER=none ASAN_OPTIONS=detect_leaks=0 && exec %s",
        desk->scratch.folder, desk->display, command);
    pid_t child = fork();
    if (child != 0) return child;
    execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

const char *read_file(Desk *desk, const char *name) {
    return scratch_read(&desk->scratch, scratch_path(&desk->scratch, name));
}

bool has_x_tools(void) {
    return system("(command -v Xvfb && command -v xdotool) >/dev/null") == 0;
}

int desk_set_up(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    desk->scratch = scratch_open();
    if (!has_x_tools()) return 0;
    desk->server =
        start(desk, "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >display 2>server.log");
    for (int i = 0; i < PATIENCE && !strchr(read_file(desk, "display"), '\n'); i++)
        usleep(NAP_MICROSECONDS);
    desk->display = (int)strtol(read_file(desk, "display"), NULL, 10);
    return strchr(read_file(desk, "display"), '\n') ? 0 : -1;
}

void end_process(pid_t process, int signal) {
    if (process <= 0) return;
    kill(process, signal);
    waitpid(process, NULL, 0);
}

int desk_tear_down(void **state) {
    Desk *desk = *state;
    end_process(desk->game, SIGKILL);
    end_process(desk->other, SIGKILL);
    end_process(desk->server, SIGTERM);
    scratch_close(&desk->scratch);
    free(desk);
    return 0;
}

const char *xdotool(Desk *desk, const char *arguments) {
    Result result = scratch_run(&desk->scratch, "DISPLAY=:%d xdotool %s", desk->display, arguments);
    assert_int_equal(result.status, 0);
    return result.out;
}

/* LeakSanitizer is off above because the system's OpenGL driver leaks; the screens' tests run with it on. */
void launch(Desk *desk, const char *arguments) {
    if (!desk->server) skip();
    desk->game =
        start(desk, arena_format(&desk->scratch.arena, "'%s' %s >trace 2>errors", PROGRAM, arguments));
    xdotool(desk, "search --sync --onlyvisible --name Deltawing windowfocus --sync");
}

const char *latest(Desk *desk) {
    return scratch_run(&desk->scratch, "tail -n 2 trace | grep '}$' | tail -n 1").out;
}

/* Gives the report in which the field was first seen to be above the value. */
const char *await_above(Desk *desk, const char *field, double value) {
    for (int i = 0; i < PATIENCE; i++, usleep(NAP_MICROSECONDS)) {
        const char *report = latest(desk);
        if (json_number(report, field) > value) return report;
    }
    fail_msg("%s never got above %g: %s%s", field, value, latest(desk), read_file(desk, "errors"));
    return "";
}

void await_caption(Desk *desk, const char *part) {
    const char *caption = "";
    for (int i = 0; i < PATIENCE && !strstr(caption, part); i++, usleep(NAP_MICROSECONDS))
        caption = xdotool(desk, "getwindowfocus getwindowname");
    assert_contains(caption, part);
}

struct rusage expect_clean_exit(Desk *desk) {
    int status;
    struct rusage usage;
    wait4(desk->game, &status, 0, &usage);
    desk->game = 0;
    assert_string_equal(read_file(desk, "errors"), "");
    assert_int_equal(status, 0);
    return usage;
}

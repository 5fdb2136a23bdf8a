#include "platform/system.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

void system_nap(double seconds) {
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

/* A desktop gives its programs a stderr just as a script does, but only a script gives arguments. */
bool system_join_terminal(bool has_arguments) {
    return has_arguments || isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
}

int system_hush_errors(void) {
    int hushed = dup(STDERR_FILENO);
    int nowhere = hushed < 0 ? -1 : open("/dev/null", O_WRONLY);
    if (nowhere < 0) return hushed;
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return hushed;
}

void system_restore_errors(int hushed) {
    if (hushed < 0) return;
    dup2(hushed, STDERR_FILENO);
    close(hushed);
}

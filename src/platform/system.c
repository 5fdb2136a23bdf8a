#include "platform/system.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

void system_nap(double seconds) {
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

bool system_has_terminal(void) {
    return isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
}

bool system_may_have_gpu(void) {
#ifdef __linux__
    /* The kernel's own drivers; then NVIDIA's, Windows' for its Linux, and those of boards and phones. */
    static const char *const devices[] = {"/dev/dri",   "/dev/nvidiactl", "/dev/nvhost-gpu",
                                          "/dev/dxg",   "/dev/vchiq",     "/dev/mali",
                                          "/dev/mali0", "/dev/galcore",   "/dev/kgsl-3d0"};
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (access(devices[i], F_OK) == 0) return true;
    return false;
#else
    return true;
#endif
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

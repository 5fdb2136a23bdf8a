#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

/* Sleep would round to the system's tick. This kind of timer came with Windows 10, version 1803. */
void system_nap(double seconds) {
    enum { HIGH_RESOLUTION = 2, UNITS_A_SECOND = 10000000 };
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (!timer) return;
    LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * UNITS_A_SECOND)};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

static bool is_connected(FILE *stream) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the handle is given as a number */
    return fileno(stream) >= 0 && GetFileType((HANDLE)_get_osfhandle(fileno(stream))) != FILE_TYPE_UNKNOWN;
}

/* This is a program for the desktop, so Windows opens no console for it, and connects it to none. What was
 * sent to a file or a pipe stays there; the rest goes to the console that it was started from, if any. */
bool system_join_terminal(bool has_arguments) {
    (void)has_arguments; /* a file that is dropped on the program is one */
    bool has_input = is_connected(stdin);
    bool has_output = is_connected(stdout);
    bool has_errors = is_connected(stderr);
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    SetConsoleOutputCP(CP_UTF8);
    if (!has_input) freopen(has_console ? "CONIN$" : "NUL", "r", stdin);
    if (!has_output) freopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors) freopen(has_console ? "CONOUT$" : "NUL", "w", stderr);

    /* A report is then the same bytes as on any other system. */
    _setmode(fileno(stdout), O_BINARY);
    _setmode(fileno(stderr), O_BINARY);

    /* Unbuffered, they go a byte at a time, and a console makes nothing of half a character. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ * 8);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ * 8);
    return has_console || has_errors;
}

/* No library chatters here. */
int system_hush_errors(void) {
    return -1;
}

void system_restore_errors(int hushed) {
    (void)hushed;
}

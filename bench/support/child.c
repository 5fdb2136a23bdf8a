#include "support/child.h"

#include "support/stopwatch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void fail(const char *what) {
    fprintf(stderr, "error: %s\n", what);
    exit(1);
}

Child child_start(const char *const *arguments) {
    int ends[2];
    if (pipe(ends) != 0) fail("cannot make a pipe");
    fflush(stdout);
    Child child = {.started_seconds = clock_seconds(CLOCK_MONOTONIC)};
    child.id = fork();
    if (child.id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(1);
    }
    close(ends[1]);
    child.out = fdopen(ends[0], "r");
    return child;
}

double child_processor_seconds(Child child) {
    clockid_t clock;
    if (clock_getcpuclockid(child.id, &clock) != 0) fail("a program that was being measured has gone");
    return clock_seconds(clock);
}

Ended child_finish(Child child) {
    Ended ended = {0};
    while (fgets(ended.last_line, sizeof ended.last_line, child.out))
        if (ended.first_line_seconds == 0)
            ended.first_line_seconds = clock_seconds(CLOCK_MONOTONIC) - child.started_seconds;
    fclose(child.out);
    int status;
    struct rusage usage;
    if (wait4(child.id, &status, 0, &usage) < 0 || status != 0)
        fail("a program that was being measured failed");
    ended.seconds = clock_seconds(CLOCK_MONOTONIC) - child.started_seconds;
    ended.peak_megabytes = (double)usage.ru_maxrss / 1024;
    return ended;
}

double ended_number(const Ended *ended, const char *name) {
    char key[64];
    snprintf(key, sizeof key, "\"%s\":", name);
    const char *at = strstr(ended->last_line, key);
    if (!at) fail("a report lacks a field");
    return strtod(at + strlen(key), NULL);
}

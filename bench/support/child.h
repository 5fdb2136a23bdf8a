/* Runs another program, and measures it. */
#ifndef SUPPORT_CHILD_H
#define SUPPORT_CHILD_H

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    FILE *out;
    double started_seconds;
} Child;

typedef struct {
    double first_line_seconds, seconds; /* of real time, from its start */
    double peak_megabytes;
    char last_line[1024];
} Ended;

/* `arguments` ends with NULL. */
Child child_start(const char *const *arguments);
double child_processor_seconds(Child child);

/* Waits for it. If it failed, so does this program. */
Ended child_finish(Child child);

/* The number after `"name":` in its last line. */
double ended_number(const Ended *ended, const char *name);

#endif

/* The real program on a hostile file, with 512 MB of address space. AddressSanitizer cannot start in so
 * little, so there is no cap under it. */
#ifndef LIMITS_TRIAL_H
#define LIMITS_TRIAL_H

#include "support/process.h"
#include "support/test.h"

/* Most trials leave out their last fields. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* For a Trial's commands: the line so many times, and with each %.0f counting from 1. */
#define REPEAT(count, line) "yes '" line "' | head -n " #count "; "
#define NUMBERED(count, line) "seq -f '" line "' " #count " | tr '~' '\\n'; "
#define RUN_OF(count, letter) "head -c " #count " /dev/zero | tr '\\0' '" letter "'; "
#define TEXT(text) "printf '%b' '" text "'; "

typedef struct {
    const char *making;  /* shell commands, whose output is the file `f` */
    const char *message; /* part of the refusal, or else of the output */
    const char *command; /* NULL for "check f" */
    bool is_large;       /* too slow to be worth repeating under the sanitizers */
} Trial;

/* They share a folder, so a file that one makes is there for the next. Each prints the processor time that it
 * took, which is not judged. */
void trials_run(Scratch *scratch, const Trial *trials, int count, int expected_status);

#define EXPECT_STATUS(status, ...)                                                                           \
    do {                                                                                                     \
        const Trial trials[] = {__VA_ARGS__};                                                                \
        Scratch scratch = scratch_open();                                                                    \
        trials_run(&scratch, trials, (int)(sizeof trials / sizeof *trials), status);                         \
        scratch_close(&scratch);                                                                             \
    } while (0)

#endif

#include "limits/trial.h"

#include <sys/resource.h>

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void trials_run(Scratch *scratch, const Trial *trials, int count, int expected_status) {
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        if (trial->is_large && IS_SANITIZED) continue;
        assert_int_equal(scratch_run(scratch, "(%s) >f", trial->making).status, 0);
        double before = children_seconds();
        Result result = scratch_run(scratch, "%s \"$GAME\" %s", IS_SANITIZED ? "" : "ulimit -v 524288 &&",
                                    trial->command ? trial->command : "check f");
        print_message("%5.2f s  %s\n", children_seconds() - before, trial->message);
        assert_contains(expected_status == 0 ? result.out : result.err, trial->message);
        assert_int_equal(result.status, expected_status);
    }
}

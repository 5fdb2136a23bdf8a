/* The real program in a real window, on an X server of its own. Each step waits for what it expects to see,
 * so a slow machine only makes a test slower. */
#ifndef APP_DESK_H
#define APP_DESK_H

#include "support/process.h"
#include "support/test.h"

#include <sys/resource.h>
#include <sys/types.h>

#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)

enum { PATIENCE = 1500, NAP_MICROSECONDS = 20000 };

typedef struct {
    Scratch scratch;
    pid_t server, game, other;
    int display;
} Desk;

bool has_x_tools(void);
int desk_set_up(void **state);
int desk_tear_down(void **state);

pid_t start(Desk *desk, const char *command);
void launch(Desk *desk, const char *arguments);
void end_process(pid_t process, int signal);
struct rusage expect_clean_exit(Desk *desk);

const char *read_file(Desk *desk, const char *name);
const char *xdotool(Desk *desk, const char *arguments);

const char *latest(Desk *desk); /* line of the trace */
const char *await_above(Desk *desk, const char *field, double value);
void await_caption(Desk *desk, const char *part);

#endif

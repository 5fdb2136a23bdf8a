/* The few things that SDL has no call for: see system_posix.c and system_windows.c. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include <stdbool.h>

/* Sleeps for less than a second, to finer than SDL's whole milliseconds. */
void system_nap(double seconds);

/* Call before anything is printed. False when the program was started from a desktop, and nobody will see
 * what it prints. */
bool system_join_terminal(bool has_arguments);

/* Whatever is printed to stderr between these two is thrown away. The first gives what the second needs. */
int system_hush_errors(void);
void system_restore_errors(int hushed);

#endif

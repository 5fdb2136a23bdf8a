/* The few things that SDL has no call for. With signals.c and files/disk.c, this is all that is particular to
 * an operating system. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include <stdbool.h>

/* Sleeps for less than a second, to finer than SDL's whole milliseconds. */
void system_nap(double seconds);

/* False when the program was started from a desktop, and nobody will see what it prints. */
bool system_has_terminal(void);

/* Whatever is printed to stderr between these two is thrown away. The first gives what the second needs. */
int system_hush_errors(void);
void system_restore_errors(int hushed);

#endif

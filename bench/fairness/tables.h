/* What is printed for one level. Each plays it with this many seeds. */
#ifndef BENCH_FAIRNESS_TABLES_H
#define BENCH_FAIRNESS_TABLES_H

#include "fairness/trial.h"

/* In play.c: how a pilot fares. */
void print_results(const char *name, const Results *results);
void print_liveliness(Venue venue, int seeds);
void print_guard(Venue venue, int seeds);
void print_late_pilot(Venue venue, int seeds);
void print_coop(Venue venue, int seeds);
void print_weapons(Venue venue, int seeds);

/* In exploits.c: whether it can be won without playing. */
void print_idlers(Venue venue, int seeds);
void print_safe_spots(Venue venue, int seeds);

#endif

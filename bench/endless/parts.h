/* The three parts of the endless run's benchmark, and what they share. */
#ifndef ENDLESS_PARTS_H
#define ENDLESS_PARTS_H

#include "endless/generator.h"

/* Each gives false if it met something that must never happen. */
bool measure_stages(int seeds);
bool measure_runs(int seeds);
bool measure_upgrades(int seeds);

/* Calls `job` for each number below `count`, on every core. */
void in_parallel(int count, void (*job)(void *context, int number), void *context);

/* It exits if the stage cannot be made. */
Content *make_stage(StageOrder order);

#endif

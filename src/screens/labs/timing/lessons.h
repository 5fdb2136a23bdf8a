/* What the timing lab says about each method, and the conditions that show it best. */
#ifndef SCREENS_LABS_TIMING_LESSONS_H
#define SCREENS_LABS_TIMING_LESSONS_H

#include "screens/labs/timing/lane.h"

typedef struct {
    const char *name, *text;
    Conditions example;
} Lesson;

const Lesson *lesson_of(Method method);

#endif

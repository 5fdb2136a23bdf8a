/* The timing lab: every way of moving, side by side. Its page is the lane that is selected. */
#ifndef SCREENS_LABS_TIMING_TIMING_LAB_H
#define SCREENS_LABS_TIMING_TIMING_LAB_H

#include "screens/labs/common/lab.h"

extern const Lab TIMING_LAB;

#endif

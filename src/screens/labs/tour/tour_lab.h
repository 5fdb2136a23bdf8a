/* The tour: one key steps through live scenes from the other labs, each under one large caption. */
#ifndef SCREENS_LABS_TOUR_TOUR_LAB_H
#define SCREENS_LABS_TOUR_TOUR_LAB_H

#include "screens/labs/common/lab.h"

extern const Lab TOUR_LAB;

#endif

/* All of the labs. */
#ifndef SCREENS_LABS_LAB_LIST_H
#define SCREENS_LABS_LAB_LIST_H

#include "screens/labs/common/lab.h"

/* In the menu's order, and NULL past the last. */
const Lab *lab_at(int index);

#endif

/* The race: the real game at four caps at once. Its first page is a close-up, its second the wide view. */
#ifndef SCREENS_LABS_RACE_RACE_LAB_H
#define SCREENS_LABS_RACE_RACE_LAB_H

#include "screens/labs/common/lab.h"

extern const Lab RACE_LAB;

#endif

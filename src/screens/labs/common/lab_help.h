/* What F1 shows in a lab: its own keys, in place of the game's. */
#ifndef SCREENS_LABS_COMMON_LAB_HELP_H
#define SCREENS_LABS_COMMON_LAB_HELP_H

#include "screens/labs/common/lab.h"

void lab_help_draw(const Lab *lab, const void *self, const Shell *shell);

#endif

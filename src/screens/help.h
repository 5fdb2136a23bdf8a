/* The page of keys, named as the user's layout prints them. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "view/ui.h"

void help_draw(const Ui *ui);

#endif

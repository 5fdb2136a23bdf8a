/* The game's Stepper in slow motion: uneven frames pay time in, and equal steps take it out. */
#ifndef SCREENS_LABS_TOUR_ACCUMULATOR_H
#define SCREENS_LABS_TOUR_ACCUMULATOR_H

#include "screens/labs/common/lab_level.h"

/* As it is this many real seconds after it began. */
void accumulator_draw(const LabLevel *lab_level, const Ui *ui, Box box, double time);

#endif

/* A slide's three lanes, drawn twice life size for the back of the room. */
#ifndef SCREENS_LABS_TOUR_BIG_LANES_H
#define SCREENS_LABS_TOUR_BIG_LANES_H

#include "screens/labs/timing/track.h"
#include "screens/labs/tour/slides.h"

void big_lanes_start(LaneRace *race, const Slide *slide);
void big_lanes_draw(const LaneRace *race, const Slide *slide, const LabLevel *lab_level, const Ui *ui,
                    Box box);

#endif

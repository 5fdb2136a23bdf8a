/* Draws a LaneRace: a track for each lane, in a box that they share out from top to bottom. */
#ifndef SCREENS_LABS_TIMING_TRACK_H
#define SCREENS_LABS_TIMING_TRACK_H

#include "screens/labs/common/lab_level.h"
#include "screens/labs/timing/lane_race.h"

/* The share of the box that is this lane's. */
Box track_row(const LaneRace *race, Box box, int lane);

/* Where a ship's nose is when it has come this far. */
double track_x(Box box, double distance);

/* The finish, the line that keeps true time, and each ship with its wake. */
void track_draw(const LaneRace *race, const LabLevel *lab_level, const Ui *ui, Box box);

/* How a lane is doing, in a word and in a colour. */
const char *track_word(const Lane *lane);
Colour track_colour(const Lane *lane);

#endif

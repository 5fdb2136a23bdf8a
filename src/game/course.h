/* An actor's place is its anchor, which its `move` steps along, plus a path and a sway. Those two are
 * functions of its age, so it gets to the same place at the same time however the time is cut into steps. */
#ifndef GAME_COURSE_H
#define GAME_COURSE_H

#include "game/step.h"

/* Since it began to move as it does now. */
double course_seconds(const Actor *actor);

/* With up and down swapped, if the actor moves in mirror image. */
Vec2 course_mirrored(const Actor *actor, Vec2 v);

/* Its place without the sway. */
Vec2 course_centre(const Step *step, const Actor *actor);
Vec2 course_sway(const Step *step, const Actor *actor);

#endif

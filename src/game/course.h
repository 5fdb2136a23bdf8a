/* An actor's place is its anchor, which its `move` steps along, plus a path and a sway. Those two are
 * functions of its age, so it gets to the same place at the same time however the time is cut into steps. */
#ifndef GAME_COURSE_H
#define GAME_COURSE_H

#include "game/step.h"

/* Starts its kind's movement afresh from where the actor is. */
void course_begin(const Step *step, Actor *actor);

/* Swaps up and down in its heading, path and sway. A dive still goes at the ship. */
void course_mirror(const Step *step, Actor *actor);

/* Sends it this way, and turns its path, its sway and its later phases to match. */
void course_launch(const Step *step, Actor *actor, Vec2 direction);

/* If it is one that dives, points it at the ship. */
void course_aim_dive(const Step *step, Actor *actor);

Vec2 course_to_ship(const Step *step, const Actor *actor);

/* Its kind's, mirrored and turned as this actor is. */
Vec2 course_heading(const Step *step, const Actor *actor);

/* How far the scroll takes it along in this step. What stands on rock stays in the map, and so does what is
 * solid. Only what keeps its place on the screen goes up and down with the view. */
Vec2 course_carried(const Step *step, const Actor *actor);

/* Moves one that goes straight as it would in this time, or back. A solid changes phase at its own moment
 * within a step, so that a crusher's strokes are always of one length. */
void course_slide(const Step *step, Actor *actor, double seconds);

/* Since it began to move as it does now. */
double course_seconds(const Actor *actor);

/* Its place without the sway. */
Vec2 course_centre(const Step *step, const Actor *actor);
Vec2 course_sway(const Step *step, const Actor *actor);

#endif

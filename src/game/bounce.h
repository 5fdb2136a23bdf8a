/* What comes of a ball meeting something. It is at the place of contact, and `normal` points towards it. */
#ifndef GAME_BOUNCE_H
#define GAME_BOUNCE_H

#include "game/step.h"

/* These two give false when it has broken through, and not bounced. */
bool bounce_off_wall(const Step *step, Ball *ball, GridHit wall);
bool bounce_off_actor(const Step *step, Ball *ball, Actor *actor, Vec2 normal);
void bounce_off_paddle(const Step *step, Ball *ball, Paddle *paddle, Vec2 normal);

/* After a bounce off a surface that has this velocity on the screen and will not stop: makes sure that the
 * ball gets away from it, or bursts the ball if it cannot go that fast. */
void bounce_outrun(const Step *step, Ball *ball, Vec2 normal, Vec2 surface_velocity);

/* In a tight wedge, true bounces could go on for ever without the ball getting anywhere. So the ball squirts
 * out midway between the two surfaces, and a paddle that can be held up is. */
void bounce_out_of_wedge(const Step *step, Ball *ball, Vec2 one_normal, Vec2 other_normal);

/* Forgets the paddles that the ball has got clear of, so that they can return it again. */
void bounce_notice_getting_clear(const Step *step, Ball *ball);

#endif

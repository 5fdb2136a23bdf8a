/* A slow judge of shapes that shares no method with the library. It knows only how far each shape reaches in
 * a given direction, and searches in long double for the direction that parts two of them best. */
#ifndef COLLISION_ORACLE_H
#define COLLISION_ORACLE_H

#include "collision/shape.h"

/* The gap between the obstacle and the mover after `time`, measured along `normal`. */
double oracle_gap(Shape mover, Vec2 motion, double time, Shape obstacle, Vec2 normal);

/* The gap between the obstacle and all that the mover covers until `time`, within a factor of √2: zero if
 * they touch, and negative if they share some area. */
double oracle_clearance(Shape mover, Vec2 motion, double time, Shape obstacle);

#endif

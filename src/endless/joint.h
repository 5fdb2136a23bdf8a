/* The columns between two pieces, in which the one's ceiling and floor become the other's. */
#ifndef ENDLESS_JOINT_H
#define ENDLESS_JOINT_H

#include "base/random.h"
#include "endless/piece.h"

typedef struct {
    Edge from, to;
    JointStyle style;
    int columns;
    double lean; /* from -1 to 1: whether a slope is steepest early or late */
} Joint;

Joint joint_between(Edge from, Edge to, JointStyle style, Random *random);
Edge joint_at(const Joint *joint, int column);

#endif

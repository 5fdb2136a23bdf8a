#include "endless/joint.h"

#include <stdlib.h>

enum { STEP_ROWS = 3, STEP_COLUMNS = 5 };

Joint joint_between(Edge from, Edge to, JointStyle style, Random *random) {
    int rise = int_max(abs(to.ceiling - from.ceiling), abs(to.floor - from.floor));
    Joint joint = {from, to, style, .lean = random_between(random, -0.7, 0.7)};
    if (rise <= 1) return joint;
    joint.columns = style == JOINT_SQUARE ? (rise - 1) / STEP_ROWS * STEP_COLUMNS
                                          : rise * 3 / 2 + 1 + random_below(random, rise / 2 + 2);
    return joint;
}

/* From 0 to 1. A slope sets off and arrives gently, so that no corner shows where it meets a piece. */
static double progress(const Joint *joint, int column) {
    if (joint->style == JOINT_SQUARE) {
        int step = column / STEP_COLUMNS + 1;
        int steps = joint->columns / STEP_COLUMNS + 1;
        return (double)step / steps;
    }
    double along = (column + 1.0) / (joint->columns + 1);
    along += joint->lean * along * (1 - along);
    return (along + along * along * (3 - 2 * along)) / 2;
}

Edge joint_at(const Joint *joint, int column) {
    double along = progress(joint, column);
    return (Edge){(int)floor(scalar_lerp(joint->from.ceiling, joint->to.ceiling, along) + 0.5),
                  (int)floor(scalar_lerp(joint->from.floor, joint->to.floor, along) + 0.5)};
}

/* The collision lab: a page for each way of finding a hit. A page plays itself until it is touched. */
#ifndef SCREENS_LABS_COLLISION_COLLISION_LAB_H
#define SCREENS_LABS_COLLISION_COLLISION_LAB_H

#include "screens/labs/collision/board.h"
#include "screens/labs/collision/grip.h"
#include "screens/labs/common/lab.h"

typedef struct {
    Props props;
    int page;
    double began; /* when the page last started to play itself */
    bool is_touched;
    Layout layout;
    int chosen; /* the piece that the keys move */
    Grip grip;
    int gripped_rule; /* the pane in which the drag began */
} CollisionLab;

extern const Lab COLLISION_LAB;

Board collision_lab_board(const CollisionLab *lab, const Shell *shell);

#endif

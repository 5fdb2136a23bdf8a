/* Draws a collision page in any box: a pane for each rule, with its verdict and the numbers behind it. */
#ifndef SCREENS_LABS_COLLISION_BOARD_H
#define SCREENS_LABS_COLLISION_BOARD_H

#include "screens/labs/collision/page.h"

typedef struct {
    const Ui *ui;
    const Props *props;
    const Page *page;
    Box box; /* 440×150 or more */
} Board;

/* The view in one rule's pane. */
Lens board_lens(const Board *board, int rule);

void board_draw(const Board *board, const Layout *layout);

/* The page as it plays itself. It goes round in PAGE_STOP_SECONDS for each of its stops. */
void board_play(const Board *board, double time);

#endif

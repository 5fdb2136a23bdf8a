/* Draws a collision page: a pane for each rule with its verdict, and below them the rules' code. */
#ifndef SCREENS_LABS_COLLISION_BOARD_H
#define SCREENS_LABS_COLLISION_BOARD_H

#include "screens/labs/collision/page.h"

typedef struct {
    const Ui *ui;
    const Props *props;
    const Page *page;
    Box box;
} Board;

int board_pane_count(const Board *board);
Lens board_lens(const Board *board, int pane);

void board_draw(const Board *board, const Layout *layout);

#endif

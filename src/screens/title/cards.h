/* A row of large cards, each with an emblem and a few words, for a page that only leads to others. */
#ifndef SCREENS_TITLE_CARDS_H
#define SCREENS_TITLE_CARDS_H

#include "screens/menus/sheet.h"

typedef struct {
    const char *label, *about;
    Emblem emblem;
} Card;

/* Their ids count from 0. It adds the way back too. */
void cards_lay_out(Menu *menu, const Card *cards, int count);

/* The whole page, whose banner and last line are those of `heading`. */
void cards_draw(const Menu *menu, const Shell *shell, const Card *cards, Card heading);

#endif

/* The collision lab: a page for each way of finding a hit. */
#include "screens/labs/slides/deck.h"

static const Slide SLIDES[] = {
    {.page = &PAGE_POINT_BOX},    {.page = &PAGE_SCREEN_EDGE},   {.page = &PAGE_BOX_BOX},
    {.page = &PAGE_POINT_CIRCLE}, {.page = &PAGE_CIRCLE_CIRCLE}, {.page = &PAGE_ELLIPSE},
    {.page = &PAGE_CIRCLE_BOX},   {.page = &PAGE_COMPOUND},      {.page = &PAGE_LOOK_AHEAD},
    {.page = &PAGE_SWEEP},        {.page = &PAGE_MASK},          {.page = &PAGE_COLOUR},
    {.page = &PAGE_CELLS},
};

static bool open_lab(void *self, Shell *shell, int page) {
    return deck_open(self, SLIDES, COUNT_OF(SLIDES), shell, page);
}

const Lab COLLISION_LAB = {
    .name = "collision",
    .title = "Collision",
    .about = "Drag shapes about, and see the code that finds each kind of hit.",
    .page_count = COUNT_OF(SLIDES),
    .open = open_lab,
    DECK_FUNCTIONS,
};

/* A page of the collision lab: a few pieces, and one or more rules that each judge them in a pane. */
#ifndef SCREENS_LABS_COLLISION_PAGE_H
#define SCREENS_LABS_COLLISION_PAGE_H

#include "screens/labs/collision/lens.h"

enum { RULE_LIMIT = 4, SUM_LIMIT = 10 };

typedef struct {
    char label[48], value[40];
} Sum;

/* What a rule says of the pieces, and the numbers behind it. */
typedef struct {
    bool is_hit;
    bool is_wrong;
    const char *verdict; /* NULL for plain "Hit" or "Clear" */
    Sum sums[SUM_LIMIT];
    int sum_count;
} Finding;

/* Somewhere that the first piece rests while its page plays itself. */
typedef struct {
    Vec2 at;
    Vec2 half;  /* 0 leaves the piece's own */
    Vec2 arrow; /* where the page has one */
} Stop;

typedef struct {
    const char *title, *caption;
    const char *rules[RULE_LIMIT];
    const char *function; /* that gives the verdict; only a page of one rule has room to name it */
    int zoom;
    Layout layout;
    const Stop *stops;
    int stop_count;

    Finding (*judge)(const Props *props, const Layout *layout, int rule);
    void (*draw)(const Lens *lens, const Layout *layout, int rule, const Finding *finding);

    /* Optional: more working, in the room that is left below the sums. */
    void (*draw_table)(const Lens *lens, const Layout *layout, Box box);
} Page;

#define PAGE_STOP_SECONDS 3.0

extern const Page PAGE_POINT_BOX, PAGE_SCREEN_EDGE, PAGE_BOX_BOX, PAGE_POINT_CIRCLE, PAGE_CIRCLE_CIRCLE,
    PAGE_ELLIPSE, PAGE_CIRCLE_BOX, PAGE_COMPOUND, PAGE_LOOK_AHEAD, PAGE_SWEEP, PAGE_MASK, PAGE_COLOUR,
    PAGE_CELLS;

int page_rule_count(const Page *page);

/* The page as it plays itself, this long after it began. */
Layout page_pose(const Page *page, const Props *props, double time);

/* A line of working: the format gives a label, a tab and a value. */
void finding_add(Finding *finding, const char *format, ...) __attribute__((format(printf, 2, 3)));
void finding_add_break(Finding *finding);

const char *yes_or_no(bool answer);

#endif

/* A page about collision: a few pieces, and one or more rules that each judge them in a pane. */
#ifndef SCREENS_LABS_COLLISION_PAGE_H
#define SCREENS_LABS_COLLISION_PAGE_H

#include "screens/labs/collision/lens.h"
#include "screens/labs/common/code_panel.h"
#include "screens/labs/common/lab_clock.h"

enum { RULE_LIMIT = CODE_PART_LIMIT };

typedef struct {
    const char *name;
    const Excerpt *code;
    const char *tag; /* a shorter name, beside the code, on a page of several */
    bool is_faulty;
} Rule;

/* What a rule says of the pieces. Its own code gives the verdict, and the game's library says whether that is
 * wrong. */
typedef struct {
    bool is_hit;
    bool is_wrong;
    const char *verdict; /* NULL for plain "Hit" or "No hit", and "wrong" if it is */
    char remark[64];     /* under the picture */
    Notes notes[2];      /* the second is for a page with two columns */
} Finding;

/* Somewhere that the first piece rests while its page plays itself. */
typedef struct {
    Vec2 at;
    Vec2 half;  /* 0 leaves the piece's own */
    Vec2 arrow; /* where the page has one */
} Stop;

typedef struct {
    const char *title, *caption;
    Rule rules[RULE_LIMIT]; /* one with no name is left out */
    const char *legend;     /* above the code, or NULL */
    const char *columns[2]; /* where the code runs twice; they need a legend */
    int column_width;       /* for the code's values */
    int zoom;
    Layout layout;
    const Stop *stops;
    int stop_count;

    Finding (*judge)(const Props *props, const Layout *layout, int rule);
    void (*draw)(const Lens *lens, const Layout *layout, int rule, const Finding *finding);

    /* Optional: more working, in a box beside the picture. */
    void (*draw_table)(const Lens *lens, const Layout *layout, Box box);
} Page;

/* Things fly at five frames a second. A stop lasts STOP_FRAMES, and after RESTING_FRAMES the piece sets off
 * for the next. */
#define PAGE_FRAME (SECOND / 5)
enum { STOP_FRAMES = 15, RESTING_FRAMES = 11 };

extern const Page PAGE_POINT_BOX, PAGE_SCREEN_EDGE, PAGE_BOX_BOX, PAGE_POINT_CIRCLE, PAGE_CIRCLE_CIRCLE,
    PAGE_ELLIPSE, PAGE_CIRCLE_BOX, PAGE_COMPOUND, PAGE_LOOK_AHEAD, PAGE_SWEEP, PAGE_MASK, PAGE_COLOUR,
    PAGE_CELLS, PAGE_FAULTY_CELLS, PAGE_NEAREST_CELLS;

/* The page as it plays itself, this long after it began. */
Layout page_pose(const Page *page, const Props *props, Ticks now);

/* What one step of the clock should be: a frame where something flies, and otherwise a stop. */
Ticks page_step(const Page *page);

void finding_remark(Finding *finding, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif

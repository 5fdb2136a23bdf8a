/* The tour's script: what each slide shows, and what it says. */
#ifndef SCREENS_LABS_TOUR_SLIDES_H
#define SCREENS_LABS_TOUR_SLIDES_H

#include "screens/labs/collision/page.h"
#include "screens/labs/timing/lane.h"

enum { SLIDE_COUNT = 16, SLIDE_LANE_COUNT = 3 };

typedef enum { SLIDE_LANES, SLIDE_RACE, SLIDE_ACCUMULATOR, SLIDE_COLLISION } SlideKind;

typedef struct {
    const char *name;
    Method method;
    int cap, work_ms;
} SlideLane;

typedef struct {
    const char *topic;
    const char *caption; /* two lines of the heading font */
    SlideKind kind;

    int speed; /* these three are for SLIDE_LANES */
    const char *code;
    SlideLane lanes[SLIDE_LANE_COUNT];

    const Page *page; /* for SLIDE_COLLISION */
    Motion motion;    /* for SLIDE_RACE */
} Slide;

const Slide *slide_at(int index);

#endif

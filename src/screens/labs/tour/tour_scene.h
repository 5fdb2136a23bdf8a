/* The tour's scenes about time. Each is a function of the clock and keeps nothing, so it can be stepped
 * either way. */
#ifndef SCREENS_LABS_TOUR_TOUR_SCENE_H
#define SCREENS_LABS_TOUR_TOUR_SCENE_H

#include "screens/labs/common/code_panel.h"
#include "screens/labs/common/lab_clock.h"
#include "screens/labs/common/lab_level.h"

typedef struct {
    const Ui *ui;
    const LabLevel *lab_level;
    Box box; /* for the picture and its code */
    Ticks now;
} TourView;

typedef struct {
    void (*draw)(const TourView *view);
    Ticks step;   /* for the keys that step */
    Ticks length; /* after which it starts again */
} TourScene;

extern const TourScene SCENE_PER_FRAME, SCENE_CAPPED, SCENE_DELTA_TIME, SCENE_FRACTIONS, SCENE_JUMP,
    SCENE_FIXED_JUMP, SCENE_ACCUMULATOR, SCENE_INTERPOLATION, SCENE_SPIRAL, SCENE_SUMMARY;

/* Draws the code, and a sky in the room above it, which it gives. */
Box tour_draw_code_and_sky(const TourView *view, const CodePanel *panel);

/* Twice life size, for the back of the room. */
void tour_draw_ship(const TourView *view, Vec2 at, double opacity);

/* Along the top of a row: its name, and how it is doing. */
void tour_draw_row_name(const TourView *view, Box row, const char *name, Colour colour, const char *verdict);

/* One of `count` equal rows. */
Box tour_row(Box box, int index, int count);

#endif

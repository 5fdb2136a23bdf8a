/* The tally at the end of a level. Its lines count up one after another, and how far they have got is a
 * function of its age. */
#ifndef SCREENS_PLAY_RESULTS_H
#define SCREENS_PLAY_RESULTS_H

#include "screens/play/play.h"

enum { RESULTS_BOTTOM = 216, RESULT_CAPACITY = 8 };

typedef struct {
    const char *label;
    int64_t value;
    enum { RESULT_NUMBER, RESULT_TIME, RESULT_GAIN } form;
} ResultLine;

typedef struct {
    ResultLine lines[RESULT_CAPACITY]; /* the last is the total */
    int count;
    Emblem emblem;
    Colour colour;
    const char *stamp; /* or NULL */
    char note[96];
} Results;

Results results_of(const Play *play);

/* How long the count takes, and how many ticks it has made by this age. */
double results_seconds(const Results *results);
int results_ticks(const Results *results, double age);

void results_draw(const Results *results, const Ui *ui, double age);

#endif

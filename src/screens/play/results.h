/* The tally at the end of a level: how it was flown, and what earned the score. Its lines count up one after
 * another, and how far they have got is a function of its age. */
#ifndef SCREENS_PLAY_RESULTS_H
#define SCREENS_PLAY_RESULTS_H

#include "screens/play/grading.h"
#include "screens/play/play.h"

enum { RESULTS_BOTTOM = 216, RESULT_CAPACITY = SOURCE_COUNT };

typedef struct {
    const char *label;
    int64_t value;
    enum { RESULT_NUMBER, RESULT_TIME, RESULT_TENTHS, RESULT_PERCENT, RESULT_GAIN } form;
} ResultLine;

typedef struct {
    ResultLine lines[RESULT_CAPACITY];
    int count;
} ResultColumn;

typedef struct {
    ResultColumn flight, earnings;
    ResultLine total;
    Grading grading; /* with no grade, the emblem is shown in its place */
    Emblem emblem;
    bool is_court;
    const char *stamp; /* or NULL */
    char note[112];
} Results;

Results results_of(const Play *play);

/* How long the count takes, and how many ticks it has made by this age. */
double results_seconds(const Results *results);
int results_ticks(const Results *results, double age);

void results_draw(const Results *results, const Ui *ui, double age);

#endif

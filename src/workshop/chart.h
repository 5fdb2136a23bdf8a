/* A level's [map] sections, side by side, as one sheet of characters. A stroke is made here, where it costs
 * next to nothing, and is written into the text when it is over. */
#ifndef WORKSHOP_CHART_H
#define WORKSHOP_CHART_H

#include "content/level.h"
#include "workshop/manuscript.h"

#define CHART_BLANK '.'

typedef struct {
    int column, row;
} Spot;

typedef struct {
    Arena arena;
    uint32_t *cells;
    int columns, rows; /* no fewer than the view's */
    int revision;      /* counts every change */
} Chart;

/* A court with no [map] has walls all the same. Close it after. */
void chart_read(Chart *chart, const Manuscript *manuscript, bool is_court);
void chart_close(Chart *chart);

/* Changes only the rows that differ. What lies past the last [map] goes in new ones, of a screen each. */
void chart_write(const Chart *chart, Manuscript *manuscript);

static inline bool chart_has(const Chart *chart, Spot spot) {
    return spot.column >= 0 && spot.column < chart->columns && spot.row >= 0 && spot.row < chart->rows;
}

static inline uint32_t chart_at(const Chart *chart, Spot spot) {
    return chart_has(chart, spot) ? chart->cells[spot.row * chart->columns + spot.column] : CHART_BLANK;
}

void chart_set(Chart *chart, Spot spot, uint32_t character);

/* Adds a blank screen at the right. False at the limit. */
bool chart_grow(Chart *chart);

#endif

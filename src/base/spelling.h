/* "Did you mean": offer every known word, and the nearest is kept if it is near enough to be a slip. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

typedef struct {
    const char *typed;
    const char *nearest; /* NULL until something is near enough */
    int distance;
    char advice[96];
} Spelling;

Spelling spelling_of(const char *typed);
void spelling_offer(Spelling *spelling, const char *known);

/* "; did you mean 'word'?" to end a message with, or "" when nothing was near. */
const char *spelling_advice(Spelling *spelling);

#endif

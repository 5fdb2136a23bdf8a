/* Makes sure that a Pong court has room for its paddles and can be won, and finds where its ball is served
 * from. */
#ifndef CONTENT_COURT_CHECK_H
#define CONTENT_COURT_CHECK_H

#include "content/loader.h"

/* Its bumpers must have been placed. */
void court_check(Loader *loader);

/* Whether a paddle of this kind has room at this x, half way down. */
bool court_fits_paddle(const Level *level, int kind, double x);

#endif

/* Follows a level's signals from what sends them to what waits for them, and reports those that lead nowhere,
 * doors that can never open, stops that can never end, and cues that set one another off without a pause. */
#ifndef CONTENT_TEXT_SIGNAL_CHECK_H
#define CONTENT_TEXT_SIGNAL_CHECK_H

#include "content/text/kinds_reader.h"

/* Call it once all is placed. It also works out which of the Level's doors can open. */
void signals_check(const KindsReader *kinds);

#endif

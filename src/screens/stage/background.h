/* A Generator at work while the window goes on drawing: on a thread, or in a browser, which has none, for a
 * few milliseconds of each frame. */
#ifndef SCREENS_STAGE_BACKGROUND_H
#define SCREENS_STAGE_BACKGROUND_H

#include "endless/generator.h"
#include "timing/clock.h"

typedef struct Background Background;

Background *background_begin(Generator *generator);

/* Call every frame. */
bool background_is_done(Background *background, Clock clock);

/* As generator_finish. It waits, if it must. */
Content *background_finish(Background *background);

#endif

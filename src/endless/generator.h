/* Makes one stage of an endless run: plans it, writes it as text, loads that as any level is loaded, and
 * proves that it can be flown from its start and from every beacon. If it cannot, it plans again, a few
 * times. It goes a little at a time, and once begun it shares nothing with its caller, so a window need not
 * wait for it. */
#ifndef ENDLESS_GENERATOR_H
#define ENDLESS_GENERATOR_H

#include "content/content.h"
#include "endless/splice.h"

typedef struct {
    uint64_t seed;
    int depth;        /* from 1 to DEEPEST_STAGE */
    const char *ship; /* see Content */
    Names upgrades;
    const char *piece; /* the name in the mod's list of one that must be in it, or NULL */
} StageOrder;

typedef struct Generator Generator;

Generator *generator_begin(Mod *mod, StageOrder order);
bool generator_advance(Generator *generator); /* false once there is no more to do */

/* Does whatever is left, and frees the Generator. If no stage could be made, the Content's errors say why. */
Content *generator_finish(Generator *generator);

/* The level file of a stage that has no errors. */
Bytes generator_text(Content *stage);

#endif

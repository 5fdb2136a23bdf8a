/* Checks that a kind's keys make sense together, and works out what they leave unsaid. */
#ifndef CONTENT_TEXT_KIND_CHECK_H
#define CONTENT_TEXT_KIND_CHECK_H

#include "content/text/key.h"

void kind_check(Loader *loader, Kind *kind, const Section *section, bool replaces_another);

#endif

/* Signals by name. One needs no definition: naming it makes it. */
#ifndef CONTENT_TEXT_SIGNAL_VALUE_H
#define CONTENT_TEXT_SIGNAL_VALUE_H

#include "content/loader.h"

bool signal_is_name(const char *word);

/* NO_SIGNAL for `none`; and, with an error, when there are too many. */
int signal_named(Loader *loader, const char *name, Place place);

/* A name, and perhaps a count. False if the text is not that. */
bool signal_parse_wait(Loader *loader, const char *text, Place place, Wait *wait);

#endif

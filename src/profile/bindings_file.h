/* Bindings as the settings file has them: a section for each device, and a name for each key and button. */
#ifndef PROFILE_BINDINGS_FILE_H
#define PROFILE_BINDINGS_FILE_H

#include "profile/bindings.h"
#include "profile/fields.h"

/* What the file binds stays as it says. Each slot that it leaves out gets a code that is free, so a file from
 * before there was some action still has a key for that. */
void bindings_read(Bindings *bindings, const Document *document, Diagnostics *diagnostics);
void bindings_write(const Bindings *bindings, Draft *draft);

#endif

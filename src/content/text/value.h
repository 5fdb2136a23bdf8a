/* Reads the text after a key's `=`. */
#ifndef CONTENT_TEXT_VALUE_H
#define CONTENT_TEXT_VALUE_H

#include "content/text/key.h"

/* A bad value is reported and leaves the field alone. With `append`, a list keeps what it has. */
void value_read(Loader *loader, const Key *key, const Entry *entry, void *field, bool append);

/* The end of a message about a value that seems to have swallowed a comment, or else "". */
const char *value_comment_advice(const char *text);

/* Whether this text says what the key is when it is left out. */
bool value_is_preset(const Key *key, const char *text);

/* The kind with this name in one of these roles, or else NONE and a report. */
int value_find_kind(Loader *loader, unsigned roles, const char *name, Place place);

/* Whether it is what stood for the default under the first rules. */
bool value_was_preset(const Key *key, const char *text);

#endif

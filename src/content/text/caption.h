/* Reads a value that is to be shown to the player. */
#ifndef CONTENT_TEXT_CAPTION_H
#define CONTENT_TEXT_CAPTION_H

#include "content/loader.h"
#include "files/document.h"

/* Gives a copy. It warns if the text seems to have swallowed a comment, or to have been cut short by one. */
const char *caption_read(Loader *loader, const Entry *entry);

#endif

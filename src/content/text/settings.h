/* Reads a level's [level] and [pong] sections. */
#ifndef CONTENT_TEXT_SETTINGS_H
#define CONTENT_TEXT_SETTINGS_H

#include "content/theme.h"
#include "files/document.h"

/* The level's kinds must have been read. */
Theme settings_read(Loader *loader, const Document *document);

#endif

/* Values of several words: `X Y`, `X Y, X Y, ...` and `NAME X Y, NAME, ...`. */
#ifndef CONTENT_TEXT_LIST_VALUE_H
#define CONTENT_TEXT_LIST_VALUE_H

#include "content/text/key.h"

enum { POINT_LIMIT = 256 };

void list_read_point(Loader *loader, const Entry *entry, Vec2 *point);
void list_read_points(Loader *loader, const Entry *entry, Points *points, bool append);
void list_read_attachments(Loader *loader, const Key *key, const Entry *entry, Attachments *list,
                           bool append);

#endif

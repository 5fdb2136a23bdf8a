/* The line that is being said, along the bottom edge, with its speaker's picture. */
#ifndef VIEW_TALK_VIEW_H
#define VIEW_TALK_VIEW_H

#include "view/moment.h"
#include "view/ui.h"

void talk_view_draw(const Ui *ui, const Moment *moment);

#endif

/* The row of settings above the timing lab's lanes. Each has a key and a few values. */
#ifndef SCREENS_LABS_TIMING_DIALS_H
#define SCREENS_LABS_TIMING_DIALS_H

#include "screens/labs/common/lab_keys.h"
#include "screens/labs/timing/lane.h"

/* True when the event, a key or a click, turned one. Shift or the right button turns it back. */
bool dials_handle(Conditions *conditions, const Window *window, const SDL_Event *event);

void dials_list_keys(LabKeys *keys);
void dials_draw(Conditions conditions, const Shell *shell);

#endif

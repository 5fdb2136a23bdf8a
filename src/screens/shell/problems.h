/* Shows what is wrong with a file on the screen, as the terminal would: where, why, the line and a caret. */
#ifndef SCREENS_SHELL_PROBLEMS_H
#define SCREENS_SHELL_PROBLEMS_H

#include "base/diagnostics.h"
#include "view/ui.h"

/* The first error, or else the first warning, along the bottom of the view. `footer` may have keys in
 * brackets. */
void problems_draw(const Ui *ui, const Diagnostics *diagnostics, const char *footer);

#endif

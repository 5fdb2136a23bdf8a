/* Makes a mod into one zip. */
#ifndef WORKSHOP_PACKING_H
#define WORKSHOP_PACKING_H

#include "content/content.h"

/* Adds all of a mod's folder but its litter; or a lone level, the files that it uses, and a list for it. A
 * file that is really outside the folder is an error. */
void packing_gather(Bundle *bundle, const Mod *mod);

/* With `must_play`, the zip is kept only if every level loads from it. Gives how many files it holds, or 0
 * when it has failed, which leaves any old zip as it was. */
int packing_write(const char *what, const char *zip_path, const char *game_folder, bool must_play,
                  Diagnostics *diagnostics);

#endif

/* Share: checks a mod, writes its zip, and offers that and a link to one of its levels. */
#ifndef SCREENS_MENUS_SHARING_H
#define SCREENS_MENUS_SHARING_H

#include "screens/menus/prompt.h"

typedef struct {
    Prompt prompt;
    Arena arena;
    const char *code, *zip_path; /* or NULL */
} Sharing;

void sharing_open(Sharing *sharing, const Shell *shell, const char *mod_path, const char *level_path);
void sharing_handle(Sharing *sharing, Shell *shell, const SDL_Event *event);
void sharing_close(Sharing *sharing);

/* Of the site's address, if that is known, and this query or #code. */
void sharing_copy_link(Shell *shell, const char *ending);

/* Shows the mod's folder. In a page, which has none to show, it downloads the mod as a zip, mistakes and all.
 */
void sharing_show_files(Shell *shell, const char *mod_path);

#endif

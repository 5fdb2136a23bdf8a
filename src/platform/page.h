/* What the game asks of the page that it runs in. These are written in JavaScript, in packaging/web/. */
#ifndef PLATFORM_PAGE_H
#define PLATFORM_PAGE_H

#include <stdbool.h>

bool page_has_gpu(void); /* and not WebGL that is run on the processor */

/* Of the canvas as it is shown, in the display's own pixels. It always has the playfield's shape. */
int page_width(void);

bool page_is_fullscreen(void);
void page_set_fullscreen(bool is_fullscreen);

/* The page's own menu, for opening and downloading files. */
void page_show_menu(void);

void page_share_link(const char *ending); /* shows the link that has this query or #code, to be copied */
void page_download(const char *path);

/* `answer` holds what is offered at first. It waits for the user, and is false if they cancel. */
bool page_ask(const char *question, char *answer, int size);

/* For which controls a touch screen needs, and whether to ask before the tab is closed. */
void page_set_state(bool is_flying, bool is_editing, bool has_unsaved_work);

/* From now on the page calls the functions of app/loop_browser.c with this. It never returns, and leaves its
 * callers' variables as they are. */
_Noreturn void page_take_over(void *loop);

#endif

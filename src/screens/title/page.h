/* One of the title's pages. They share the Title's Menu. */
#ifndef SCREENS_TITLE_PAGE_H
#define SCREENS_TITLE_PAGE_H

#include "screens/menus/sheet.h"
#include "screens/title/title.h"

#include <limits.h>

#define NO_REQUEST ((ScreenRequest){.kind = REQUEST_NOTHING})

typedef struct {
    void (*enter)(Title *title, Shell *shell); /* or NULL */

    /* Fills the empty Menu, after every event and before every frame. */
    void (*lay_out)(Title *title, const Shell *shell);

    /* Or NULL. It hears each event first, and gives true to keep it from the Menu. */
    bool (*intercept)(Title *title, Shell *shell, const SDL_Event *event);

    /* Of one of its own items. */
    ScreenRequest (*choose)(Title *title, Shell *shell, MenuChoice choice);
    void (*draw)(const Title *title, const Shell *shell);
} PageHooks;

/* The row that chooses between one player and co-op. The Title itself answers it. */
enum { ID_TEAM = INT_MAX };
void page_add_team(Title *title, Box box);
void page_add_team_to_banner(Title *title);

/* What has been typed, or else the hint, in a well with a cursor. */
void page_draw_typed(const Ui *ui, Box well, const char *typed, const char *hint, Colour colour, double time);

/* After each frame in which that page's selection has stayed where it is for a moment. */
void replays_page_dwell(Title *title, const Shell *shell);

extern const PageHooks HOME_PAGE, ARCADE_PAGE, SERIES_PAGE, SEED_PAGE, RECORDS_PAGE, STAGES_PAGE, MATCH_PAGE,
    SCORES_PAGE, REPLAYS_PAGE, LABS_PAGE, MODS_PAGE, NEW_PAGE, NAME_PAGE;

#endif

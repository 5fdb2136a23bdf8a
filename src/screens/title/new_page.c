/* What a new level starts from: one of three small ones, or a copy of any of the campaign's. */
#include "screens/title/page.h"

#include "screens/title/poster.h"
#include "workshop/shelf.h"

static const struct {
    const char *label, *file, *about;
    Emblem emblem;
} STARTS[] = {
    {"Stage", "starts/stage.level", "A cavern to fly through, which grows as you paint", EMBLEM_SHIP},
    {"Court", "starts/court.level", "A match of Pong against the computer", EMBLEM_PONG},
    {"Breakout", "starts/breakout.level", "One paddle, and a wall of bricks to knock down", EMBLEM_RALLY},
};

/* The campaign's levels have the ids after those. */
enum {
    START_COUNT = COUNT_OF(STARTS),
    START_WIDTH = 112,
    START_TOP = 54,
    COPY_TOP = 164,
    COPY_HEIGHT = 44,
    ROW_WIDTH = 420
};

static void enter(Title *title, Shell *shell) {
    catalogue_read(&title->catalogue, &title->campaign.open->mod, &shell->ui);
}

static void lay_out(Title *title, const Shell *shell) {
    (void)shell;
    Menu *menu = &title->menu;
    for (int i = 0; i < START_COUNT; i++)
        menu_add(menu, ITEM_TILE, i,
                 box_at((VIEW_WIDTH - START_COUNT * START_WIDTH) / 2.0 + i * START_WIDTH + 3, START_TOP,
                        START_WIDTH - 6, 84),
                 STARTS[i].label);
    int count = int_min(title->catalogue.count, MENU_CAPACITY - START_COUNT - 1);
    int spacing = ROW_WIDTH / int_max(count, 7);
    for (int i = 0; i < count; i++)
        menu_add(
            menu, ITEM_TILE, START_COUNT + i,
            box_at((VIEW_WIDTH - count * spacing) / 2.0 + i * spacing, COPY_TOP, spacing - 1, COPY_HEIGHT),
            title->catalogue.listings[i].name);
    sheet_add_back(menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    Diagnostics diagnostics = {.arena = &title->mods.arena};
    FileSet files = file_set_open(diagnostics.arena, NULL, shell->game_folder);
    bool is_copy = choice.id >= START_COUNT;
    File file = file_set_read(&files, is_copy ? title->campaign.open->mod.levels[choice.id - START_COUNT]
                                              : STARTS[choice.id].file);
    const char *name = arena_format(diagnostics.arena, "my %s", menu_selected(&title->menu)->label);
    const char *path =
        file.problem ? NULL : shelf_add_level(shell->profile.folder, name, file.bytes, &diagnostics);
    if (!path)
        shell_announce(shell, "%.190s",
                       file.problem ? file.problem : diagnostics_first_error(&diagnostics)->cause);
    return path ? (ScreenRequest){REQUEST_EDIT, .what = path} : NO_REQUEST;
}

static void draw(const Title *title, const Shell *shell) {
    const Menu *menu = &title->menu;
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_MODS, "New level", menu->opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{SHEET_LEFT, SHEET_TOP}, {SHEET_RIGHT, SHEET_BOTTOM - 31}}, 1);
    sheet_draw_subheading(&ui, vec2(SHEET_LEFT + 14, COPY_TOP - 12), SHEET_RIGHT - 14,
                          "Or start from a copy");
    menu_draw(menu, &ui, shell->time);
    for (const MenuItem *item = menu->items; item->kind == ITEM_TILE; item++) {
        Box inside = box_grown(item->box, -3);
        double middle = (inside.min.x + inside.max.x) / 2;
        if (item->id < START_COUNT) {
            ui_emblem(&ui, UI_LARGE_EMBLEMS, STARTS[item->id].emblem, vec2(middle, START_TOP + 34),
                      COLOUR_NONE);
            ui_text(&ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_CENTRE}, vec2(middle, START_TOP + 65),
                    "%s", item->label);
            continue;
        }
        poster_draw(&title->catalogue.posters, item->id - START_COUNT, &ui, inside);
        Style style = {FONT_SMALL, COLOUR_WHITE, ALIGN_CENTRE};
        Box label = box_grown(inside, 2);
        label.min.y = label.max.y - 2 -
                      ui_paragraph(&ui, style, box_at(0, 0, label.max.x - label.min.x, 0), item->label);
        ui_paragraph(&ui, style, label, item->label);
    }
    const MenuItem *selected = menu_selected(menu);
    char copy[sizeof selected->label + 48];
    snprintf(copy, sizeof copy, "Your own copy of %s, to change as you like", selected->label);
    sheet_draw_advice(&ui, selected->id < 0             ? ""
                           : selected->id < START_COUNT ? STARTS[selected->id].about
                                                        : copy);
}

const PageHooks NEW_PAGE = {enter, lay_out, .choose = choose, .draw = draw};

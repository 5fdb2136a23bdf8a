#include "screens/mods_menu.h"

#include "platform/folders.h"

enum { LEFT = 28, TOP = 20, WIDTH = VIEW_WIDTH - 2 * LEFT, HEIGHT = 218, LIST_WIDTH = 170, ROWS_SHOWN = 8 };

/* A broken mod is listed too: choosing it shows why it is broken. */
static void add_mod(ModsMenu *menu, const char *path, const char *game_folder) {
    Arena scratch = {0};
    Diagnostics diagnostics = {.arena = &scratch};
    Mod mod;
    bool is_whole = mod_open(&mod, path, game_folder, &diagnostics);
    *ARENA_APPEND(&menu->arena, menu->mods, menu->mod_count) =
        (ModListing){path, arena_format(&menu->arena, "%s", mod.author),
                     arena_format(&menu->arena, "%s", mod.about), is_whole ? mod.level_count : 0};
    *ARENA_APPEND(&menu->arena, menu->labels, menu->label_count) = arena_format(&menu->arena, "%s", mod.name);
    arena_free(&scratch);
}

static void add_folder(ModsMenu *menu, const char *folder, const char *game_folder) {
    DiskList list = disk_list(&menu->arena, folder, "");
    for (int i = 0; i < list.count; i++) {
        const char *path = path_join(&menu->arena, folder, list.names[i]);
        const char *ending = strrchr(list.names[i], '.');
        if (disk_stamp(path).kind == DISK_FOLDER || (ending && strcmp(ending, ".level") == 0))
            add_mod(menu, path, game_folder);
    }
}

void mods_menu_open(ModsMenu *menu, const char *game_folder) {
    *menu = (ModsMenu){0};
    const char *user = folders_user(&menu->arena);
    if (user) {
        menu->user_folder = path_join(&menu->arena, user, "mods");
        disk_make_folder(menu->user_folder);
        add_folder(menu, menu->user_folder, game_folder);
    }
    add_folder(menu, path_join(&menu->arena, game_folder, "mods"), game_folder);
    *ARENA_APPEND(&menu->arena, menu->labels, menu->label_count) = "Back";
}

void mods_menu_close(ModsMenu *menu) {
    arena_free(&menu->arena);
    *menu = (ModsMenu){0};
}

static MenuLayout layout_of(const ModsMenu *menu) {
    return (MenuLayout){menu->labels, menu->label_count,
                        box_at(LEFT + 14, TOP + 36, LIST_WIDTH, ROWS_SHOWN * MENU_ROW_HEIGHT)};
}

int mods_menu_handle(ModsMenu *menu, const Shell *shell, const SDL_Event *event) {
    int row = menu_handle(&menu->menu, layout_of(menu), shell, event);
    return row == menu->mod_count ? MENU_BACK : row;
}

static void draw_details(const ModsMenu *menu, const Ui *ui, Box area) {
    const ModListing *mod = &menu->mods[menu->menu.selected];
    area.min.y += 2 + ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_LEFT}, area,
                                   menu->labels[menu->menu.selected]);
    char facts[160] = "It has errors: choose it to see them";
    if (mod->level_count > 0)
        snprintf(facts, sizeof facts, "%d level%s%s%.100s", mod->level_count,
                 mod->level_count == 1 ? "" : "s", *mod->author ? ", by " : "", mod->author);
    area.min.y +=
        6 + ui_paragraph(ui,
                         (Style){FONT_SMALL, mod->level_count > 0 ? COLOUR_STEEL : COLOUR_PINK, ALIGN_LEFT},
                         area, facts);
    area.max.y -= 10;
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, area, mod->about);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_LEFT}, vec2(area.min.x, area.max.y + 6),
            "In mods/%.32s", path_name(mod->path));
}

void mods_menu_draw(const ModsMenu *menu, const Shell *shell) {
    const Ui *ui = &shell->ui;
    menu_draw_panel(ui, box_at(LEFT, TOP, WIDTH, HEIGHT), COLOUR_CYAN, "Mods");
    MenuLayout layout = layout_of(menu);
    menu_draw(&menu->menu, layout, shell);
    Box details = {{layout.area.max.x + 10, layout.area.min.y}, {LEFT + WIDTH - 14, layout.area.max.y}};
    ui_frame(ui, UI_WELL, details, 1);
    if (menu->menu.selected < menu->mod_count) draw_details(menu, ui, box_grown(details, -8));

    Box footer = {{LEFT + 14, layout.area.max.y + 10}, {LEFT + WIDTH - 14, TOP + HEIGHT - 8}};
    footer.min.y += ui_paragraph(
        ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_CENTRE}, footer,
        menu->user_folder ? "Make one with 'deltawing new FOLDER'. Drop it on this window, or put it in"
                          : "Make one with 'deltawing new FOLDER', and drop it on this window.");
    if (menu->user_folder)
        ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE}, footer, menu->user_folder);
}

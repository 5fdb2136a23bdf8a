/* Everything that can be painted, by its picture, on a few shelves. */
#include "screens/editor/parts.h"

#include "screens/input/keys.h"

enum { COLUMNS = 11, ROWS = 4, SIDE = 38, LEFT = 31, TOP = 48, PER_PAGE = COLUMNS * ROWS, TAB_WIDTH = 70 };
enum { SHELF_BASICS, SHELF_ENEMIES, SHELF_PICKUPS, SHELF_BUMPERS, SHELF_FIELDS, SHELF_COUNT };
enum { ID_TAB = PER_PAGE, ID_PAGE = ID_TAB + SHELF_COUNT };

static const char *const SHELF_NAMES[SHELF_COUNT] = {"Basics", "Enemies", "Pickups", "Bumpers", "Fields"};

typedef struct {
    Stuff stuff;
    const char *label, *about;
    Colour colour; /* for what has no picture yet */
} Swatch;

#define OWN(role, name, recipe)                                                                              \
    { SYMBOL_KIND, role, name, recipe }

/* The game has no fields or cues of its own, so these are written into the level when they are first used. */
static const Swatch BASICS[] = {
    {{.type = SYMBOL_ROCK}, "Rock", "Its edges are drawn for you", {0}},
    {{.type = SYMBOL_BREAKABLE}, "Breakable rock", "Shots and balls dig through it", {0}},
    {{.type = SYMBOL_START}, "Start", "Where the ship begins", {0}},
    {{.type = SYMBOL_CHECKPOINT}, "Checkpoint", "Where it begins again", {0}},
    {OWN(ROLE_ENEMY, "alien", NULL), "Alien", "The simplest enemy", {0}},
    {OWN(ROLE_ENEMY, "turret", NULL), "Turret", "It stands on rock, or hangs from it", {0}},
    {OWN(ROLE_ENEMY, "lobber", NULL), "Lobber", "The guard returns its gold shots", {0}},
    {OWN(ROLE_ENEMY, "warden", NULL), "Warden", "A boss, to end the level with", {0}},
    {OWN(ROLE_PICKUP, "power", NULL), "Power", "Makes the gun stronger", {0}},
    {OWN(ROLE_PICKUP, "star", NULL), "Star", "Drag a trail of them to show the way", {0}},
    {OWN(ROLE_ENEMY, "wall-switch", NULL), "Switch", "Link it to a door, which opens when it is shot", {0}},
    {OWN(ROLE_FIELD, "door", "effect = door\ncolour = #6cce52"),
     "Door",
     "Rock that a switch opens",
     {0x6c, 0xce, 0x52, 255}},
    {OWN(ROLE_FIELD, "fire", "effect = hurt\ncolour = #fa4690"),
     "Fire",
     "A field that hurts",
     {0xfa, 0x46, 0x90, 255}},
    {OWN(ROLE_FIELD, "tar", "effect = slow\ncolour = #9562e6"),
     "Tar",
     "A field that slows the ship",
     {0x95, 0x62, 0xe6, 255}},
    {OWN(ROLE_FIELD, "well", "effect = recharge\ncolour = #3fd8ea"),
     "Well",
     "A field that mends the hull",
     {0x3f, 0xd8, 0xea, 255}},
    {OWN(ROLE_FIELD, "lift", "effect = nothing\npull = 0 -420\ncolour = #189cbc"),
     "Lift",
     "A field that lifts a ball",
     {0x18, 0x9c, 0xbc, 255}},
    {OWN(ROLE_CUE, "hint", "hint = Look out!"),
     "Hint",
     "A line of text, as this comes into view",
     {0xff, 0xd6, 0x54, 255}},
    {OWN(ROLE_CUE, "stop", "scroll = 0"),
     "Stop",
     "Holds the view until the enemies in it are gone",
     {0xff, 0xd6, 0x54, 255}},
    {OWN(ROLE_CUE, "fast", "scroll = 80"),
     "Speed",
     "Changes the speed of the scroll",
     {0xff, 0xd6, 0x54, 255}},
};

/* The level's and the mod's own come before the game's. Gives how many there are, and the one that is wanted.
 */
static int find_swatch(const Editor *editor, int shelf, int wanted, Swatch *swatch) {
    static const Role roles[SHELF_COUNT] = {0, ROLE_ENEMY, ROLE_PICKUP, ROLE_BUMPER, ROLE_FIELD};
    const Level *level = editor_level(editor);
    const KindsReader *kinds = &editor->work.content->text->definitions.kinds;
    int count = 0;
    for (int is_games = 0; is_games < 2 && shelf != SHELF_BASICS; is_games++) {
        for (int i = 0; i < level->kind_count; i++) {
            const Kind *kind = &level->kinds[i];
            const char *file = kinds_section(kinds, i)->place.file;
            bool is_shipped =
                strncmp(file, editor->work.game_folder, strlen(editor->work.game_folder)) == 0 &&
                strstr(file, "levels/");
            if (kind->role != roles[shelf] || is_shipped != is_games ||
                level_find(level, ROLE_BIT(kind->role), kind->name) != i)
                continue;
            if (count++ == wanted)
                *swatch = (Swatch){painting_stuff_of(level, &(Symbol){SYMBOL_KIND, .kind = i}), kind->name,
                                   .about = path_name(file)};
        }
    }
    for (const Swatch *basic = BASICS; basic < BASICS + COUNT_OF(BASICS); basic++) {
        bool is_unused_field = basic->stuff.type == SYMBOL_KIND && basic->stuff.role == ROLE_FIELD &&
                               !painting_kind_of(level, &basic->stuff);
        if ((shelf == SHELF_BASICS || (shelf == SHELF_FIELDS && is_unused_field)) && count++ == wanted)
            *swatch = *basic;
    }
    return count;
}

static int page_count(const Editor *editor) {
    return int_max((find_swatch(editor, editor->palette.shelf, NONE, NULL) + PER_PAGE - 1) / PER_PAGE, 1);
}

static bool swatch_at(const Editor *editor, int id, Swatch *swatch) {
    int index = editor->palette.page * PER_PAGE + id;
    return id >= 0 && id < PER_PAGE && find_swatch(editor, editor->palette.shelf, index, swatch) > index;
}

static void lay_out(Editor *editor) {
    Menu *menu = &editor->palette.menu;
    menu->count = 0;
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++)
        menu_add(menu, ITEM_BUTTON, ID_TAB + shelf,
                 box_at(LEFT + shelf * TAB_WIDTH, TOP - 23, TAB_WIDTH - 2, 19), SHELF_NAMES[shelf]);
    menu_add(menu, ITEM_BUTTON, MENU_BACK, box_at(LEFT + COLUMNS * SIDE - 58, TOP - 23, 56, 19), "← Back");
    char page[32];
    snprintf(page, sizeof page, "Page %d of %d", editor->palette.page + 1, page_count(editor));
    if (page_count(editor) > 1)
        menu_add_choice(menu, ID_PAGE, box_at(LEFT + COLUMNS * SIDE - 112, TOP + ROWS * SIDE + 4, 110, 19),
                        "", page);
    for (int id = 0; swatch_at(editor, id, &(Swatch){0}); id++)
        menu_add(
            menu, ITEM_TILE, id,
            box_at(LEFT + id % COLUMNS * SIDE, TOP + SIDE * floor((double)id / COLUMNS), SIDE - 2, SIDE - 2),
            "");
}

void palette_open(Editor *editor, const Shell *shell) {
    Palette *palette = &editor->palette;
    int selected = palette->menu.count > 0 ? menu_selected(&palette->menu)->id : 0;
    palette->is_open = true;
    palette->page = int_min(palette->page, page_count(editor) - 1);
    menu_open(&palette->menu, shell->time);
    lay_out(editor);
    menu_select(&palette->menu, int_max(selected, 0), -INFINITY);
}

void palette_handle(Editor *editor, const Shell *shell, const SDL_Event *event) {
    Palette *palette = &editor->palette;
    MenuChoice choice = event->type == SDL_MOUSEWHEEL ? (MenuChoice){ID_PAGE, -event->wheel.y}
                                                      : menu_handle(&palette->menu, shell, event);
    Swatch swatch;
    if (swatch_at(editor, choice.id, &swatch)) {
        editor->stuff = swatch.stuff;
        if (editor->tool == TOOL_ERASER || (editor->tool > TOOL_FILL && editor->tool != TOOL_WAVE))
            editor->tool = TOOL_BRUSH;
        if (editor->tool == TOOL_WAVE &&
            (swatch.stuff.type != SYMBOL_KIND || swatch.stuff.role > ROLE_PICKUP))
            editor->tool = TOOL_BRUSH;
        editor_select(editor, (Thing){0});
        editor->is_pasting = false;
    }
    palette->is_open = choice.id != MENU_BACK && !(choice.id >= 0 && choice.id < PER_PAGE) &&
                       keys_pressed(event) != SDL_SCANCODE_P;
    if (choice.id == ID_PAGE) palette->page = menu_turned(palette->page, choice.notches, page_count(editor));
    if (choice.id >= ID_TAB && choice.id < ID_PAGE) {
        palette->shelf = choice.id - ID_TAB;
        palette->page = 0;
    }
    lay_out(editor);
}

/* At its own size where that fits, and otherwise shrunk. */
static void draw_fitted(const Moment *moment, Sprite sprite, Box box) {
    const Image *strip = &moment->level->pictures[sprite.picture];
    Vec2 size = vec2((double)strip->width / sprite.frames, strip->height);
    double scale =
        scalar_min(scalar_min((box.max.x - box.min.x) / size.x, (box.max.y - box.min.y) / size.y), 1);
    art_draw_sized(moment->art, &moment->canvas, sprite,
                   box_around(vec2_lerp(box.min, box.max, 0.5), vec2_scale(size, scale / 2)), PAINT_PLAIN);
}

static void draw_boulder(const Editor *editor, const Moment *moment, Vec2 corner, Cell cell) {
    enum { ACROSS = 5, MIDDLE = 3 };
    uint8_t cells[ACROSS * ACROSS] = {0};
    for (int i = 0; i < MIDDLE * MIDDLE; i++)
        cells[(1 + i / MIDDLE) * ACROSS + 1 + i % MIDDLE] = (uint8_t)cell;
    Arena scratch = {0};
    Grid grid = {.columns = ACROSS, .rows = ACROSS, .cells = cells};
    Autotiler autotiler = autotiler_create(&scratch, &grid, false);
    for (int row = 0; row < MIDDLE; row++)
        for (int column = 0; column < MIDDLE; column++)
            map_look_draw_tile(
                editor, moment, autotiler_pick(&autotiler, 1 + column, 1 + row),
                box_at(corner.x + column * TILE_SIDE, corner.y + row * TILE_SIDE, TILE_SIDE, TILE_SIDE), 1);
    arena_free(&scratch);
}

void palette_draw_stuff(const Editor *editor, const Moment *map_moment, const Ui *ui, const Stuff *stuff,
                        Box box) {
    Moment moment = *map_moment;
    moment.canvas = ui->canvas;
    const Level *level = moment.level;
    const Kind *kind =
        stuff->type == SYMBOL_START ? &level->kinds[level->ship] : painting_kind_of(level, stuff);
    Vec2 middle = vec2_lerp(box.min, box.max, 0.5);
    Colour colour = kind && kind->role == ROLE_FIELD ? kind->field.colour : COLOUR_YELLOW;
    for (const Swatch *basic = BASICS; basic < BASICS + COUNT_OF(BASICS) && !kind; basic++)
        if (strcmp(basic->stuff.name, stuff->name) == 0) colour = basic->colour;
    if (stuff->type == SYMBOL_ROCK || stuff->type == SYMBOL_BREAKABLE) {
        draw_boulder(editor, &moment, vec2_sub(middle, vec2(12, 12)),
                     stuff->type == SYMBOL_ROCK ? CELL_ROCK : CELL_BREAKABLE);
    } else if (stuff->type == SYMBOL_CHECKPOINT) {
        draw_fitted(&moment, sprite_of_stock(level, STOCK_CHECKPOINT, 1), box);
    } else if (kind && (role_has_sprite(kind->role) || (kind->role == ROLE_FIELD && !kind_is_paint(kind)))) {
        draw_fitted(&moment,
                    kind->role == ROLE_FIELD ? (Sprite){kind->field.picture, 1, 0}
                                             : (Sprite){kind->look.picture, kind->look.frames, 0},
                    box);
    } else {
        Box patch = box_around(middle, vec2(14, 10));
        canvas_fill(&ui->canvas, patch, colour_faded(colour, 0.4));
        canvas_outline(&ui->canvas, shape_box(patch), colour);
        ui_text(ui, (Style){FONT_SMALL, COLOUR_WHITE, ALIGN_CENTRE}, vec2(middle.x, middle.y - 3), "%.*s",
                (int)ui_fitting_length(ui, FONT_SMALL, stuff->name, 25), stuff->name);
    }
}

void palette_draw(const Editor *editor, const Moment *moment, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const Menu *menu = &editor->palette.menu;
    ui_dim(ui, 0.5);
    ui_frame(ui, UI_PANEL, box_at(LEFT - 12, TOP - 34, COLUMNS * SIDE + 22, ROWS * SIDE + 70), 1);
    menu_draw(menu, ui, shell->time);
    Box tab = menu->items[editor->palette.shelf].box;
    canvas_fill(&ui->canvas, box_at(tab.min.x + 3, tab.max.y - 2, TAB_WIDTH - 8, 2), COLOUR_YELLOW);
    Swatch swatch;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (swatch_at(editor, item->id, &swatch))
            palette_draw_stuff(editor, moment, ui, &swatch.stuff, box_grown(item->box, -2));
    if (!swatch_at(editor, menu_selected(menu)->id, &swatch)) return;
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_LEFT}, vec2(LEFT, TOP + ROWS * SIDE + 3), "%s",
            swatch.label);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(LEFT, TOP + ROWS * SIDE + 15), "%.56s",
            swatch.about);
}

#include "screens/menus/menu.h"

#include "screens/input/keys.h"

enum { DIAL_WIDTH = 82 };

void menu_open(Menu *menu, double time) {
    menu->count = menu->selected = 0;
    menu->is_list = menu->has_heard_press = false;
    menu->opened_at = time;
    menu->moved_at = -INFINITY;
}

MenuItem *menu_add(Menu *menu, ItemKind kind, int id, Box box, const char *label) {
    menu->count = int_min(menu->count + 1, MENU_CAPACITY);
    MenuItem *item = &menu->items[menu->count - 1];
    *item = (MenuItem){kind, id, .box = box};
    SDL_utf8strlcpy(item->label, label, sizeof item->label);
    return item;
}

void menu_add_choice(Menu *menu, int id, Box box, const char *label, const char *value) {
    MenuItem *item = menu_add(menu, ITEM_CHOICE, id, box, label);
    SDL_utf8strlcpy(item->value, value, sizeof item->value);
    if (*value >= 'a' && *value <= 'z') *item->value = (char)SDL_toupper(*value);
}

const MenuItem *menu_selected(const Menu *menu) {
    return &menu->items[int_max(int_min(menu->selected, menu->count - 1), 0)];
}

int menu_turned(int value, int notches, int count) {
    return ((value + notches) % count + count) % count;
}

double menu_ease(double time, double start, double seconds) {
    double left = 1 - scalar_clamp((time - start) / seconds, 0, 1);
    return 1 - left * left * left;
}

Box menu_dial(const MenuItem *item) {
    double left = *item->label ? item->box.max.x - 4 - DIAL_WIDTH : item->box.min.x + 4;
    return (Box){{left, item->box.min.y}, {item->box.max.x - 4, item->box.max.y}};
}

static void glide_to(Menu *menu, int index, double time) {
    if (index == menu->selected) return;
    menu->moved_from = menu_selected(menu)->box;
    menu->moved_at = time;
    menu->selected = index;
}

void menu_select(Menu *menu, int id, double time) {
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].id == id) glide_to(menu, i, time);
}

static void move_to(Menu *menu, const Shell *shell, int index) {
    if (index != menu->selected) shell_sound(shell, MENU_SOUND_MOVE);
    glide_to(menu, index, shell->time);
}

static Vec2 centre_of(Box box) {
    return vec2_lerp(box.min, box.max, 0.5);
}

/* The nearest item that way, coming in again from the far side when there is none. */
static int neighbour(const Menu *menu, int across, int down) {
    enum { ROUND_THE_WORLD = 10000 };
    if (menu->is_list && down != 0) return menu_turned(menu->selected, down, menu->count);
    Box from = menu_selected(menu)->box;
    int nearest = menu->selected;
    double least = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        Box to = menu->items[i].box;
        Vec2 way = vec2_sub(centre_of(to), centre_of(from));
        bool is_beside = to.min.y < from.max.y && to.max.y > from.min.y;
        if (i == menu->selected || is_beside != (across != 0)) continue;
        double ahead = vec2_dot(way, vec2(across, down));
        double cost = (ahead > 0 ? ahead : ahead + ROUND_THE_WORLD) + fabs(way.x * down) / 40;
        if (cost >= least) continue;
        least = cost;
        nearest = i;
    }
    return nearest;
}

static bool has_dial(const MenuItem *item) {
    return item->kind == ITEM_CHOICE || item->kind == ITEM_GAUGE;
}

static bool point(Menu *menu, const Shell *shell, Vec2 at) {
    for (int i = 0; i < menu->count; i++) {
        if (!box_contains(menu->items[i].box, at)) continue;
        move_to(menu, shell, i);
        return true;
    }
    return false;
}

/* A click on a gauge sets it there, and one on a choice's left arrow turns it back. */
static int notches_of_click(const MenuItem *item, Vec2 at) {
    Box dial = menu_dial(item);
    double share = (at.x - dial.min.x) / (dial.max.x - dial.min.x);
    if (item->kind == ITEM_CHOICE) return share > -0.05 && share < 0.25 ? -1 : 1;
    if (item->kind != ITEM_GAUGE || share < -0.15) return 0;
    return int_clamp((int)ceil(share * item->top_level), 0, item->top_level) - item->level;
}

static MenuChoice choose(const Menu *menu, const Shell *shell, int notches) {
    const MenuItem *item = menu_selected(menu);
    shell_sound(shell, item->id == MENU_BACK ? MENU_SOUND_BACK
                       : has_dial(item)      ? MENU_SOUND_SETTING
                                             : MENU_SOUND_CHOOSE);
    return (MenuChoice){item->id, notches};
}

static MenuChoice handle_mouse(Menu *menu, const Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel))
        point(menu, shell, window_mouse_point(&shell->window, event));
    if (event->type == SDL_MOUSEWHEEL)
        move_to(menu, shell, int_clamp(menu->selected - event->wheel.y, 0, menu->count - 1));
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        Vec2 at = window_mouse_point(&shell->window, event);
        if (point(menu, shell, at)) return choose(menu, shell, notches_of_click(menu_selected(menu), at));
    }
    return (MenuChoice){MENU_NOTHING, 0};
}

SDL_Scancode menu_key(const Bindings *bindings, SDL_Scancode key) {
    static const SDL_Scancode meanings[ACTION_COUNT] = {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN};
    Slot slot;
    if (key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_RETURN) return SDL_SCANCODE_RETURN;
    if (keys_is_arrow(key)) return key;
    return bindings_find(bindings, DEVICE_KEYS, (int)key, &slot) ? meanings[slot.action] : key;
}

MenuChoice menu_handle(Menu *menu, const Shell *shell, const SDL_Event *event) {
    menu->selected = (int)(menu_selected(menu) - menu->items);
    menu->has_heard_press |= keys_pressed(event) != SDL_SCANCODE_UNKNOWN;
    SDL_Scancode key =
        menu_key(&shell->profile.settings.bindings,
                 menu->has_heard_press ? keys_pressed_or_repeated(event) : SDL_SCANCODE_UNKNOWN);
    int across = (key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT);
    int down = (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP);
    if (across != 0 && has_dial(menu_selected(menu))) return choose(menu, shell, across);
    if (across != 0 || down != 0) move_to(menu, shell, neighbour(menu, across, down));

    key = menu_key(&shell->profile.settings.bindings, keys_pressed(event));
    if (key == SDL_SCANCODE_RETURN) return choose(menu, shell, menu_selected(menu)->kind == ITEM_CHOICE);
    if (key != SDL_SCANCODE_ESCAPE) return handle_mouse(menu, shell, event);
    shell_sound(shell, MENU_SOUND_BACK);
    return (MenuChoice){MENU_BACK, 0};
}

/* Things to choose from, each with a box on the screen. The arrows go to whichever lies that way, so a list,
 * a row of tiles and a grid are all this one thing. Its owner lays the items out afresh whenever they may
 * have changed, and the Menu remembers only which is selected. */
#ifndef SCREENS_MENUS_MENU_H
#define SCREENS_MENUS_MENU_H

#include "screens/shell/shell.h"

/* An item's id is its owner's to choose, from 0 up. */
enum { MENU_NOTHING = -1, MENU_BACK = -2, MENU_CAPACITY = 64, ROW_HEIGHT = 15, ROW_SPACING = 16 };

typedef enum {
    ITEM_BUTTON,
    ITEM_TILE,   /* a button whose face its owner draws */
    ITEM_CHOICE, /* left and right change its value */
    ITEM_GAUGE,  /* or its level */
} ItemKind;

typedef struct {
    ItemKind kind;
    int id;
    Box box;
    char label[64], value[48];
    int level, top_level;
} MenuItem;

typedef struct {
    MenuItem items[MENU_CAPACITY];
    int count, selected;
    bool is_list;         /* up and down go through the items in order, wherever they are */
    bool has_heard_press; /* until then, a key that repeats was held from before, and is ignored */
    double opened_at, moved_at;
    Box moved_from;
} Menu;

typedef struct {
    int id;      /* or MENU_NOTHING, or MENU_BACK */
    int notches; /* how far to turn a choice or a gauge */
} MenuChoice;

void menu_open(Menu *menu, double time);

/* Past MENU_CAPACITY, each new item takes the place of the last. */
MenuItem *menu_add(Menu *menu, ItemKind kind, int id, Box box, const char *label);
void menu_add_choice(Menu *menu, int id, Box box, const char *label, const char *value);

const MenuItem *menu_selected(const Menu *menu);
void menu_select(Menu *menu, int id, double time);

MenuChoice menu_handle(Menu *menu, const Shell *shell, const SDL_Event *event);

/* The arrow or Enter that a key stands for, or else itself. Those always work, whatever is bound to them;
 * after them, the ship's keys do. */
SDL_Scancode menu_key(const Bindings *bindings, SDL_Scancode key);

/* `value` moved on by `notches`, going round from the last of `count` to the first. */
int menu_turned(int value, int notches, int count);

/* The part of a choice or a gauge that shows its value. */
Box menu_dial(const MenuItem *item);

void menu_draw(const Menu *menu, const Ui *ui, double time);

/* From 0 to 1 over this many seconds from `start`, slowing as it gets there. */
double menu_ease(double time, double start, double seconds);

#endif

/* The screens in a window that nobody sees, driven by made-up events and a made-up clock. Their campaign is
 * three tiny levels: One, The Gate and Three. */
#ifndef SCREENS_RIG_H
#define SCREENS_RIG_H

#include "screens/director.h"
#include "support/game.h"
#include "support/process.h"

#define OPEN_SKY                                                                                             \
    "[map]\n.\n.\n.....S..................................................................................." \
    "...........\n"

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

typedef struct {
    Scratch scratch;
    Director director;
    Shell *shell;
    Play *play;
} Rig;

int rig_set_up(void **state);
int rig_tear_down(void **state);

/* Quits, and starts again with the same user's folder. */
void rig_restart(Rig *rig);

/* At 50 fps, drawing only the last frame. */
void pass(Rig *rig, double seconds);

void send_event(Rig *rig, SDL_Event event);
void set_key(Rig *rig, SDL_Scancode key, bool down);
void tap(Rig *rig, SDL_Scancode key);
void tap_with(Rig *rig, SDL_Keysym key);
void type(Rig *rig, const char *text);
void drop(Rig *rig, const char *path);
void lose_focus(Rig *rig);

/* At a point of the playfield. */
void move_mouse(Rig *rig, Vec2 at);
void set_mouse_button(Rig *rig, Vec2 at, Uint8 button, bool down);
void click(Rig *rig, Vec2 at, Uint8 button);

/* In whichever menu is in front. `pick` clicks on it. */
const Menu *menu_in_front(const Rig *rig);
const MenuItem *find_item(const Rig *rig, const char *label);
void pick(Rig *rig, const char *label);

/* From the title's home page, by way of its group if it is in one; and back there. */
void open_page(Rig *rig, const char *label);
void go_home(Rig *rig);

/* From the title's home page, to which it then goes back. */
void watch_last_run(Rig *rig);

/* Ends the level as if the rules had, and waits for the tally to be counted. */
void end_level(Rig *rig, Outcome outcome, int64_t score);

World *world_of(const Rig *rig);
const Level *level_of(const Rig *rig);

/* Saves the run so far, and has the program verify it. */
void expect_replay_to_hold(Rig *rig);

/* The text of a file in the user's folder; "" if there is none. */
const char *saved(Rig *rig, const char *name);

#endif

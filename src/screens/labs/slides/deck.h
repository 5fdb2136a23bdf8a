/* A deck of live slides, each with a title, a caption, a scene and its code. The tour and the collision lab
 * are both decks, so they have the same keys. A collision page plays itself until one of its pieces is moved.
 */
#ifndef SCREENS_LABS_SLIDES_DECK_H
#define SCREENS_LABS_SLIDES_DECK_H

#include "screens/labs/collision/board.h"
#include "screens/labs/collision/grip.h"
#include "screens/labs/common/lab.h"
#include "screens/labs/race/panes.h"
#include "screens/labs/tour/tour_scene.h"

/* It shows a page, or one of the tour's scenes, or else the race. */
typedef struct {
    const char *title, *caption; /* a page has its own */
    const Page *page;
    const TourScene *scene;
    Motion race;
    bool begins_topic;
} Slide;

typedef struct {
    const Slide *slides;
    int count, index;
    LabClock clock;

    LabLevel lab_level;
    Race race; /* opened when it is first needed */
    PaneTarget *target;

    Props props;
    Layout layout;
    Grip grip;
    int gripped_pane;
    int chosen; /* the piece that the arrows move, or NONE while they turn the slides */
    bool is_touched;
} Deck;

bool deck_open(Deck *deck, const Slide *slides, int count, Shell *shell, int index);

/* The rest of a Lab's functions, for a `self` that is a Deck. */
void deck_close(void *self);
void deck_release_textures(void *self);
bool deck_handle(void *self, Shell *shell, const SDL_Event *event, double time);
LabKeys deck_keys(const void *self, const Shell *shell);
void deck_frame(void *self, Shell *shell, double time);
void deck_draw(const void *self, const Shell *shell);

#define DECK_FUNCTIONS                                                                                       \
    .size = sizeof(Deck), .close = deck_close, .release_textures = deck_release_textures,                    \
    .handle = deck_handle, .keys = deck_keys, .frame = deck_frame, .draw = deck_draw

/* For a slide that shows a page. */
Board deck_board(const Deck *deck, const Shell *shell);

extern const Lab TOUR_LAB, COLLISION_LAB;

#endif

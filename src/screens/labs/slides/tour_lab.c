/* The tour: a lecture on game loops and collision. */
#include "screens/labs/slides/deck.h"

static const Slide SLIDES[] = {
    {"One game, four speeds",
     "The same game and the same keys, at four frame rates. Why do they not keep together?",
     .race = MOTION_FRAME},
    {"Moving once a frame", "Move the same distance every frame, and the speed follows the frame rate.",
     .scene = &SCENE_PER_FRAME},
    {"Capping the frame rate", "Waiting holds a fast machine down to 60 fps. It cannot help a slow one.",
     .scene = &SCENE_CAPPED},

    {"Delta time",
     "Measure the time since the last frame, dt. Move by speed × dt, and every frame rate keeps pace.",
     .scene = &SCENE_DELTA_TIME, .begins_topic = true},
    {"Keep the fractions", "At 144 fps each move is a third of a pixel. An int cuts that to nothing.",
     .scene = &SCENE_FRACTIONS},
    {"Delta time is not enough",
     "This jump uses dt, yet its height changes with the frame rate: long steps fall short.",
     .scene = &SCENE_JUMP},
    {"The race with delta time",
     "The speed now holds. But the steps differ in length, so the four games drift apart.",
     .race = MOTION_DELTA},

    {"The fixed time step",
     "Add each frame's time to an accumulator, and spend it in equal steps. Keep what is left over.",
     .scene = &SCENE_ACCUMULATOR, .begins_topic = true},
    {"The jump, in fixed steps",
     "Every frame rate now takes the same steps, so every jump is the same height.",
     .scene = &SCENE_FIXED_JUMP},
    {"Interpolation", "Frames fall between steps. Use the time left over to draw between the last two.",
     .scene = &SCENE_INTERPOLATION},
    {"The spiral of death",
     "A slow frame needs more steps, so the next is slower still. To stop that, limit a frame's time.",
     .scene = &SCENE_SPIRAL},
    {"The race, in fixed steps",
     "One game at every frame rate. A hash sums up all of a game's numbers, and the four match.",
     .race = MOTION_FIXED},

    {.page = &PAGE_BOX_BOX, .begins_topic = true},
    {.page = &PAGE_CIRCLE_CIRCLE},
    {.page = &PAGE_CIRCLE_BOX},
    {.page = &PAGE_COMPOUND},

    {.page = &PAGE_SWEEP, .begins_topic = true},
    {.page = &PAGE_LOOK_AHEAD},

    {.page = &PAGE_MASK, .begins_topic = true},
    {.page = &PAGE_FAULTY_CELLS},
    {.page = &PAGE_NEAREST_CELLS},

    {"Summary", "Five rules, and one loop that keeps them all. Whole programs to copy are in docs/examples.",
     .scene = &SCENE_SUMMARY, .begins_topic = true},
};

static bool open_lab(void *self, Shell *shell, int page) {
    return deck_open(self, SLIDES, COUNT_OF(SLIDES), shell, page);
}

const Lab TOUR_LAB = {
    .name = "tour",
    .title = "Tour",
    .about = "A lecture for a projector: game loops and collision in live scenes, each beside its code.",
    .page_count = COUNT_OF(SLIDES),
    .open = open_lab,
    DECK_FUNCTIONS,
};

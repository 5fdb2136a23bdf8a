#include "screens/labs/slides/deck.h"

#include "screens/labs/common/chrome.h"

enum {
    CAPTION_TOP = CHROME_TOP + 2,
    CAPTION_HEIGHT = 26,
    PIP_PITCH = 7,
    TOPIC_GAP = 4,
    COUNT_WIDTH = 42,
    RACE_CODE_ROOM = 42
};

#define BODY ((Box){{CHROME_LEFT, 50}, {CHROME_RIGHT, VIEW_HEIGHT - 1}})

static const Slide *slide_of(const Deck *deck) {
    return &deck->slides[deck->index];
}

static bool is_race(const Slide *slide) {
    return !slide->page && !slide->scene;
}

Board deck_board(const Deck *deck, const Shell *shell) {
    return (Board){&shell->ui, &deck->props, slide_of(deck)->page, BODY};
}

/* Brings the scene to the clock's time. Pieces that have been moved stay where they were put. */
static void follow_clock(Deck *deck) {
    const Slide *slide = slide_of(deck);
    if (is_race(slide)) race_follow(&deck->race, &deck->clock);
    if (slide->scene && deck->clock.now > slide->scene->length) lab_clock_restart(&deck->clock);
    if (slide->page && !deck->is_touched)
        deck->layout = page_pose(slide->page, &deck->props, deck->clock.now);
    if (slide->page && deck->is_touched) deck->layout.frame = ticks_to_seconds(deck->clock.now, PAGE_FRAME);
}

static void turn_to(Deck *deck, int index) {
    deck->index = index;
    deck->clock.is_paused = deck->is_touched = false;
    deck->chosen = deck->grip.piece = NONE;
    lab_clock_restart(&deck->clock);
    const Slide *slide = slide_of(deck);
    if (is_race(slide) && deck->race.level)
        race_restart(&deck->race, slide->race);
    else if (is_race(slide))
        race_open(&deck->race, &deck->lab_level.content->level, slide->race);
    follow_clock(deck);
}

bool deck_open(Deck *deck, const Slide *slides, int count, Shell *shell, int index) {
    deck->slides = slides;
    deck->count = count;
    if (!lab_level_open(&deck->lab_level, shell->game_folder) ||
        !props_open(&deck->props, shell->game_folder))
        return false;
    deck->target = ARENA_NEW(&deck->lab_level.content->arena, PaneTarget, 1);
    turn_to(deck, int_max(index, 0));
    return true;
}

void deck_release_textures(void *self) {
    Deck *deck = self;
    if (!deck->target) return;
    panes_release(&deck->race, deck->target);
    art_release(&deck->lab_level.art);
    props_release(&deck->props);
}

void deck_close(void *self) {
    Deck *deck = self;
    deck_release_textures(deck);
    race_close(&deck->race);
    props_close(&deck->props);
    lab_level_close(&deck->lab_level);
}

/* A pip for each slide, in groups by topic. They have no numbers, since the number keys set the cap. */
static Box pip_box(const Deck *deck, int index) {
    double x = CHROME_RIGHT - COUNT_WIDTH - PIP_PITCH;
    for (int i = deck->count - 1; i > index; i--)
        x -= PIP_PITCH + (deck->slides[i].begins_topic ? TOPIC_GAP : 0);
    return box_at(x, 5, PIP_PITCH - 2, 7);
}

/* The picture, and not the code below it, is for dragging, so a near miss does not turn the slide. */
static bool take_hold(Deck *deck, const Shell *shell, Vec2 point) {
    Board board = deck_board(deck, shell);
    for (int pane = 0; pane < board_pane_count(&board); pane++) {
        Lens lens = board_lens(&board, pane);
        if (!box_contains(box_grown(lens.view, 3), point)) continue;
        deck->grip = grip_at(&lens, &deck->layout, lens_from_screen(&lens, point));
        deck->gripped_pane = pane;
        deck->is_touched |= deck->grip.piece != NONE;
        return true;
    }
    return false;
}

static bool drag_piece(Deck *deck, const Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        return take_hold(deck, shell, window_mouse_point(&shell->window, event));
    if (event->type == SDL_MOUSEBUTTONUP) deck->grip.piece = NONE;
    if (event->type != SDL_MOUSEMOTION || !(event->motion.state & SDL_BUTTON_LMASK) ||
        deck->grip.piece == NONE)
        return false;
    Board board = deck_board(deck, shell);
    Lens lens = board_lens(&board, deck->gripped_pane);
    grip_drag(&deck->grip, &lens, &deck->layout,
              lens_from_screen(&lens, window_mouse_point(&shell->window, event)));
    return true;
}

static void choose_next_piece(Deck *deck, Shell *shell) {
    deck->chosen = deck->chosen + 1 < layout_count(&deck->layout) ? deck->chosen + 1 : NONE;
    deck->is_touched = true;
    if (deck->chosen == NONE)
        shell_announce(shell, "The arrows turn the slides");
    else
        shell_announce(shell, "The arrows move the %s", deck->layout.pieces[deck->chosen].name);
}

static bool move_piece_by_keys(Deck *deck, Shell *shell, const SDL_Event *event) {
    if (keys_pressed(event) == SDL_SCANCODE_TAB) {
        choose_next_piece(deck, shell);
        return true;
    }
    SDL_Scancode key = keys_pressed_or_repeated(event);
    if (deck->chosen == NONE || !keys_is_arrow(key)) return false;
    Vec2 direction = vec2((key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT),
                          (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP));
    Board board = deck_board(deck, shell);
    Lens lens = board_lens(&board, 0);
    bool resizes = event->key.keysym.mod & KMOD_SHIFT || pads_is_held(&shell->devices.pads, PAD_LEFT_TRIGGER);
    (resizes ? grip_resize : grip_move)(&lens, &deck->layout, deck->chosen, direction);
    return true;
}

/* The slide that an event asks for, which may be past either end. False if it asks for none. */
static bool find_wanted(const Deck *deck, const Shell *shell, const SDL_Event *event, int *wanted) {
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        Vec2 point = window_mouse_point(&shell->window, event);
        for (*wanted = 0; *wanted < deck->count; ++*wanted)
            if (box_contains(box_swept(box_moved(pip_box(deck, *wanted), vec2(0, -5)), vec2(2, 10)), point))
                return true;
        *wanted = deck->index + (event->button.button == SDL_BUTTON_RIGHT ? -1 : 1);
        return point.y < VIEW_HEIGHT;
    }
    switch (keys_pressed(event)) {
    case SDL_SCANCODE_SPACE:
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_PAGEDOWN: *wanted = deck->index + 1; return true;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_BACKSPACE:
    case SDL_SCANCODE_PAGEUP: *wanted = deck->index - 1; return true;
    case SDL_SCANCODE_HOME: *wanted = 0; return true;
    case SDL_SCANCODE_END: *wanted = deck->count - 1; return true;
    default: return false;
    }
}

static Ticks step_of(const Slide *slide) {
    return slide->page ? page_step(slide->page) : slide->scene ? slide->scene->step : RACE_FRAME;
}

bool deck_handle(void *self, Shell *shell, const SDL_Event *event, double time) {
    (void)time;
    Deck *deck = self;
    const Slide *slide = slide_of(deck);
    if (slide->page && (drag_piece(deck, shell, event) || move_piece_by_keys(deck, shell, event)))
        return true;
    if (lab_clock_handle(&deck->clock, USUAL_CLOCK_KEYS, event, step_of(slide))) {
        /* Where nothing flies, only the demo can be stepped, so the pieces go back to it. */
        bool steps_demo = keys_pressed(event) != USUAL_CLOCK_KEYS.pause && step_of(slide) > PAGE_FRAME;
        if (steps_demo || keys_pressed(event) == USUAL_CLOCK_KEYS.restart) {
            deck->is_touched = false;
            deck->chosen = deck->grip.piece = NONE;
        }
        return true;
    }
    int wanted;
    if (!find_wanted(deck, shell, event, &wanted)) return false;
    if (wanted < 0 || wanted >= deck->count) return true;
    turn_to(deck, wanted);
    shell_sound(shell, MENU_SOUND_MOVE);
    return true;
}

LabKeys deck_keys(const void *self, const Shell *shell) {
    const Deck *deck = self;
    LabKeys keys = lab_clock_keys(&deck->clock, USUAL_CLOCK_KEYS);
    lab_keys_add(&keys, (LabKey){deck->chosen == NONE ? SDL_SCANCODE_LEFT : SDL_SCANCODE_PAGEUP,
                                 LAB_BUTTON(LEFTSHOULDER), "back", "The slide before; or Page Up",
                                 .is_on_strip = true});
    lab_keys_add(&keys, (LabKey){SDL_SCANCODE_SPACE, LAB_BUTTON(RIGHTSHOULDER),
                                 deck->index + 1 < deck->count ? "next" : NULL,
                                 "The next slide; or →, or Page Down", .is_on_strip = true});
    lab_keys_add_caps(&keys, "[Home][End]", NULL, "The first slide, and the last");
    lab_keys_add_caps(&keys, "[Click]", NULL, "The next slide, or any mark at the top");
    bool can_drag = slide_of(deck)->page && deck->chosen == NONE && shell->devices.last_used != DEVICE_PAD;
    lab_keys_add(&keys, (LabKey){.button = UNBOUND,
                                 .caps = "[Drag]",
                                 .does = can_drag ? "shape" : NULL,
                                 .help = "Move a shape, or resize it by a handle",
                                 .is_on_strip = true});
    lab_keys_add(&keys,
                 (LabKey){SDL_SCANCODE_TAB, LAB_BUTTON(Y), .help = "Choose a shape for the arrows, or none"});
    lab_keys_add_caps(&keys, "[←][↑][↓][→]", NULL, "Move that shape");
    lab_keys_add_caps(&keys, shell->devices.last_used == DEVICE_PAD ? "[LT]" : "[Shift]", NULL,
                      "With the arrows, resize it");
    return keys;
}

void deck_frame(void *self, Shell *shell, double time) {
    Deck *deck = self;
    lab_clock_follow(&deck->clock, shell, time);
    follow_clock(deck);
}

static void draw_page(const Deck *deck, const Shell *shell) {
    Board board = deck_board(deck, shell);
    board_draw(&board, &deck->layout);
    for (int pane = 0; pane < board_pane_count(&board); pane++) {
        Lens lens = board_lens(&board, pane);
        grip_draw(&lens, &deck->layout, deck->chosen);
    }
}

void deck_draw(const void *self, const Shell *shell) {
    const Deck *deck = self;
    const Ui *ui = &shell->ui;
    const Slide *slide = slide_of(deck);
    char count[32];
    snprintf(count, sizeof count, "%d of %d", deck->index + 1, deck->count);
    chrome_draw_heading(ui, slide->page ? slide->page->title : slide->title, count);
    for (int i = 0; i < deck->count; i++)
        canvas_fill(&ui->canvas, pip_box(deck, i),
                    i == deck->index  ? COLOUR_YELLOW
                    : i < deck->index ? COLOUR_TEAL
                                      : COLOUR_SLATE);
    ui_paragraph(ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_LEFT},
                 box_at(CHROME_LEFT, CAPTION_TOP, CHROME_RIGHT - CHROME_LEFT, CAPTION_HEIGHT),
                 slide->page ? slide->page->caption : slide->caption);
    if (slide->page)
        draw_page(deck, shell);
    else if (slide->scene)
        slide->scene->draw(&(TourView){ui, &deck->lab_level, BODY, deck->clock.now});
    else
        panes_draw(&deck->race, ui, BODY, (PaneStyle){deck->target, RACE_CODE_ROOM, .is_close_up = true});
    LabKeys keys = deck_keys(self, shell);
    chrome_draw_foot(shell, &keys, deck->clock.is_paused);
}

#include "screens/labs/collision/collision_lab.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"

static const Page *const PAGES[] = {
    &PAGE_POINT_BOX, &PAGE_SCREEN_EDGE, &PAGE_BOX_BOX,  &PAGE_POINT_CIRCLE, &PAGE_CIRCLE_CIRCLE,
    &PAGE_ELLIPSE,   &PAGE_CIRCLE_BOX,  &PAGE_COMPOUND, &PAGE_LOOK_AHEAD,   &PAGE_SWEEP,
    &PAGE_MASK,      &PAGE_COLOUR,      &PAGE_CELLS,
};

enum { PAGE_COUNT = COUNT_OF(PAGES), TAB_WIDTH = 13, TAB_TOP = 3, TAB_HEIGHT = 11 };

Board collision_lab_board(const CollisionLab *lab, const Shell *shell) {
    return (Board){&shell->ui,
                   &lab->props,
                   PAGES[lab->page],
                   {{CHROME_LEFT, CHROME_TOP}, {CHROME_RIGHT, CHROME_BOTTOM}}};
}

static Box tab_box(int page) {
    return box_at(CHROME_RIGHT - (PAGE_COUNT - page) * TAB_WIDTH, TAB_TOP, TAB_WIDTH - 1, TAB_HEIGHT);
}

static void show_page(CollisionLab *lab, int page, double time) {
    lab->page = (page + PAGE_COUNT) % PAGE_COUNT;
    lab->began = time;
    lab->is_touched = false;
    lab->layout = page_pose(PAGES[lab->page], &lab->props, 0);
    lab->chosen = 0;
    lab->grip.piece = NONE;
}

static bool open_lab(void *self, Shell *shell, int page) {
    CollisionLab *lab = self;
    if (!props_open(&lab->props, shell->game_folder)) return false;
    show_page(lab, int_max(page, 0), 0);
    return true;
}

static void close_lab(void *self) {
    props_close(&((CollisionLab *)self)->props);
}

static void release_textures(void *self) {
    props_release(&((CollisionLab *)self)->props);
}

static void press_mouse(CollisionLab *lab, const Shell *shell, Vec2 point, double time) {
    Board board = collision_lab_board(lab, shell);
    for (int rule = 0; rule < page_rule_count(board.page); rule++) {
        Lens lens = board_lens(&board, rule);
        if (!box_contains(lens.view, point)) continue;
        lab->is_touched = true;
        lab->grip = grip_at(&lens, &lab->layout, lens_from_screen(&lens, point));
        lab->gripped_rule = rule;
        if (lab->grip.piece != NONE) lab->chosen = lab->grip.piece;
    }
    for (int page = 0; page < PAGE_COUNT; page++) {
        if (!box_contains(tab_box(page), point)) continue;
        show_page(lab, page, time);
        shell_sound(shell, MENU_SOUND_MOVE);
    }
}

static bool handle_mouse(CollisionLab *lab, const Shell *shell, const SDL_Event *event, double time) {
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        press_mouse(lab, shell, window_mouse_point(&shell->window, event), time);
    } else if (event->type == SDL_MOUSEMOTION && event->motion.state & SDL_BUTTON_LMASK &&
               lab->grip.piece != NONE) {
        Board board = collision_lab_board(lab, shell);
        Lens lens = board_lens(&board, lab->gripped_rule);
        Vec2 point = window_mouse_point(&shell->window, event);
        grip_drag(&lab->grip, &lens, &lab->layout, lens_from_screen(&lens, point));
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT) {
        lab->grip.piece = NONE;
    } else {
        return false;
    }
    return true;
}

static bool handle_arrows(CollisionLab *lab, const Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed_or_repeated(event);
    Vec2 direction = vec2((key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT),
                          (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP));
    if (direction.x == 0 && direction.y == 0) return false;
    Board board = collision_lab_board(lab, shell);
    Lens lens = board_lens(&board, 0);
    if (event->key.keysym.mod & KMOD_SHIFT || pads_is_held(&shell->devices.pads, PAD_LEFT_TRIGGER))
        grip_resize(&lens, &lab->layout, lab->chosen, direction);
    else
        grip_move(&lens, &lab->layout, lab->chosen, direction);
    lab->is_touched = true;
    return true;
}

static bool handle_key(CollisionLab *lab, const Shell *shell, const SDL_Event *event, double time) {
    SDL_Scancode key = keys_pressed(event);
    if (key == SDL_SCANCODE_PAGEDOWN || key == SDL_SCANCODE_RETURN) {
        show_page(lab, lab->page + 1, time);
    } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_BACKSPACE) {
        show_page(lab, lab->page - 1, time);
    } else if (key == SDL_SCANCODE_R) {
        show_page(lab, lab->page, time);
    } else if (key == SDL_SCANCODE_SPACE) {
        lab->chosen = (lab->chosen + 1) % layout_count(&lab->layout);
        lab->is_touched = true;
    } else {
        return false;
    }
    shell_sound(shell, MENU_SOUND_MOVE);
    return true;
}

static LabKeys list_keys(const void *self, const Shell *shell) {
    const CollisionLab *lab = self;
    LabKeys keys = {0};
    lab_keys_add(&keys, SDL_SCANCODE_RETURN, LAB_BUTTON(RIGHTSHOULDER), "next");
    lab_keys_add(&keys, SDL_SCANCODE_BACKSPACE, LAB_BUTTON(LEFTSHOULDER), "back");
    lab_keys_add(&keys, SDL_SCANCODE_R, LAB_BUTTON(X), "demo");
    const Piece *piece = &lab->layout.pieces[lab->chosen];
    char move[sizeof keys.items->does];
    snprintf(move, sizeof move, "[←][↑][↓][→] move %s", piece->name);
    lab_keys_remark(&keys, move);
    if (grip_can_resize(piece))
        lab_keys_remark(&keys,
                        shell->devices.last_used == DEVICE_PAD ? "with [LT] resize" : "with [Shift] resize");
    if (layout_count(&lab->layout) > 1) lab_keys_add(&keys, SDL_SCANCODE_SPACE, LAB_BUTTON(Y), "other shape");
    return keys;
}

static bool handle(void *self, Shell *shell, const SDL_Event *event, double time) {
    return handle_mouse(self, shell, event, time) || handle_arrows(self, shell, event) ||
           handle_key(self, shell, event, time);
}

static void frame(void *self, Shell *shell, double time) {
    (void)shell;
    CollisionLab *lab = self;
    Layout pose = page_pose(PAGES[lab->page], &lab->props, time - lab->began);
    if (!lab->is_touched) lab->layout = pose;
    lab->layout.phase = pose.phase;
}

static void draw_tabs(const CollisionLab *lab, const Ui *ui) {
    for (int page = 0; page < PAGE_COUNT; page++) {
        Box box = tab_box(page);
        bool is_shown = page == lab->page;
        canvas_fill(&ui->canvas, box, is_shown ? COLOUR_TEAL : colour_faded(COLOUR_SLATE, 0.5));
        if (is_shown) canvas_fill(&ui->canvas, box_at(box.min.x, box.max.y, TAB_WIDTH - 1, 2), COLOUR_WHITE);
        ui_text(ui, (Style){FONT_SMALL, is_shown ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE},
                vec2((box.min.x + box.max.x) / 2, box.min.y + 3), "%d", page + 1);
    }
    ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_RIGHT}, vec2(tab_box(0).min.x - 6, TAB_TOP + 3),
            "%s", lab->is_touched ? "" : "Demo: drag any shape");
}

static void draw(const void *self, const Shell *shell) {
    const CollisionLab *lab = self;
    Board board = collision_lab_board(lab, shell);
    chrome_draw_heading(&shell->ui, board.page->title, "");
    draw_tabs(lab, &shell->ui);
    board_draw(&board, &lab->layout);
    for (int rule = 0; rule < page_rule_count(board.page); rule++) {
        Lens lens = board_lens(&board, rule);
        grip_draw(&lens, &lab->layout, lab->is_touched ? lab->chosen : NONE);
    }
    chrome_draw_caption(&shell->ui, board.page->caption);
    LabKeys keys = list_keys(self, shell);
    chrome_draw_foot(shell, &keys);
}

const Lab COLLISION_LAB = {
    .name = "collision",
    .title = "Collision",
    .about = "Drag shapes about, and see how each kind of hit is found.",
    .page_count = PAGE_COUNT,
    .size = sizeof(CollisionLab),
    .open = open_lab,
    .close = close_lab,
    .release_textures = release_textures,
    .handle = handle,
    .keys = list_keys,
    .frame = frame,
    .draw = draw,
};

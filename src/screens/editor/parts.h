/* What the editor's files ask of each other. */
#ifndef SCREENS_EDITOR_PARTS_H
#define SCREENS_EDITOR_PARTS_H

#include "screens/editor/editor.h"
#include "view/moment.h"

static inline const Level *editor_level(const Editor *editor) {
    return &editor->work.content->level;
}

static inline Vec2 editor_map_point(const Editor *editor) {
    return vec2_add(editor->camera, editor->pointer);
}

/* The part of the screen in which the map can be seen. */
static inline Box editor_window(const Editor *editor) {
    return (Box){{BAR_WIDTH, 0}, {VIEW_WIDTH - (editor->panel.is_open ? PANEL_WIDTH : 0), VIEW_HEIGHT}};
}

static inline bool editor_points_at_map(const Editor *editor) {
    return box_contains(box_grown(editor_window(editor), -0.01), editor->pointer);
}

/* editor.c */
bool editor_try_commit(Editor *editor,
                       Shell *shell);               /* undone, with the cause, if the level would not load */
bool editor_is_whole(Editor *editor, Shell *shell); /* the user is told if it is not */
void editor_take_tool(Editor *editor, Order tool);
void editor_turn_size(Editor *editor, int notches);
bool editor_has_selection(const Editor *editor);
void editor_select(Editor *editor, Thing thing);
void editor_erase_selection(Editor *editor, Shell *shell);

/* keeping.c */
bool keeping_save(Editor *editor, Shell *shell);
void keeping_leave(Editor *editor, Shell *shell, Order how);
void keeping_offer_recovery(Editor *editor, const Shell *shell);
void keeping_frame(Editor *editor, Shell *shell);
void keeping_answer(Editor *editor, Shell *shell, const SDL_Event *event);

/* likeness.c */
void likeness_follow(Likeness *likeness, Workpiece *work);
void likeness_prove(Likeness *likeness, Clock clock);
void likeness_close(Likeness *likeness);

/* camera.c */
void camera_move(Editor *editor, Vec2 way);
void camera_centre(Editor *editor, Vec2 point);
void camera_show(Editor *editor, Vec2 point); /* by moving as little as it can */
bool camera_handle_key(Editor *editor, SDL_Scancode key, bool is_far);
void camera_follow_drag(Editor *editor, double seconds);

/* tools.c, for a button over the map */
void tools_press(Editor *editor, Shell *shell, bool erases);
void tools_move(Editor *editor);
void tools_release(Editor *editor, Shell *shell);
Area tools_brush_area(const Editor *editor, Spot spot);
bool tools_places_things(const Editor *editor);
Spot tools_paste_corner(const Editor *editor);
Spot tools_drag_offset(const Editor *editor);

/* shaping.c, for waves and paths. Each press gives false if it has found nothing to do. */
bool shaping_shows_course(const Editor *editor, Course *course);
bool shaping_press_point(Editor *editor, Shell *shell, bool erases);
void shaping_press(Editor *editor, Shell *shell);
void shaping_move(Editor *editor);
void shaping_release(Editor *editor, Shell *shell);

/* toolbar.c */
Order toolbar_order_at(Vec2 point);
Order toolbar_order_of_key(const SDL_Event *event);
void toolbar_describe(Order order, char *text, size_t size);
void toolbar_draw(const Editor *editor, const Moment *moment, const Ui *ui);

/* palette.c */
void palette_open(Editor *editor, const Shell *shell);
void palette_handle(Editor *editor, const Shell *shell, const SDL_Event *event);
void palette_draw(const Editor *editor, const Moment *moment, const Shell *shell);
void palette_draw_stuff(const Editor *editor, const Moment *moment, const Ui *ui, const Stuff *stuff,
                        Box box);

/* panel.c */
void panel_lay_out(Editor *editor, const Shell *shell);
bool panel_handle(Editor *editor, Shell *shell, const SDL_Event *event); /* true if it was the panel's */
bool panel_describe(const Editor *editor, char *text, size_t size);
void panel_draw(const Editor *editor, const Shell *shell);

/* strip.c */
bool strip_has(Vec2 point);
void strip_point(Editor *editor);
void strip_draw(const Editor *editor, const Ui *ui);

/* map_look.c and tool_look.c */
void map_look_draw(const Editor *editor, const Moment *moment, const Ui *ui);
void map_look_draw_symbol(const Editor *editor, const Moment *moment, const Symbol *symbol, Spot spot,
                          double opacity);
void map_look_draw_tile(const Editor *editor, const Moment *moment, int place_in_sheet, Box box,
                        double opacity);
void tool_look_draw(const Editor *editor, const Moment *moment);

#endif

#include "screens/editor/parts.h"

/* How far past the end it can look, to paint there; and how near an edge a drag begins to pull it along. */
enum { BEYOND = 200, EDGE = 10, PULL_SPEED = 260, MARGIN = 24 };

void camera_move(Editor *editor, Vec2 way) {
    const Chart *chart = &editor->work.chart;
    Box window = editor_window(editor);
    Vec2 most =
        vec2(chart->columns * TILE_SIDE - window.max.x + (painting_can_grow(&editor->work) ? BEYOND : 0),
             chart->rows * TILE_SIDE - VIEW_HEIGHT);
    editor->camera = vec2(round(scalar_clamp(editor->camera.x + way.x, -BAR_WIDTH, most.x)),
                          round(scalar_clamp(editor->camera.y + way.y, 0, most.y)));
}

void camera_centre(Editor *editor, Vec2 point) {
    Box window = box_moved(editor_window(editor), editor->camera);
    camera_move(editor, vec2_sub(point, vec2_lerp(window.min, window.max, 0.5)));
}

void camera_show(Editor *editor, Vec2 point) {
    camera_move(
        editor,
        vec2_sub(point,
                 box_nearest(box_grown(box_moved(editor_window(editor), editor->camera), -MARGIN), point)));
}

static void go_to_next_checkpoint(Editor *editor) {
    const Level *level = editor_level(editor);
    editor->checkpoint = (editor->checkpoint + 1) % (level->checkpoint_count + 1);
    camera_centre(editor, editor->checkpoint > 0 ? level->checkpoints[editor->checkpoint - 1] : level->start);
}

void editor_go_to(Editor *editor, int column, int checkpoint) {
    if (!editor->work.content) return;
    if (column != NONE) camera_move(editor, vec2(column * TILE_SIDE - BAR_WIDTH - editor->camera.x, 0));
    editor->checkpoint = checkpoint - 1;
    if (checkpoint != NONE) go_to_next_checkpoint(editor);
    editor->checkpoint = int_max(editor->checkpoint, 0);
}

/* From cell to cell, and at an edge the map moves instead. */
static void move_pointer(Editor *editor, Vec2 way) {
    Box window = editor_window(editor);
    Vec2 from = vec2_add(editor->camera, box_nearest(box_grown(window, -1), editor->pointer));
    Vec2 to = vec2_add(spot_centre(spot_at(from)), way);
    camera_show(editor, to);
    editor->pointer = box_nearest(box_grown(window, -1), vec2_sub(to, editor->camera));
}

bool camera_handle_key(Editor *editor, SDL_Scancode key, bool is_far) {
    double stride = (is_far ? 5 : 1) * TILE_SIDE;
    switch (key) {
    case SDL_SCANCODE_LEFT: move_pointer(editor, vec2(-stride, 0)); break;
    case SDL_SCANCODE_RIGHT: move_pointer(editor, vec2(stride, 0)); break;
    case SDL_SCANCODE_UP: move_pointer(editor, vec2(0, -stride)); break;
    case SDL_SCANCODE_DOWN: move_pointer(editor, vec2(0, stride)); break;
    case SDL_SCANCODE_Q: camera_move(editor, vec2(-4 * stride, 0)); break;
    case SDL_SCANCODE_E: camera_move(editor, vec2(4 * stride, 0)); break;
    case SDL_SCANCODE_PAGEUP: camera_move(editor, vec2(-VIEW_WIDTH / 2.0, 0)); break;
    case SDL_SCANCODE_PAGEDOWN: camera_move(editor, vec2(VIEW_WIDTH / 2.0, 0)); break;
    case SDL_SCANCODE_HOME: camera_centre(editor, editor_level(editor)->start); break;
    case SDL_SCANCODE_END: camera_move(editor, vec2(COLUMN_LIMIT * TILE_SIDE, 0)); break;
    case SDL_SCANCODE_C: go_to_next_checkpoint(editor); break;
    default: return false;
    }
    return true;
}

void camera_follow_drag(Editor *editor, double seconds) {
    bool pulls = editor->drag.kind != DRAG_NONE && editor->drag.kind < DRAG_VIEW && editor->drag.has_moved;
    Vec2 past =
        vec2_sub(editor->pointer, box_nearest(box_grown(editor_window(editor), -EDGE), editor->pointer));
    Vec2 before = editor->camera;
    camera_move(editor,
                vec2_scale(vec2_unit(past, vec2(0, 0)), pulls ? PULL_SPEED * scalar_min(seconds, 0.1) : 0));
    if (pulls && (before.x != editor->camera.x || before.y != editor->camera.y)) tools_move(editor);
}

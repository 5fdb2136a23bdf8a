/* Dropping a wave, drawing a path, and dragging its points. */
#include "screens/editor/parts.h"

#define GRIP 6.0
#define SKETCH_SPACING 44.0

bool shaping_shows_course(const Editor *editor, Course *course) {
    *course = editor->drag.course;
    bool is_shaping =
        editor->drag.kind == DRAG_POINT || (editor->drag.kind == DRAG_SKETCH && editor->drag.has_moved);
    return is_shaping || course_read(&editor->work, editor->thing, course);
}

static Vec2 from_thing(const Editor *editor) {
    return vec2_sub(editor_map_point(editor), spot_centre(editor->thing.spot));
}

bool shaping_press_point(Editor *editor, Shell *shell, bool erases) {
    Drag *drag = &editor->drag;
    Course *course = &drag->course;
    if (!course_read(&editor->work, editor->thing, course)) return false;
    drag->point = course->count - 1;
    while (drag->point >= 0 && vec2_length(vec2_sub(course->points[drag->point], from_thing(editor))) > GRIP)
        drag->point--;
    if (drag->point < 0) return false;
    if (!erases) {
        drag->kind = DRAG_POINT;
        return true;
    }
    for (int i = drag->point + 1; i < course->count; i++)
        course->points[i - 1] = course->points[i];
    course->count--;
    course_write(&editor->work, editor->thing, course);
    editor_try_commit(editor, shell);
    return true;
}

/* Between the two points that it is nearly in line with, or else at the end. */
static void add_point(Drag *drag, Vec2 point) {
    Course *course = &drag->course;
    double least = 2 * GRIP;
    drag->point = course->count;
    for (int i = 0; i < course->count; i++) {
        Vec2 before = i > 0 ? course->points[i - 1] : vec2(0, 0);
        double detour = vec2_length(vec2_sub(point, before)) +
                        vec2_length(vec2_sub(course->points[i], point)) -
                        vec2_length(vec2_sub(course->points[i], before));
        if (detour >= least) continue;
        least = detour;
        drag->point = i;
    }
    for (int i = course->count++; i > drag->point; i--)
        course->points[i] = course->points[i - 1];
    course->points[drag->point] = point;
    drag->kind = DRAG_POINT;
    drag->has_moved = true;
}

static void drop_wave(Editor *editor, Shell *shell) {
    const Kind *brush = painting_kind_of(editor_level(editor), &editor->stuff);
    bool can_fly = brush && (brush->role == ROLE_ENEMY || brush->role == ROLE_PICKUP);
    Thing wave = course_add_wave(&editor->work, spot_at(editor->drag.from), can_fly ? brush->name : "alien");
    if (!editor_try_commit(editor, shell)) return;
    editor_select(editor, wave);
    editor->drag.kind = DRAG_SKETCH;
    editor->drag.course = (Course){.is_smooth = true};
}

void shaping_press(Editor *editor, Shell *shell) {
    Drag *drag = &editor->drag;
    Thing under = thing_at(&editor->work, drag->from, editor->thing);
    const Kind *kind = thing_kind(&editor->work, under);
    if (editor->tool == TOOL_WAVE && (!kind || kind->role != ROLE_WAVE)) {
        drop_wave(editor, shell);
    } else if (course_read(&editor->work, under, &drag->course)) {
        editor_select(editor, under);
        drag->kind = editor->tool == TOOL_WAVE ? DRAG_THING : DRAG_SKETCH;
        drag->course.count = 0;
    } else if (!course_read(&editor->work, editor->thing, &drag->course)) {
        shell_announce(shell, "Drag from a wave or an enemy, along the way that it is to fly");
    } else if (drag->course.count < COURSE_POINT_LIMIT) {
        add_point(drag, from_thing(editor));
    }
}

/* In a sketch the last point follows the pointer, and is left behind at every so many pixels. */
void shaping_move(Editor *editor) {
    Drag *drag = &editor->drag;
    Course *course = &drag->course;
    if (!drag->has_moved) return;
    if (drag->kind == DRAG_SKETCH) {
        Vec2 before = course->count > 1 ? course->points[course->count - 2] : vec2(0, 0);
        bool is_far = course->count == 0 ||
                      vec2_length(vec2_sub(course->points[course->count - 1], before)) > SKETCH_SPACING;
        course->count += is_far && course->count < COURSE_POINT_LIMIT;
        drag->point = course->count - 1;
    }
    course->points[drag->point] = from_thing(editor);
}

void shaping_release(Editor *editor, Shell *shell) {
    Course *course = &editor->drag.course;
    if (!editor->drag.has_moved) return;
    /* A path goes on as it ends, so a stub of a last step would send it off any way at all. */
    if (editor->drag.kind == DRAG_SKETCH && course->count > 1 &&
        vec2_length(vec2_sub(course->points[course->count - 1], course->points[course->count - 2])) <
            SKETCH_SPACING / 2) {
        course->count--;
        course->points[course->count - 1] = course->points[course->count];
    }
    course_write(&editor->work, editor->thing, course);
    editor_try_commit(editor, shell);
}

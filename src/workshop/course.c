#include "workshop/course.h"

#include "base/text_buffer.h"
#include "content/text/list_value.h"

static const Kind *path_of(const Level *level, const Kind *kind) {
    int path = kind->role == ROLE_WAVE && kind->wave.path != NONE
                   ? kind->wave.path
                   : level_actor_of(level, kind)->movement.path;
    return path == NONE ? NULL : &level->kinds[path];
}

static double flip_of(const Kind *kind) {
    return kind->role == ROLE_WAVE && kind->wave.mirror ? -1 : 1;
}

bool course_read(const Workpiece *work, Thing thing, Course *course) {
    const Level *level = &work->content->level;
    const Kind *kind = thing_kind(work, thing);
    *course = (Course){.is_smooth = true};
    if (!kind || (kind->role != ROLE_WAVE && kind->role != ROLE_ENEMY && kind->role != ROLE_PICKUP))
        return false;
    const Kind *path = path_of(level, kind);
    if (!path) return true;
    course->is_smooth = path->path.smooth;
    course->loops = path->path.loop;

    /* The Level has only the curve that was made of them. */
    Arena scratch = {0};
    Loader loader = {&scratch, .diagnostics = &(Diagnostics){.arena = &scratch}};
    Points points = {0};
    Lines lines =
        kinds_section_with(&work->content->text->definitions.kinds, (int)(path - level->kinds), "points")
            ->lines;
    for (Entry entry; lines_next_entry(&lines, &entry, NULL);)
        if (strcmp(entry.key, "points") == 0) list_read_points(&loader, &entry, &points, true);
    for (int i = 0; i < points.count && i < COURSE_POINT_LIMIT; i++)
        course->points[course->count++] = vec2(points.items[i].x, flip_of(kind) * points.items[i].y);
    arena_free(&scratch);
    return points.count <= COURSE_POINT_LIMIT;
}

static const char *points_text(Arena *arena, const Course *course, double flip) {
    TextBuffer text = {.arena = arena};
    for (int i = 0; i < course->count; i++)
        text_format(&text, "%s%ld %ld", i > 0 ? ", " : "", lround(course->points[i].x),
                    lround(flip * course->points[i].y));
    return text.text;
}

static const char *add_path(Workpiece *work, Arena *arena, const Course *course, double flip) {
    const char *name = thing_fresh_name(work, arena, "path", "path");
    passage_add(&work->text, "path", name,
                arena_format(arena, "points = %s%s%s", points_text(arena, course, flip),
                             course->is_smooth ? "" : "\nsmooth = no", course->loops ? "\nloop = yes" : ""));
    return name;
}

void course_write(Workpiece *work, Thing thing, const Course *course) {
    Passage follower = thing_adopt(work, thing, true);
    const Kind *kind = thing_kind(work, thing);
    if (!kind) return;
    Arena scratch = {0};
    Passage path;
    bool has_own = thing_find_own_path(work, kind, &path);
    if (course->count == 0) {
        passage_set(&work->text, follower, "path", kind->role == ROLE_WAVE ? NULL : "none");
        if (has_own) passage_remove(&work->text, path);
    } else if (has_own) {
        passage_set(&work->text, path, "points", points_text(&scratch, course, flip_of(kind)));
    } else {
        passage_set(&work->text, follower, "path", add_path(work, &scratch, course, flip_of(kind)));
    }
    arena_free(&scratch);
}

Thing course_add_wave(Workpiece *work, Spot spot, const char *actor) {
    Arena scratch = {0};
    double inwards = spot.row % VIEW_ROWS < VIEW_ROWS / 2 ? 1 : -1;
    Course course = {{{-110, 0}, {-220, 40 * inwards}, {-330, 40 * inwards}}, 3, .is_smooth = true};
    const char *path = add_path(work, &scratch, &course, 1);
    Thing wave =
        thing_add_keyed(work, ROLE_WAVE, spot,
                        arena_format(&scratch, "actor = %s\ncount = 5\nspeed = 90\npath = %s", actor, path));
    arena_free(&scratch);
    return wave;
}

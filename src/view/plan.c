#include "view/plan.h"

#include "base/trig.h"
#include "content/path.h"
#include "game/waves.h"
#include "view/cast.h"
#include "view/xray.h"

enum { ARROW_LENGTH = 28, MOST_MEMBERS_SHOWN = 24 };

typedef struct {
    int path;
    double speed;
    bool mirrored;
    double scroll_speed, delay_seconds;
} Course;

/* Its path over the map, as the scroll carries it along; or else a short arrow along its heading. */
static void draw_course(const Moment *moment, const Kind *actor, Course course, Vec2 start) {
    Vec2 straight[] = {{0, 0}, vec2_scale(trig_direction(actor->movement.heading), ARROW_LENGTH)};
    if (course.path == NONE && actor->movement.move == MOVE_STILL) return;
    const PathKind *path = course.path == NONE ? NULL : &moment->level->kinds[course.path].path;
    Points points = path ? path->points : (Points){straight, 2};
    Vec2 from = start;
    for (int i = 0; i < points.count; i++) {
        Vec2 to = vec2(start.x + points.items[i].x, start.y + (course.mirrored ? -1 : 1) * points.items[i].y);
        if (path && course.speed > 0)
            to.x += course.scroll_speed * (course.delay_seconds + path->distances[i] / course.speed);
        (i + 1 < points.count ? canvas_line : canvas_arrow)(&moment->canvas, from, to,
                                                            colour_faded(COLOUR_VIOLET, i == 0 ? 0.3 : 1));
        from = to;
    }
}

static void draw_label(const Ui *ui, Box area, Vec2 at, Colour colour, const char *text) {
    at = vec2_sub(at, area.min);
    double half = floor(ui_text_width(ui, FONT_SMALL, text) / 2.0) + 2;
    double width = area.max.x - area.min.x;
    if (at.x < 0 || at.x > width) return;
    at = vec2(floor(scalar_clamp(at.x, half, width - half)), floor(at.y));
    canvas_fill(&ui->canvas, box_at(at.x - half, at.y - 2, 2 * half + 1, 9), colour_faded(COLOUR_INK, 0.75));
    ui_text(ui, (Style){FONT_SMALL, colour, ALIGN_CENTRE}, at, "%s", text);
}

/* A line's members arrive one by one, and it is shown as it is when the last has come. */
static Vec2 place_in_wave(const Level *level, const WaveKind *wave, Course course, int member, int shown) {
    if (wave->formation != FORMATION_LINE)
        return formation_offset(wave, member, (2 * member + 1.0) / shown - 1);
    double way = member * wave->interval_seconds * course.speed;
    if (course.path == NONE)
        return vec2_scale(trig_direction(level->kinds[wave->actor].movement.heading), way);
    Vec2 point = path_point(&level->kinds[course.path].path, way);
    return vec2(point.x + course.scroll_speed * member * wave->interval_seconds,
                course.mirrored ? -point.y : point.y);
}

static void draw_wave(const Moment *moment, const Ui *ui, Box area, const WaveKind *wave, Vec2 at,
                      double scroll_speed) {
    const Kind *actor = &moment->level->kinds[wave->actor];
    Course course = {wave->path != NONE ? wave->path : actor->movement.path,
                     wave->speed > 0 ? wave->speed : actor->movement.speed, wave->mirror, scroll_speed,
                     wave->delay_seconds};
    draw_course(moment, actor, course, at);
    int shown = int_min(wave->count, MOST_MEMBERS_SHOWN);
    for (int member = 0; member < shown; member++)
        cast_draw_kind(moment, actor, vec2_add(at, place_in_wave(moment->level, wave, course, member, shown)),
                       0, (Paint){.colour = colour_faded(COLOUR_NONE, member == 0 ? 1 : 0.6)});
    char text[96];
    snprintf(text, sizeof text, "%d × %s", wave->count, actor->name);
    draw_label(ui, area, vec2(at.x, at.y + actor->look.size.y / 2 + 3), COLOUR_VIOLET, text);
}

static const char *gist_of(const CueKind *cue) {
    Vec2 way = trig_direction(cue->heading);
    if (cue->scroll_speed > 0)
        return way.y < 0 ? "climb" : way.y > 0 ? "dive" : way.x < 0 ? "back" : "scroll";
    if (cue->scroll_speed == 0) return "stop";
    if (cue->outcome != OUTCOME_RUNNING) return cue->outcome == OUTCOME_WON ? "win" : "lose";
    if (cue->opens != NONE || cue->closes != NONE) return cue->opens != NONE ? "open" : "close";
    return *cue->hint ? "hint" : cue->music != NONE ? "music" : "cue";
}

/* Those at one column have their labels one above another. */
static void draw_cue(const Moment *moment, const Ui *ui, const Kind *kind, Vec2 at, Box area, int stacked) {
    canvas_line(&moment->canvas, vec2(at.x, area.min.y), vec2(at.x, area.max.y),
                colour_faded(COLOUR_YELLOW, 0.3));
    char text[160];
    int length = kind->cue.scroll_speed > 0
                     ? snprintf(text, sizeof text, "%s %g", gist_of(&kind->cue), kind->cue.scroll_speed)
                     : snprintf(text, sizeof text, "%s", gist_of(&kind->cue));
    int signal = kind->after.signal ? kind->after.signal : kind->until.signal;
    if (signal)
        snprintf(text + length, sizeof text - (size_t)length, " %s %s",
                 kind->after.signal ? "after" : "until", level_signal_name(moment->level, signal));
    draw_label(ui, area, vec2(at.x, area.max.y - 22 - 10 * stacked), COLOUR_YELLOW, text);
}

/* Where it comes in depends on where the view is by then, so it is only listed. */
static void draw_waiting_wave(const Moment *moment, const Ui *ui, Box area, const Kind *kind, Vec2 at,
                              int stacked) {
    char text[160];
    snprintf(text, sizeof text, "%d × %s after %s", kind->wave.count,
             moment->level->kinds[kind->wave.actor].name,
             level_signal_name(moment->level, kind->after.signal));
    draw_label(ui, area, vec2(at.x, area.max.y - 22 - 10 * stacked), COLOUR_VIOLET, text);
}

/* What will be in view as it ends, and the way that the view goes there. */
static void draw_leg(const Moment *moment, const Leg *leg) {
    const Level *level = moment->level;
    Box view = level_airspace(level, leg->to);
    Vec2 middle = vec2_lerp(view.min, view.max, 0.5);
    canvas_outline(&moment->canvas, shape_box(box_grown(view, -1)), colour_faded(COLOUR_YELLOW, 0.45));
    if (leg->from.x != leg->to.x || leg->from.y != leg->to.y)
        canvas_arrow(&moment->canvas, vec2_add(middle, vec2_sub(leg->from, leg->to)), middle, COLOUR_YELLOW);
}

void plan_draw_marks(const Moment *moment, const Ui *ui, Box area, bool with_scroll) {
    const Level *level = moment->level;
    double scroll_speed = with_scroll ? level->scroll_speed : 0;
    Box near = box_grown(area, VIEW_WIDTH);
    int stacked = 0;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Kind *kind = &level->kinds[placement->kind];
        if (kind->role == ROLE_CUE && kind->cue.scroll_speed > 0 && !kind_is_detour(kind) && scroll_speed > 0)
            scroll_speed = kind->cue.scroll_speed;
        if (i > 0 && placement->trigger_x != placement[-1].trigger_x) stacked = 0;
        const Door *door = level_door_of_cue(level, kind);
        Vec2 at = vec2(door ? door->bounds.min.x : placement->at.x,
                       kind->role == ROLE_CUE ? area.min.y : placement->at.y);
        if (!box_contains(near, at)) continue;
        if (kind->role == ROLE_WAVE && kind->after.signal != NO_SIGNAL)
            draw_waiting_wave(moment, ui, area, kind, placement->at, stacked++);
        else if (kind->role == ROLE_WAVE)
            draw_wave(moment, ui, area, &kind->wave, placement->at, scroll_speed);
        else if (kind->role == ROLE_CUE)
            draw_cue(moment, ui, kind, at, area, stacked++);
        else if (kind->role != ROLE_BUMPER)
            draw_course(moment, kind,
                        (Course){kind->movement.path, kind->movement.speed, .scroll_speed = scroll_speed},
                        placement->at);
    }
    for (const Leg *leg = level->legs; leg && leg < level->legs + level->leg_count; leg++)
        draw_leg(moment, leg);
    for (int i = 0; i < level->checkpoint_count; i++) {
        char text[32];
        snprintf(text, sizeof text, "checkpoint %d", i + 1);
        if (box_contains(near, level->checkpoints[i]))
            draw_label(ui, area, vec2(level->checkpoints[i].x, level->checkpoints[i].y + 17), COLOUR_CYAN,
                       text);
    }
}

static void draw_still(const Moment *moment, const Kind *kind, Vec2 at, Paint paint, bool with_hitbox) {
    cast_draw_kind(moment, kind, at, 0, paint);
    if (with_hitbox) xray_draw_body(&moment->canvas, kind_body(kind, at, 0, paint.upside_down), COLOUR_WHITE);
}

void plan_draw_actor(const Moment *moment, const Placement *placement, double opacity, bool with_hitboxes) {
    const Level *level = moment->level;
    const Kind *kind = &level->kinds[placement->kind];
    Paint paint = {colour_faded(COLOUR_NONE, opacity), .upside_down = placement->hanging};
    draw_still(moment, kind, placement->at, paint, with_hitboxes);
    double tail = 0;
    for (int i = 0; kind->role == ROLE_ENEMY && i < kind->parts.count; i++) {
        Attachment part = kind->parts.items[i];
        double follows = level->kinds[part.kind].enemy.follows;
        if (follows > 0) part.offset = vec2(tail += follows, 0);
        if (placement->hanging) part.offset.y *= -1;
        draw_still(moment, &level->kinds[part.kind], vec2_add(placement->at, part.offset), paint,
                   with_hitboxes);
    }
}

void plan_draw_actors(const Moment *moment, Box area, double opacity, bool with_hitboxes) {
    const Level *level = moment->level;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        const Kind *kind = &level->kinds[placement->kind];
        bool is_still = kind->movement.move == MOVE_STILL && kind->movement.path == NONE;
        if (role_has_sprite(kind->role) && box_contains(box_grown(area, VIEW_WIDTH), placement->at) &&
            !(opacity < 1 && is_still))
            plan_draw_actor(moment, placement, opacity, with_hitboxes);
    }
}

void plan_draw_route(const Moment *moment, const Vec2 *points, int count, bool is_blocked) {
    for (int i = 1; i < count; i++)
        canvas_line(&moment->canvas, points[i - 1], points[i], is_blocked ? COLOUR_ORANGE : COLOUR_CYAN);
    if (!is_blocked || count == 0) return;
    Box cross = box_around(points[count - 1], vec2(6, 6));
    canvas_outline(&moment->canvas, shape_circle(points[count - 1], 12), COLOUR_WHITE);
    canvas_line(&moment->canvas, cross.min, cross.max, COLOUR_WHITE);
    canvas_line(&moment->canvas, vec2(cross.min.x, cross.max.y), vec2(cross.max.x, cross.min.y),
                COLOUR_WHITE);
}

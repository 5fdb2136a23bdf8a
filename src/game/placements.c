#include "game/placements.h"

#include "base/trig.h"
#include "game/actors.h"
#include "game/course.h"
#include "game/start.h"
#include "game/terrain.h"

#define LONGEST_TURN_SECONDS 10.0

#define PI 3.141592653589793

Vec2 formation_offset(const WaveKind *wave, int member, double luck) {
    double from_middle = (member - (wave->count - 1) / 2.0) * wave->gap;
    double radius = wave->count * wave->gap / (2 * PI);
    switch (wave->formation) {
    case FORMATION_LINE: break;
    case FORMATION_WALL: return vec2(0, from_middle);
    case FORMATION_VEE: return vec2(fabs(from_middle), from_middle * 0.75);
    case FORMATION_RING:
        return vec2_advance(vec2(radius, 0), trig_direction(360.0 * member / wave->count), radius);
    case FORMATION_SCATTER: return vec2(0, luck * wave->count * wave->gap / 2);
    }
    return vec2(0, 0);
}

static void launch_wave(const Step *step, int placement_index) {
    World *world = step->world;
    const Placement *placement = &step->level->placements[placement_index];
    const WaveKind *wave = &step_kind(step, placement->kind)->wave;
    if (wave->difficulty > world->options.difficulty - DIFFICULTY_EASY) return;
    bool one_by_one = wave->formation == FORMATION_LINE || wave->formation == FORMATION_SCATTER;
    Vec2 entry =
        vec2(world->view.x + VIEW_WIDTH + step_kind(step, wave->actor)->look.size.x / 2, placement->at.y);

    for (int member = 0; member < wave->count; member++) {
        double luck = random_between(&world->random, -1, 1);
        Actor *actor = actors_spawn(step, wave->actor, vec2_add(entry, formation_offset(wave, member, luck)),
                                    false, placement_index);
        if (!actor) return;
        actor->age = -wave->delay_seconds - (one_by_one ? member * wave->interval_seconds : 0);
        actor->squad = placement_index;
        if (wave->path != NONE) actor->path = wave->path;
        if (wave->speed > 0) actor->speed = wave->speed;
        if (wave->mirror) course_mirror(step, actor);
    }
}

static void follow_cue(const Step *step, int kind) {
    World *world = step->world;
    const CueKind *cue = &step_kind(step, kind)->cue;
    if (cue->scroll_speed > 0 && step->level->scroll_speed > 0) world->scroll_speed = cue->scroll_speed;
    if (cue->music != NONE) world->music_cue = kind;
    if (level_is_match(step->level)) {
        if (cue->balls > 0) world->match.cued_balls = cue->balls;
        if (cue->skill > 0) world->match.cued_skill = cue->skill;
        if (cue->rebuilds) terrain_rebuild(step);
    }
}

/* One that is meant to stay up for long still gives way, or the rest would come far from their places. */
static bool hint_is_being_read(const Step *step) {
    const World *world = step->world;
    if (world->hint == NONE || step_quirks(step)->cuts_hints_short) return false;
    return world->tally.time - world->hint_time <
           scalar_min(step_kind(step, world->hint)->cue.hint_seconds, LONGEST_TURN_SECONDS);
}

static void show_next_hint(const Step *step) {
    World *world = step->world;
    for (; world->next_hint < world->next_placement && !hint_is_being_read(step); world->next_hint++) {
        int index = step->level->placements[world->next_hint].kind;
        const Kind *kind = step_kind(step, index);
        if (kind->role != ROLE_CUE || !*kind->cue.hint) continue;
        bool is_about_computer = kind->cue.skill > 0 && world->options.is_versus;
        if (is_about_computer) continue;
        world->hint = index;
        world->hint_time = world->tally.time;
    }
}

static bool brings_boss(const Step *step, const Kind *kind) {
    const Kind *member = kind->role == ROLE_WAVE ? step_kind(step, kind->wave.actor) : kind;
    return member->role == ROLE_ENEMY && member->enemy.boss;
}

/* In a court, things wait for the points, and a bumper also for its place to be free. */
static bool awaits_match(const Step *step, const Placement *placement) {
    const World *world = step->world;
    if (placement->after_points == 0 || world->options.editing) return false;
    const int *points = world->match.points;
    if (placement->after_points > (world->options.is_versus ? int_max(points[0], points[1]) : points[0]))
        return true;
    const Kind *kind = step_kind(step, placement->kind);
    return kind->role == ROLE_BUMPER &&
           !terrain_is_vacant(step, body_bounds(kind_body(kind, placement->at, 0, false)));
}

/* Waves and hints that lie before `fresh_from` are passed over, and so are actors behind the view. */
static void release(const Step *step, double fresh_from, double bosses_from) {
    World *world = step->world;
    const Level *level = step->level;
    for (; world->next_placement < level->placement_count; world->next_placement++) {
        const Placement *placement = &level->placements[world->next_placement];
        if (placement->trigger_x > world->view.x + VIEW_WIDTH || awaits_match(step, placement)) break;
        const Kind *kind = step_kind(step, placement->kind);
        double x = role_has_sprite(kind->role) ? placement->at.x : placement->trigger_x;
        bool is_boss = brings_boss(step, kind);
        bool is_due = x >= (is_boss                       ? bosses_from
                            : role_has_sprite(kind->role) ? world->previous_view.x
                                                          : fresh_from);
        if (is_due && is_boss) world->boss_x = scalar_min(world->boss_x, x);

        if (kind->role == ROLE_CUE && !is_due) world->next_hint = world->next_placement + 1;
        if (kind->role == ROLE_CUE)
            follow_cue(step, placement->kind);
        else if (is_due && kind->role == ROLE_WAVE)
            launch_wave(step, world->next_placement);
        else if (is_due)
            actors_spawn(step, placement->kind, placement->at, placement->hanging, world->next_placement);
        if (kind->role == ROLE_BUMPER)
            step_report(step, (Event){.kind = EVENT_BUMPER_APPEARED, .at = placement->at});
    }
    show_next_hint(step);
}

void release_placements(const Step *step) {
    release(step, -INFINITY, -INFINITY);
}

void placements_catch_up(const Step *step, double bosses_from) {
    double scroll = step->world->view.x;
    bool shows_all = step->world->options.editing || scroll <= start_at_beginning(step->level).scroll;
    /* A pixel's allowance, since `bosses_from` has been through a subtraction. */
    release(step, shows_all ? scroll : scroll + VIEW_WIDTH, bosses_from - 1);
}

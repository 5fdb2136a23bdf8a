#include "game/waves.h"

#include "base/trig.h"
#include "game/actors.h"
#include "game/course.h"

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

void wave_launch(const Step *step, int placement_index) {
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

bool wave_is_out(const Step *step, int placement_index) {
    const Actors *actors = &step->world->actors;
    int member = step_kind(step, step->level->placements[placement_index].kind)->wave.actor;
    for (const Actor *actor = actors->items; actor < actors->items + actors->count; actor++)
        if (actor->origin == placement_index &&
            step_kind(step, actor->kind)->role == step_kind(step, member)->role)
            return true;
    return false;
}

#include "game/phases.h"

#include "game/actors.h"
#include "game/course.h"

static void change_phase(const Step *step, Actor *actor, int next, bool moves_afresh) {
    actor->kind = next;
    actor->then_seconds = 0;
    if (actor->owner == NO_ACTOR && moves_afresh) course_begin(step, actor);
    if (!actor_is_enemy(step->level, actor)) return;
    actor->gun = (Gun){.cooldown = FIRST_SHOT_SECONDS};
    step_report(step, (Event){.kind = EVENT_ENEMY_ARRIVED, .at = actor->position, .subject = next});
}

/* Parts that the new phase merely inherits are not grown again. */
static void grow_new_parts(const Step *step, Actor *actor, const Kind *before) {
    const Kind *after = step_kind(step, actor->kind);
    if (actor->owner == NO_ACTOR && after->role == ROLE_ENEMY &&
        after->enemy.parts.items != before->enemy.parts.items)
        actors_grow_parts(step, actor);
}

static bool movement_is_same(const Movement *a, const Movement *b) {
    return a->move == b->move && a->path == b->path && a->speed == b->speed && a->heading == b->heading &&
           a->sway == b->sway && a->sway_seconds == b->sway_seconds && a->stay_seconds == b->stay_seconds;
}

static bool has_timed_phase(const Step *step, const Actor *actor) {
    int then = step_kind(step, actor->kind)->then;
    return then != NONE && then != actor->kind;
}

/* What is left over from one phase goes into the next, as with a gun. */
static void spend_time(const Step *step, Actor *actor) {
    actor->then_seconds += step->dt;
    while (has_timed_phase(step, actor)) {
        const Kind *kind = step_kind(step, actor->kind);
        double left_over = actor->then_seconds - kind->then_seconds;
        if (left_over < 0) return;
        change_phase(step, actor, kind->then,
                     !movement_is_same(&kind->movement, &step_kind(step, kind->then)->movement));
        actor->then_seconds = left_over;
        /* These phases may go round for ever, and must not pile parts on parts. */
        if (actor->part_count == 0) grow_new_parts(step, actor, kind);
    }
}

/* A part keeps time with its owner. */
void change_phases(const Step *step) {
    Actors *actors = &step->world->actors;
    for (int i = 0, count = actors->count; i < count; i++) {
        Actor *actor = &actors->items[i];
        if (has_timed_phase(step, actor) && !actor->gone && actor_whole(step->world, actor)->has_entered)
            spend_time(step, actor);
    }
}

void phases_notice_wound(const Step *step, Actor *actor) {
    const Kind *kind = step_kind(step, actor->kind);
    const EnemyKind *enemy = &kind->enemy;
    if (enemy->becomes == NONE || enemy->becomes == actor->kind) return;
    if (actor->health * 100.0 > actor->full_health * enemy->becomes_at) return;
    step_report(step, (Event){.kind = EVENT_ENEMY_WOUNDED, .at = actor->position, .subject = actor->kind});
    change_phase(step, actor, enemy->becomes, true);
    grow_new_parts(step, actor, kind);
}

#include "game/phases.h"

#include "game/actors.h"
#include "game/course.h"
#include "game/signals.h"

static void change_phase(const Step *step, Actor *actor, int next, bool moves_afresh) {
    actor->kind = next;
    actor->then_seconds = 0;
    actor->heard =
        actor->has_heard ? step->world->signals[step_kind(step, next)->then_after.signal].count : 0;
    if (!actor_is_part(actor) && moves_afresh) course_begin(step, actor);
    if (!actor_is_enemy(step->level, actor)) return;
    actor->gun = (Gun){.cooldown = FIRST_SHOT_SECONDS};
    actors_announce(step, actor);
}

/* Parts that the new phase merely inherits are not grown again. */
static void grow_new_parts(const Step *step, Actor *actor, const Kind *before) {
    const Kind *after = step_kind(step, actor->kind);
    if (!actor_is_part(actor) && after->role == ROLE_ENEMY && after->parts.items != before->parts.items)
        actors_grow_parts(step, actor);
}

static bool movement_is_same(const Movement *a, const Movement *b) {
    return a->move == b->move && a->path == b->path && a->speed == b->speed && a->heading == b->heading &&
           a->sway == b->sway && a->sway_seconds == b->sway_seconds && a->stay_seconds == b->stay_seconds;
}

static bool has_next_phase(const Step *step, const Actor *actor) {
    int then = step_kind(step, actor->kind)->then;
    return then != NONE && then != actor->kind;
}

/* What is left over from one phase goes into the next, as with a gun. An actor's first wait for a signal
 * counts every sending so far, and later ones only those since they began, so a circle of phases cannot spin
 * within a step. */
static void move_on_when_due(const Step *step, Actor *actor) {
    while (has_next_phase(step, actor)) {
        const Kind *kind = step_kind(step, actor->kind);
        Wait wait = kind->then_after;
        if (wait.seconds > 0 ? actor->then_seconds < wait.seconds
                             : !signal_has_come(step->world, wait, actor->heard))
            return;
        double left_over = wait.seconds > 0 ? actor->then_seconds - wait.seconds : 0;
        actor->has_heard |= wait.signal != NO_SIGNAL;
        if (kind_is_solid(kind)) course_slide(step, actor, -left_over);
        change_phase(step, actor, kind->then,
                     !movement_is_same(&kind->movement, &step_kind(step, kind->then)->movement));
        if (kind_is_solid(kind)) course_slide(step, actor, left_over);
        actor->then_seconds = left_over;
        /* These phases may go round for ever, and must not pile parts on parts. */
        if (actor->part_count == 0) grow_new_parts(step, actor, kind);
        if (wait.signal != NO_SIGNAL) return;
    }
}

/* A part keeps time with its owner. */
void change_phases(const Step *step) {
    Actors *actors = &step->world->actors;
    for (int i = 0, count = actors->count; i < count; i++) {
        Actor *actor = &actors->items[i];
        const Kind *kind = step_kind(step, actor->kind);
        if (actor->gone || !(has_next_phase(step, actor) || wait_is_set(kind->until))) continue;
        if (actor_whole(step->world, actor)->has_entered || kind->role == ROLE_BUMPER)
            actor->then_seconds += step->dt;
        move_on_when_due(step, actor);
        if (!wait_is_over(step->world, step_kind(step, actor->kind)->until, actor->then_seconds)) continue;
        step_report(step, (Event){.kind = EVENT_VANISHED, .at = actor->position, .subject = actor->kind});
        actors_dismiss(step, actor);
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

#include "game/phases.h"

#include "game/actors.h"
#include "game/enemy_fire.h"
#include "game/movement.h"

/* Parts that the new phase merely inherits are not grown again. */
static void change_phase(const Step *step, Actor *actor, int next, bool moves_afresh) {
    const Kind *before = step_kind(step, actor->kind);
    const Kind *after = step_kind(step, next);
    actor->kind = next;
    actor->then_seconds = 0;
    if (actor->owner == NONE && moves_afresh) movement_begin(step, actor);
    if (after->role != ROLE_ENEMY) return;
    actor->gun = (Gun){.cooldown = FIRST_SHOT_SECONDS};
    step_report(step, (Event){.kind = EVENT_ENEMY_ARRIVED, .at = actor->position, .subject = next});
    if (actor->owner == NONE && after->enemy.parts.items != before->enemy.parts.items)
        actors_grow_parts(step, actor);
}

/* A part keeps time with its owner. What is left over from one phase goes into the next, as with a gun. */
void phases_step(const Step *step) {
    Actors *actors = &step->world->actors;
    for (int i = 0, count = actors->count; i < count; i++) {
        Actor *actor = &actors->items[i];
        const Kind *kind = step_kind(step, actor->kind);
        if (kind->then == NONE || kind->then == actor->kind || actor->gone ||
            !actor_whole(step->world, actor)->has_entered)
            continue;
        actor->then_seconds += step->dt;
        double left_over = actor->then_seconds - kind->then_seconds;
        if (left_over < 0) continue;
        change_phase(step, actor, kind->then,
                     !movement_is_same(&kind->movement, &step_kind(step, kind->then)->movement));
        actor->then_seconds = left_over;
    }
}

void phases_notice_wound(const Step *step, Actor *actor) {
    const EnemyKind *enemy = &step_kind(step, actor->kind)->enemy;
    if (enemy->becomes == NONE || enemy->becomes == actor->kind) return;
    if (actor->health * 100.0 > actor->full_health * enemy->becomes_at) return;
    step_report(step, (Event){.kind = EVENT_ENEMY_WOUNDED, .at = actor->position, .subject = actor->kind});
    change_phase(step, actor, enemy->becomes, true);
}

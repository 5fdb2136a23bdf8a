#include "game/damage.h"

#include "game/actors.h"
#include "game/enemy_fire.h"
#include "game/movement.h"
#include "game/phases.h"
#include "game/risk.h"

static void leave_drops(const Step *step, const Actor *actor) {
    const EnemyKind *enemy = &step_kind(step, actor->kind)->enemy;
    if (enemy->drops.count == 0 || random_between(&step->world->random, 0, 100) >= enemy->drop_chance) return;
    for (int i = 0; i < enemy->drops.count; i++) {
        Vec2 offset = actor_offset(actor, enemy->drops.items[i].offset);
        Actor *drop =
            actors_spawn(step, enemy->drops.items[i].kind, vec2_add(actor->position, offset), false);
        /* Those dropped below the centre move in mirror image, so that a rock's pieces fly apart. */
        if (drop && offset.y > 0) movement_mirror(step, drop);
    }
}

static void reward_last_of_wave(const Step *step, const Actor *actor) {
    if (actor->squad == NONE) return;
    const Actors *actors = &step->world->actors;
    for (int i = 0; i < actors->count; i++)
        if (actors->items[i].squad == actor->squad && !actors->items[i].gone) return;
    int reward = step_kind(step, step->level->placements[actor->squad].kind)->wave.reward;
    if (reward != NONE) actors_spawn(step, reward, actor->position, false);
}

static void destroy(const Step *step, Actor *actor) {
    Actors *actors = &step->world->actors;
    actor->gone = true;
    step_report(step, (Event){.kind = EVENT_ENEMY_DESTROYED,
                              .at = actor->position,
                              .subject = actor->kind,
                              .score = risk_score_kill(step, actor)});
    enemy_fire_last_shot(step, actor);
    if (actor->owner != NONE) actors->items[actor->owner].part_count--;
    int index = (int)(actor - actors->items);
    for (int i = index + 1; actor->part_count > 0 && i < actors->count; i++)
        if (actors->items[i].owner == index && !actors->items[i].gone) destroy(step, &actors->items[i]);
    /* A player who has won should not be killed by what is still in the air. */
    if (step_kind(step, actor->kind)->enemy.boss) step->world->enemy_bullets.count = 0;
    leave_drops(step, actor);
    reward_last_of_wave(step, actor);
}

void damage_enemy(const Step *step, Actor *actor, int damage, Vec2 at) {
    if (actor->gone) return;
    if (actor_is_proof(step->world, step->level, actor)) {
        step_report(step, (Event){.kind = EVENT_SHOT_STOPPED, .at = at});
        return;
    }
    actor->health -= damage;
    if (actor->health <= 0) {
        destroy(step, actor);
        return;
    }
    actor->hurt_age = actor->age;
    step_report(step, (Event){.kind = EVENT_ENEMY_HIT, .at = at, .subject = actor->kind});
    phases_notice_wound(step, actor);
}

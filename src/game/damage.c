#include "game/damage.h"

#include "game/actors.h"
#include "game/course.h"
#include "game/enemy_fire.h"
#include "game/phases.h"
#include "game/score.h"
#include "game/signals.h"

static void leave_drops(const Step *step, const Actor *actor) {
    const EnemyKind *enemy = &step_kind(step, actor->kind)->enemy;
    if (enemy->drops.count == 0 || random_between(&step->world->random, 0, 100) >= enemy->drop_chance) return;
    for (int i = 0; i < enemy->drops.count; i++) {
        Vec2 offset = actor_offset(actor, enemy->drops.items[i].offset);
        Actor *drop = actors_spawn(step, enemy->drops.items[i].kind, vec2_add(actor->position, offset), false,
                                   actor->origin);
        /* Those dropped below the centre move in mirror image, so that a rock's pieces fly apart. */
        if (drop && offset.y > 0) course_mirror(step, drop);
    }
}

static void reward_last_of_wave(const Step *step, const Actor *actor) {
    if (actor->squad == NONE) return;
    const Actors *actors = &step->world->actors;
    for (int i = 0; i < actors->count; i++)
        if (actors->items[i].squad == actor->squad && !actors->items[i].gone) return;
    int reward = step_kind(step, step->level->placements[actor->squad].kind)->wave.reward;
    if (reward != NONE) actors_spawn(step, reward, actor->position, false, actor->origin);
}

void damage_clear_shots(const Step *step) {
    enum { MOST_REPORTED = 200 };
    Bullets *shots = &step->world->bullets[SIDE_RIGHT];
    for (int i = 0; i < int_min(shots->count, MOST_REPORTED); i++)
        step_report(step, (Event){.kind = EVENT_SHOT_CLEARED, .at = shots->items[i].position});
    shots->count = 0;
}

static void destroy(const Step *step, Actor *actor, Blow blow) {
    World *world = step->world;
    const Kind *kind = step_kind(step, actor->kind);
    actor->gone = true;
    world->tally.account.destroyed += actor_is_quarry(step->level, actor);
    if (kind->enemy.boss && actor->owner == NO_ACTOR)
        step_report(step, (Event){EVENT_BOSS_BEATEN, actor->position, .subject = actor->kind});
    int score = score_for_kill(step, actor, &world->players[blow.player], blow.is_by_ball);
    score_event(step, blow.is_by_ball ? EARNED_BY_BALL : EARNED_BY_GUN,
                (Event){EVENT_ENEMY_DESTROYED, actor->position,
                        kind->enemy.rotates ? actor_bearing(world, actor) : vec2(0, 0), actor->kind, score,
                        blow.player, .count = kind_frame(kind, actor->age),
                        .is_upside_down = actor->hanging});
    signal_send(world, kind->sends, 1);
    enemy_fire_last_shot(step, actor);
    if (actor->owner != NO_ACTOR) actor_find(world, actor->owner)->part_count--;
    for (Actor *part = actor + 1; actor->part_count > 0 && part < world->actors.items + world->actors.count;
         part++)
        if (part->owner == actor->id && !part->gone) destroy(step, part, blow);
    /* A player who has won should not be killed by what is still in the air. */
    if (kind->enemy.boss) damage_clear_shots(step);
    leave_drops(step, actor);
    reward_last_of_wave(step, actor);
}

bool damage_enemy(const Step *step, Actor *actor, Blow blow) {
    if (actor->gone) return false;
    if (blow.is_by_ball ? actor_is_proof(step->world, step->level, actor)
                        : actor_stops_shots(step->world, step->level, actor)) {
        step_report(step, (Event){.kind = EVENT_SHOT_STOPPED, .at = blow.at});
        return false;
    }
    actor->health -=
        blow.damage * (blow.is_by_ball ? 1 : step_kind(step, actor->kind)->enemy.gun_damage / 100);
    if (actor->health <= 0) {
        destroy(step, actor, blow);
        return true;
    }
    actor->hurt_age = actor->age;
    step_report(step, (Event){.kind = EVENT_ENEMY_HIT, .at = blow.at, .subject = actor->kind});
    phases_notice_wound(step, actor);
    return true;
}

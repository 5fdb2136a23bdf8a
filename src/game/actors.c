#include "game/actors.h"

#include "game/enemy_fire.h"
#include "game/movement.h"
#include "game/risk.h"

#define FIRST_SHOT_SECONDS 0.6
#define NEVER_HURT (-1e9)

bool actor_is_active(const Actor *actor) {
    return actor->age >= 0 && !actor->gone;
}

bool actor_is_enemy(const Level *level, const Actor *actor) {
    return level->kinds[actor->kind].role == ROLE_ENEMY;
}

bool actor_is_proof(const World *world, const Level *level, const Actor *actor) {
    const EnemyKind *enemy = &level->kinds[actor->kind].enemy;
    if (enemy->armoured || !enemy->shielded || actor->part_count == 0) return enemy->armoured;
    const Actors *actors = &world->actors;
    for (const Actor *part = actor + 1; part < actors->items + actors->count; part++) {
        const Kind *kind = &level->kinds[part->kind];
        if (part->owner == actor - actors->items && !part->gone && !kind_is_indestructible(kind)) return true;
    }
    return false;
}

bool actor_is_target(const World *world, const Level *level, const Actor *actor) {
    return actor_is_active(actor) && actor_is_enemy(level, actor) &&
           box_contains(world_view(world), actor->position);
}

Body actor_body(const Level *level, const Actor *actor, Vec2 at) {
    return kind_body(&level->kinds[actor->kind], at, actor->age, actor->hanging);
}

Vec2 actor_offset(const Actor *actor, Vec2 offset) {
    return vec2(offset.x, actor->hanging ? -offset.y : offset.y);
}

static Actor *add(const Step *step, int kind_index, Vec2 at, bool hanging) {
    World *world = step->world;
    if (world->actors.count == world->actors.capacity) return NULL;
    const Kind *kind = step_kind(step, kind_index);
    Actor *actor = &world->actors.items[world->actors.count++];
    *actor = (Actor){.kind = kind_index,
                     .position = at,
                     .previous = at,
                     .home_y = at.y,
                     .hurt_age = NEVER_HURT,
                     .owner = NONE,
                     .squad = NONE,
                     .hanging = hanging};
    movement_begin(step, actor);
    if (kind->role != ROLE_ENEMY) return actor;

    world->had_enemies |= !kind_is_indestructible(kind);
    actor->health = actor->full_health = kind->enemy.health;
    if (kind->enemy.weapon != NONE) {
        /* A little at random, so that enemies that arrive together do not fire as one. */
        double reload = step_kind(step, kind->enemy.weapon)->weapon.reload_seconds;
        actor->gun.cooldown =
            FIRST_SHOT_SECONDS + random_between(&world->random, 0, scalar_min(reload / 2, 1));
    }
    return actor;
}

static void add_parts(const Step *step, Actor *owner) {
    Attachments parts = step_kind(step, owner->kind)->enemy.parts;
    for (int i = 0; i < parts.count; i++) {
        Vec2 offset = actor_offset(owner, parts.items[i].offset);
        Actor *part = add(step, parts.items[i].kind, vec2_add(owner->position, offset), owner->hanging);
        if (!part) return;
        part->owner = (int)(owner - step->world->actors.items);
        part->anchor = offset;
        owner->part_count++;
    }
}

Actor *actors_spawn(const Step *step, int kind, Vec2 at, bool hanging) {
    Actor *actor = add(step, kind, at, hanging);
    if (actor && actor_is_enemy(step->level, actor)) add_parts(step, actor);
    return actor;
}

void actors_launch(const Step *step, int kind, Vec2 at, Vec2 direction) {
    Actor *actor = actors_spawn(step, kind, at, false);
    if (!actor) return;
    actor->direction = direction;
    actor->has_entered = true;
}

/* Its health goes on from where it was. Parts that the new phase merely inherits are not grown again. */
static void change_phase(const Step *step, Actor *actor, int next, bool moves_afresh) {
    const Kind *before = step_kind(step, actor->kind);
    const Kind *after = step_kind(step, next);
    actor->kind = next;
    actor->then_seconds = 0;
    if (actor->owner == NONE && moves_afresh) movement_begin(step, actor);
    if (after->role != ROLE_ENEMY) return;
    actor->gun = (Gun){.cooldown = FIRST_SHOT_SECONDS};
    step_report(step, (Event){.kind = EVENT_ENEMY_ARRIVED, .at = actor->position, .subject = next});
    if (actor->owner == NONE && after->enemy.parts.items != before->enemy.parts.items) add_parts(step, actor);
}

/* A part keeps time with its owner. What is left over from one phase goes into the next, as with a gun. */
void actors_age(const Step *step) {
    Actors *actors = &step->world->actors;
    for (int i = 0, count = actors->count; i < count; i++) {
        Actor *actor = &actors->items[i];
        const Kind *kind = step_kind(step, actor->kind);
        const Actor *whole = actor->owner == NONE ? actor : &actors->items[actor->owner];
        if (kind->then == NONE || kind->then == actor->kind || !whole->has_entered || actor->gone) continue;
        actor->then_seconds += step->dt;
        double left_over = actor->then_seconds - kind->then_seconds;
        if (left_over < 0) continue;
        change_phase(step, actor, kind->then,
                     !movement_is_same(&kind->movement, &step_kind(step, kind->then)->movement));
        actor->then_seconds = left_over;
    }
}

static void leave_drops(const Step *step, const Actor *actor) {
    const EnemyKind *enemy = &step_kind(step, actor->kind)->enemy;
    if (enemy->drops.count == 0 || random_between(&step->world->random, 0, 100) >= enemy->drop_chance) return;
    for (int i = 0; i < enemy->drops.count; i++) {
        Vec2 offset = actor_offset(actor, enemy->drops.items[i].offset);
        Actor *drop =
            actors_spawn(step, enemy->drops.items[i].kind, vec2_add(actor->position, offset), false);
        /* Those dropped below the centre move in mirror image, so that a rock's pieces fly apart. */
        if (drop && offset.y > 0) movement_mirror(drop);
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

void actors_hurt(const Step *step, Actor *actor, int damage, Vec2 at) {
    const EnemyKind *enemy = &step_kind(step, actor->kind)->enemy;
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
    if (enemy->becomes != NONE && enemy->becomes != actor->kind &&
        actor->health * 100.0 <= actor->full_health * enemy->becomes_at) {
        step_report(step,
                    (Event){.kind = EVENT_ENEMY_WOUNDED, .at = actor->position, .subject = actor->kind});
        change_phase(step, actor, enemy->becomes, true);
    }
}

void actors_dismiss(const Step *step, Actor *actor) {
    Actors *actors = &step->world->actors;
    int squad = actor->squad;
    actor->gone = true;
    for (int i = 0; (squad != NONE || actor->part_count > 0) && i < actors->count; i++) {
        Actor *other = &actors->items[i];
        if (other->squad == squad) other->squad = NONE;
        if (other->owner == actor - actors->items) other->gone = true;
    }
}

void actors_bury(const Step *step) {
    Actors *actors = &step->world->actors;
    int *moved_to = step->world->actor_indices;
    int kept = 0;
    for (int i = 0; i < actors->count; i++) {
        if (actors->items[i].gone) continue;
        moved_to[i] = kept;
        Actor *actor = &actors->items[kept];
        if (kept++ != i) *actor = actors->items[i];
        if (actor->owner != NONE) actor->owner = moved_to[actor->owner];
    }
    actors->count = kept;
}

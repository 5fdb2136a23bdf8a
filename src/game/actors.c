#include "game/actors.h"

#include "base/trig.h"
#include "game/course.h"
#include "game/signals.h"

#define NEVER_HURT (-1e9)

static Actor *add_plain(const Step *step, int kind_index, Vec2 at, bool hanging, int origin) {
    World *world = step->world;
    if (world->actors.count == world->actors.capacity) return NULL;
    Actor *actor = &world->actors.items[world->actors.count++];
    *actor = (Actor){.id = ++world->latest_id,
                     .player = NONE,
                     .kind = kind_index,
                     .origin = origin,
                     .position = at,
                     .previous = at,
                     .home_y = at.y,
                     .hurt_age = NEVER_HURT,
                     .lag = -1,
                     .squad = NONE,
                     .hanging = hanging};
    course_begin(step, actor);
    return actor;
}

static Actor *add(const Step *step, int kind_index, Vec2 at, bool hanging, int origin) {
    World *world = step->world;
    const Kind *kind = step_kind(step, kind_index);
    Actor *actor = add_plain(step, kind_index, at, hanging, origin);
    if (!actor || kind->role != ROLE_ENEMY) return actor;

    world->had_enemies |= !kind_is_indestructible(kind);
    double toughness = kind->enemy.is_brick ? 1 : step_difficulty(step).health; /* a brick's counts hits */
    actor->health = actor->full_health = int_max((int)(kind->enemy.health * toughness), 1);
    if (kind->enemy.weapon != NONE) {
        /* A little at random, so that enemies that arrive together do not fire as one. */
        double reload = step_kind(step, kind->enemy.weapon)->weapon.reload_seconds;
        actor->gun.cooldown =
            FIRST_SHOT_SECONDS + random_between(&world->random, 0, scalar_min(reload / 2, 1));
    }
    return actor;
}

void actors_grow_parts(const Step *step, Actor *owner) {
    Attachments parts = step_kind(step, owner->kind)->parts;
    for (int i = 0; i < parts.count; i++) {
        Vec2 offset = actor_offset(owner, parts.items[i].offset);
        Actor *part =
            add(step, parts.items[i].kind, vec2_add(owner->position, offset), owner->hanging, owner->origin);
        if (!part) return;
        part->owner = owner->id;
        part->anchor = offset;
        owner->part_count++;
    }
}

Actor *actors_spawn(const Step *step, int kind, Vec2 at, bool hanging, int origin) {
    Actor *actor = add(step, kind, at, hanging, origin);
    if (actor && actor_is_enemy(step->level, actor)) actors_grow_parts(step, actor);
    return actor;
}

/* Those that orbit keep time by the clock, so that one that joins later is in its place among the rest. */
void actors_add_escort(const Step *step, int player, Attachment part) {
    World *world = step->world;
    Actor *actor = add_plain(step, part.kind, world->players[player].position, false, NONE);
    if (!actor) return;
    actor->player = player;
    actor->anchor =
        trig_rotate(part.offset, step_kind(step, part.kind)->enemy.orbit * (world->tally.time - step->dt));
    actor->path = NONE;
    actor->lag = 0;
    actor->has_entered = true;
}

void actors_launch(const Step *step, int kind, Vec2 at, Vec2 direction, int origin) {
    Actor *actor = actors_spawn(step, kind, at, false, origin);
    if (!actor) return;
    course_launch(step, actor, direction);
    actor->has_entered = actor->is_met = true;
}

void actors_announce(const Step *step, const Actor *actor) {
    step_report(step, (Event){.kind = EVENT_ENEMY_ARRIVED, .at = actor->position, .subject = actor->kind});
    signal_send(step->world, step_kind(step, actor->kind)->enemy.arrival_sends, 1);
}

void actors_dismiss(const Step *step, Actor *actor) {
    Actors *actors = &step->world->actors;
    int squad = actor->squad;
    actor->gone = true;
    if (actor->owner != NO_ACTOR) actor_find(step->world, actor->owner)->part_count--;
    for (int i = 0; (squad != NONE || actor->part_count > 0) && i < actors->count; i++) {
        Actor *other = &actors->items[i];
        if (other->squad == squad) other->squad = NONE;
        if (other->owner == actor->id) other->gone = true;
    }
}

void bury_actors(const Step *step) {
    Actors *actors = &step->world->actors;
    int kept = 0;
    for (int i = 0; i < actors->count; i++) {
        if (actors->items[i].gone) {
            step->world->tally.account.met += actor_is_quarry(step->level, &actors->items[i]);
            continue;
        }
        if (kept != i) actors->items[kept] = actors->items[i];
        kept++;
    }
    actors->count = kept;
    for (Paddle *paddle = step->world->paddles; paddle < step->world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->carrier != NO_ACTOR && !actor_find(step->world, paddle->carrier)) paddle->is_open = false;
}

#include "game/pushing.h"

#include "content/room.h"
#include "game/actor.h"
#include "game/ship.h"
#include "game/steering.h"

enum { MOST_PUSHES = 6, FARTHEST_WAY_OUT = 128 };

typedef struct {
    const Actor *actor; /* or NULL */
    Hit hit;
    Vec2 motion; /* the ship's, as the actor sees it */
} Meeting;

static Meeting first_meeting(const Step *step, Body core, Vec2 to) {
    const Actors *actors = &step->world->actors;
    Meeting first = {0};
    for (const Actor *actor = actors->items; actor < actors->items + actors->count; actor++) {
        if (!actor_is_solid(step->level, actor)) continue;
        Vec2 motion = vec2_sub(vec2_sub(to, core.at), actor_motion(actor));
        Body before = actor_body(step->level, actor, actor->previous);
        Hit hit = body_sweep(core, motion, before);
        /* One that began inside it has only to end outside. */
        bool has_left = hit.found && hit.time == 0 && body_overlap(core, before) &&
                        !body_overlap((Body){.compound = core.compound, .at = to},
                                      actor_body(step->level, actor, actor->position));
        if (!has_left && hit_precedes(hit, first.hit)) first = (Meeting){actor, hit, motion};
    }
    return first;
}

/* What is left of the move into it is taken back. A solid that has appeared or grown on top of the ship takes
 * more. */
static Vec2 push_of(const Step *step, Meeting met, Body core) {
    Vec2 normal = met.hit.normal;
    double depth = scalar_max(-vec2_dot(met.motion, normal), 0) * (1 - met.hit.time) + CONTACT_GAP;
    Body solid = actor_body(step->level, met.actor, met.actor->position);
    Vec2 from = core.at;
    for (int more = 0; more < FARTHEST_WAY_OUT; more++) {
        core.at = vec2_advance(from, normal, depth + more);
        if (!body_overlap(core, solid)) break;
    }
    return vec2_sub(core.at, from);
}

static void push(const Step *step, Player *ship) {
    Shape box = shape_box(ship_core(vec2(0, 0)));
    Compound shape = compound_of(&box, 1);
    Body core = {.compound = &shape, .at = ship->previous};
    Meeting met = first_meeting(step, core, ship->position);
    if (!met.actor) return;
    int damage = 0;
    Vec2 contact = ship->position;
    for (int i = 0; i < MOST_PUSHES && met.actor; i++) {
        damage = int_max(damage, step_kind(step, met.actor->kind)->enemy.touch_damage);
        steering_slide(step, ship, push_of(step, met, (Body){.compound = &shape, .at = ship->position}));
        contact = vec2_advance(ship->position, met.hit.normal, -SHIP_CORE_HALF);
        step_report_contact(step, contact, met.hit);
        met = first_meeting(step, core, ship->position);
    }
    /* One that has only steered into a narrowing gap can stay where it was. */
    if (met.actor && !first_meeting(step, core, ship->previous).actor) {
        ship->position = ship->previous;
        met.actor = NULL;
    }
    if (met.actor || steering_is_out_of_view(step, ship))
        steering_crush(step, ship);
    else if (damage > 0)
        ship_hurt(step, ship, damage, contact);
}

void push_ships(const Step *step) {
    World *world = step->world;
    for (Player *ship = world->players; ship < world->players + world->player_count; ship++)
        if (player_is_flying(ship)) push(step, ship);
}

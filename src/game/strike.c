#include "game/strike.h"

#include "game/actor.h"
#include "game/catch.h"
#include "game/damage.h"
#include "game/flight.h"
#include "game/gun.h"
#include "game/paddle.h"
#include "game/score.h"
#include "game/ship.h"
#include "game/terrain.h"

static const ShotKind *shot_of(const ShotTargets *targets, const Bullet *bullet) {
    return &step_kind(targets->step, bullet->kind)->shot;
}

static void hurt(const ShotTargets *targets, const Bullet *bullet, int target, Vec2 at) {
    Actor *actor = shot_targets_actor(targets, target);
    if (targets->side == SIDE_RIGHT)
        step_report(targets->step, (Event){.kind = EVENT_SHOT_STOPPED, .at = at});
    else
        damage_enemy(targets->step, actor,
                     (Blow){shot_of(targets, bullet)->damage, at, .player = bullet->player});
    if (actor->gone) targets_remove(targets->step->world->targets, target);
}

/* A player's shot with a blast reaches the enemies near by, but for the one that was hit, and not through
 * rock. */
static void explode(ShotTargets *targets, const Bullet *bullet, Vec2 at, int struck) {
    const Step *step = targets->step;
    if (shot_of(targets, bullet)->blast == 0 || targets->side == SIDE_RIGHT) return;
    step_report(step, (Event){.kind = EVENT_BLAST, .at = at, .subject = bullet->kind});
    Shape circle = shape_circle(vec2(0, 0), shot_of(targets, bullet)->blast);
    Compound reach = compound_of(&circle, 1);
    Body blast = {.compound = &reach, .at = at};
    for (int target = 0; target < targets->actor_count; target++) {
        const Actor *actor = shot_targets_actor(targets, target);
        Body body = actor_body(step->level, actor, actor->position);
        allowance_spend_on_pair(&targets->allowance, blast, vec2(0, 0), body);
        if (target != struck && !actor->gone && body_overlap(blast, body) &&
            !terrain_first_rock(&step->grid, at, vec2_sub(actor->position, at)).found)
            hurt(targets, bullet, target, actor->position);
    }
}

static bool comes_after(TargetHit a, TargetHit b) {
    return !b.hit.found || a.hit.time > b.hit.time || (a.hit.time == b.hit.time && a.target > b.target);
}

/* A piercing shot hurts an enemy as it goes in, and not again while it is inside. */
static TargetHit next_entry(ShotTargets *targets, const Bullet *bullet, const Shot *flight, TargetHit last) {
    const Step *step = targets->step;
    bool is_fresh = bullet->age <= step->dt;
    TargetHit next = {0};
    for (int target = 0; target < targets->actor_count; target++) {
        const Actor *actor = shot_targets_actor(targets, target);
        if (actor->gone) continue;
        Vec2 motion = vec2_sub(flight->motion, actor_motion(actor));
        Body body = actor_body(step->level, actor, actor->previous);
        allowance_spend_on_pair(&targets->allowance, flight->body, motion, body);
        TargetHit entry = {body_sweep(flight->body, motion, body), target};
        if (hit_precedes(entry.hit, next.hit) && (entry.hit.time > 0 || is_fresh) && comes_after(entry, last))
            next = entry;
    }
    return next;
}

/* True when it goes on through. */
static bool strike_actor(ShotTargets *targets, Bullet *bullet, const Shot *flight, TargetHit met) {
    const Step *step = targets->step;
    Vec2 at = flight_contact(flight, met.hit);
    if (!box_contains(targets->area, at)) return false;
    const Actor *actor = shot_targets_actor(targets, met.target);
    /* A solid enemy's own shots start inside it. */
    if (targets->side == SIDE_RIGHT && met.hit.time == 0 && actor_is_solid(step->level, actor)) return true;
    bool passes = bullet->pierced < shot_of(targets, bullet)->pierce &&
                  allowance_is_left(&targets->allowance) && !actor_is_solid(step->level, actor) &&
                  !actor_stops_shots(step->world, step->level, actor);
    step_report_contact(step, at, met.hit);
    hurt(targets, bullet, met.target, at);
    if (passes)
        bullet->pierced++;
    else
        explode(targets, bullet, at, met.target);
    return passes;
}

static void strike_defender(const ShotTargets *targets, const Bullet *bullet, Vec2 at, DefenderHit met) {
    const Step *step = targets->step;
    const ShotKind *shot = shot_of(targets, bullet);
    if (met.player) {
        step_report_contact(step, at, met.hit);
        ship_hurt(step, met.player, shot->damage, at);
    } else if (met.ball) {
        met.ball->direction.x = -met.ball->direction.x;
        met.ball->turned_time = step->world->tally.time;
        step_report(step, (Event){EVENT_BALL_MET_WALL, at, met.hit.normal, .subject = met.ball->kind});
    } else if (shot->ball != NONE) {
        catch_shot(step, bullet, met.paddle,
                   vec2_sub(at, vec2_lerp(met.paddle->previous, met.paddle->position, met.hit.time)));
    } else {
        met.paddle->stun_seconds = scalar_max(met.paddle->stun_seconds, shot->stun_seconds);
        step_report(step, (Event){EVENT_PADDLE_STUNNED, at, met.hit.normal,
                                  .player = paddle_player(step->world, met.paddle)});
    }
}

static void strike_rock(ShotTargets *targets, const Bullet *bullet, Vec2 at, GridHit rock) {
    const Step *step = targets->step;
    bool is_players = targets->side == SIDE_LEFT;
    if (!box_contains(targets->area, at) && !(bullet->is_bolt && step_quirks(step)->has_separate_bolts))
        return;
    bool digs = is_players || bullet->is_bolt;
    if (!digs || !terrain_break(step, rock, at, shot_of(targets, bullet)->dig, is_players ? TILE_SCORE : 0))
        flight_report_stopped(step, at, rock.hit);
    explode(targets, bullet, vec2_advance(at, rock.hit.normal, CONTACT_GAP), NONE);
}

static void notice_grazes(const ShotTargets *targets, Bullet *bullet, const Shot *flight, Hit rock) {
    const World *world = targets->step->world;
    if (targets->side == SIDE_LEFT || !shot_targets_are_near(targets, bullet, flight)) return;
    for (const Player *player = world->players; player < world->players + world->player_count; player++)
        if (score_graze(targets->step, player, bullet, rock.found ? rock.time : 1))
            gun_set_off(targets->step, ship_kind(targets->step->level)->on_graze, player_index(world, player),
                        player->position, vec2(0, 0));
}

/* Rock wins a tie, so that a wall always shields what is behind it. */
bool strike(ShotTargets *targets, Bullet *bullet, const Shot *flight, TargetHit actor, GridHit rock) {
    DefenderHit defender = shot_targets_first_defender(targets, bullet, flight, rock.hit);
    if (actor.hit.found && shot_of(targets, bullet)->pierce > 0)
        actor = next_entry(targets, bullet, flight, (TargetHit){0});
    else if (actor.hit.found && targets_is_removed(targets->step->world->targets, actor.target))
        shot_targets_first_hits(targets, flight, 1, &actor);

    for (; hit_precedes(actor.hit, rock.hit) && !hit_precedes(defender.hit, actor.hit);
         actor = next_entry(targets, bullet, flight, actor))
        if (!strike_actor(targets, bullet, flight, actor)) return true;
    if (defender.hit.found) {
        strike_defender(targets, bullet, flight_contact(flight, defender.hit), defender);
        return true;
    }
    notice_grazes(targets, bullet, flight, rock.hit);
    if (rock.hit.found) strike_rock(targets, bullet, flight_contact(flight, rock.hit), rock);
    return rock.hit.found;
}

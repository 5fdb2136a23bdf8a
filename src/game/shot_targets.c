#include "game/shot_targets.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/paddle.h"
#include "game/player.h"

enum { VIEW_MARGIN = 6 };

/* The view over the whole step, since in a long one it moves a long way. */
static Box live_area(const Step *step) {
    const World *world = step->world;
    Box area = box_swept(world_view(world), vec2_sub(world->previous_view, world->view));
    return step_quirks(step)->has_separate_bolts && level_is_match(step->level)
               ? area
               : box_grown(area, VIEW_MARGIN);
}

/* Enemies' shots pass through enemies that are not solid. */
static void gather_actors(ShotTargets *targets) {
    World *world = targets->step->world;
    const Level *level = targets->step->level;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (!actor_is_tangible(level, actor) ||
            (targets->side == SIDE_RIGHT && actor_is_enemy(level, actor) && !actor_is_solid(level, actor)))
            continue;
        if (targets->actor_count == 0) targets_clear(world->targets);
        world->target_actors[targets->actor_count++] = i;
        targets_add(world->targets, actor_body(level, actor, actor->previous), actor_motion(actor));
    }
    if (targets->actor_count > 0) targets_index(world->targets, targets->area);
}

static void add_defender(ShotTargets *targets, Body body, Vec2 ended_at, double reach) {
    Box box = box_grown(box_swept(body_bounds(body), vec2_sub(ended_at, body.at)), reach);
    targets->defended = targets->has_defenders ? box_union(targets->defended, box) : box;
    targets->has_defenders = true;
}

/* A court's hazards are against both of two people, though the second is on the enemies' side. */
static bool is_against(const World *world, const Paddle *paddle, Side side, bool is_bolt) {
    return paddle->is_open &&
           (paddle->side != side || (side == SIDE_RIGHT && !is_bolt && paddle_player(world, paddle) != NONE));
}

ShotTargets shot_targets_gather(const Step *step, Side side) {
    const World *world = step->world;
    const Level *level = step->level;
    ShotTargets targets = {step, side, live_area(step), .allowance = allowance_begin(step, side)};
    gather_actors(&targets);
    for (const Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (is_against(world, paddle, side, false))
            add_defender(&targets, paddle_body(level, paddle, paddle->previous), paddle->position, 0);
    for (const Player *player = world->players; player < world->players + world->player_count; player++)
        if (side == SIDE_RIGHT && player_is_flying(player))
            add_defender(&targets, ship_body(level, player->previous), player->position,
                         ship_kind(level)->graze);
    return targets;
}

void shot_targets_first_hits(ShotTargets *targets, const Shot *flights, int count, TargetHit *hits) {
    if (targets->actor_count == 0) {
        memset(hits, 0, (size_t)count * sizeof *hits);
        return;
    }
    TargetsWork work = targets_first_hits(targets->step->world->targets, flights, count, hits);
    allowance_spend_on_batch(&targets->allowance, flights, work);
}

/* Keeps the hit if it is the first so far. `body` is where the obstacle began the step. */
static bool meets_first(const Shot *flight, Body body, Vec2 ended_at, Hit *first) {
    Hit hit = body_sweep(flight->body, vec2_sub(flight->motion, vec2_sub(ended_at, body.at)), body);
    if (!hit_precedes(hit, *first)) return false;
    *first = hit;
    return true;
}

DefenderHit shot_targets_first_defender(const ShotTargets *targets, const Bullet *bullet, const Shot *flight,
                                        Hit rock) {
    World *world = targets->step->world;
    const Level *level = targets->step->level;
    DefenderHit found = {0};
    bool is_returnable = level->kinds[bullet->kind].shot.ball != NONE;
    Hit first = rock;
    if (!shot_targets_are_near(targets, bullet, flight)) return found;
    for (Ball *ball = world->balls; bullet->is_bolt && ball < world->balls + world->ball_count; ball++)
        if (ball->direction.x * bullet->velocity.x < 0 && !ball->beside &&
            meets_first(flight, ball_body(level, ball, ball->previous), ball->position, &first))
            found = (DefenderHit){first, .ball = ball};
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (is_against(world, paddle, targets->side, bullet->is_bolt) &&
            (is_returnable || !paddle_is_carried(paddle)) &&
            meets_first(flight, paddle_body(level, paddle, paddle->previous), paddle->position, &first))
            found = (DefenderHit){first, .paddle = paddle};
    for (Player *player = world->players; player < world->players + world->player_count; player++)
        if (targets->side == SIDE_RIGHT && player_is_flying(player) &&
            meets_first(flight, ship_body(level, player->previous), player->position, &first))
            found = (DefenderHit){first, .player = player};
    return found;
}

#include "pilot/dodge.h"

#include "content/room.h"
#include "game/detours.h"
#include "game/player.h"
#include "pilot/tolls.h"

#define SAMPLE_SECONDS (FORESIGHT_SECONDS / SAMPLES)
#define THREAT_COST 600.0
#define ROCK_COST 900.0
#define BOMB_AT_COST 2200.0
#define RAY_DREAD_SECONDS 0.5 /* before it is due */

enum { SAMPLES = 16, WARY_DISTANCE = 14, RAY_HALF_WIDTH = 8, MOST_NEAR = 24 };

/* The threats that the ship could get near by the time of one sample, where they will be then. */
typedef struct {
    Box boxes[MOST_NEAR];
    int count;
} Crowd;

typedef struct {
    const World *world;
    const Level *level;
    const Flow *flow;
    const Sight *sight;
    Grid grid;
    Vec2 ship;
    double speed;           /* the ship's */
    Vec2 carried;           /* the scroll's velocity just now */
    const Passage *passage; /* that it will be in by the end of its foresight */
    bool is_stopped;        /* by a cue, so that there is no hurry to get anywhere */
    Crowd crowds[SAMPLES];
} Outlook;

/* Each box is drawn out over its sample's time, so that nothing fast slips between two. */
static void gather_crowds(Outlook *outlook) {
    for (int sample = 0; sample < SAMPLES; sample++) {
        double seconds = (sample + 1) * SAMPLE_SECONDS;
        double reach = outlook->speed * seconds + WARY_DISTANCE;
        Box within = box_around(vec2_advance(outlook->ship, outlook->carried, seconds), vec2(reach, reach));
        Crowd *crowd = &outlook->crowds[sample];
        crowd->count = 0;
        for (int i = 0; i < outlook->sight->threat_count && crowd->count < MOST_NEAR; i++) {
            const Threat *threat = &outlook->sight->threats[i];
            Box box = box_swept(box_moved(threat->box, vec2_scale(threat->velocity, seconds)),
                                vec2_scale(threat->velocity, -SAMPLE_SECONDS / 2));
            if (box_overlaps(box, within)) crowd->boxes[crowd->count++] = box;
        }
    }
}

static double dread(double distance) {
    double closeness = scalar_clamp(1 - distance / WARY_DISTANCE, 0, 1);
    return THREAT_COST * closeness * closeness * closeness;
}

static double danger_at(const Outlook *outlook, Vec2 at, int sample) {
    double danger = 0;
    const Crowd *crowd = &outlook->crowds[sample];
    for (int i = 0; i < crowd->count; i++) {
        double distance_squared = vec2_length_squared(vec2_sub(at, box_nearest(crowd->boxes[i], at)));
        if (distance_squared < WARY_DISTANCE * WARY_DISTANCE) danger += dread(sqrt(distance_squared));
    }
    for (const Ray *ray = outlook->sight->rays; ray < outlook->sight->rays + outlook->sight->ray_count;
         ray++) {
        Vec2 offset = vec2_sub(at, ray->from);
        double along = scalar_clamp(vec2_dot(offset, ray->direction), 0, ray->length);
        double lead = ray->due_seconds - (sample + 1) * SAMPLE_SECONDS;
        double urgency = scalar_clamp(1 - lead / RAY_DREAD_SECONDS, 0.02, 1);
        danger += urgency * urgency *
                  dread(vec2_length(vec2_advance(offset, ray->direction, -along)) - RAY_HALF_WIDTH);
    }
    return danger;
}

/* It rises in steps as the ship gets nearer. */
static double scenery_cost_at(const Outlook *outlook, Vec2 at) {
    static const struct {
        double margin, cost;
    } berths[] = {{5, ROCK_COST / 400}, {3.5, ROCK_COST / 80}, {2, ROCK_COST / 20}, {0.5, ROCK_COST}};
    if (!flow_is_near_harm(outlook->flow, at)) return 0;
    Box core =
        box_grown(ship_core(at), outlook->world->options.scenery == SCENERY_PIXELS ? SHIP_CORE_HALF - 1 : 0);
    double cost = 0;
    for (int i = 0; i < COUNT_OF(berths); i++) {
        Box berth = box_grown(core, berths[i].margin);
        if (!grid_core_overlap(&outlook->grid, berth) &&
            !(tolls_fields_under(outlook->level, berth) & EFFECT_BIT(EFFECT_HURT)))
            break;
        cost = berths[i].cost;
    }
    return cost;
}

static double straying_cost(const Outlook *outlook, Vec2 at) {
    return outlook->is_stopped ? 0 : 2.5 * flow_regret(outlook->flow, outlook->passage, at);
}

typedef struct {
    double cost, danger;
} Verdict;

/* Holding the stick so for `held_samples`, and then letting go. What is sooner counts for more. It gives up
 * once the move is sure to cost more than `to_beat`. */
static Verdict judge(const Outlook *outlook, Vec2 stick, int held_samples, double to_beat) {
    const World *world = outlook->world;
    const Sight *sight = outlook->sight;
    Vec2 stride = vec2_scale(vec2_unit(stick, stick), outlook->speed * SAMPLE_SECONDS);
    Box area = box_grown(level_airspace(outlook->level, world->view), -SHIP_HALF);

    Vec2 end = box_nearest(area, vec2_advance(outlook->ship, stride, held_samples));
    Verdict verdict = {.cost = held_samples * 0.3};
    verdict.cost += sight->pull.x * fabs(end.x - world->view.x - sight->goal.x) +
                    sight->pull.y * fabs(end.y - sight->goal.y);
    verdict.cost += straying_cost(outlook, vec2_advance(end, outlook->carried, FORESIGHT_SECONDS));
    /* Backed up against the view's edge, it has no room left to stall at a wall. */
    verdict.cost += scalar_max(area.min.x + HOME_X / 3.0 - end.x, 0) * (outlook->carried.x > 0 ? 2 : 0);

    for (int sample = 0; sample < SAMPLES && verdict.cost < to_beat; sample++) {
        Vec2 at = box_nearest(area, vec2_advance(outlook->ship, stride, int_min(sample + 1, held_samples)));
        at = vec2_advance(at, outlook->carried, (sample + 1) * SAMPLE_SECONDS);
        double weight = 4.0 / (4 + sample);
        double danger = weight * danger_at(outlook, at, sample);
        verdict.danger += danger;
        verdict.cost += danger + weight * scenery_cost_at(outlook, at);
    }
    return verdict;
}

PlayerInput dodge_choose(const World *world, const Level *level, const Flow *flow, const Sight *sight,
                         const Player *ship, Vec2 error) {
    static const int holds[] = {1, 3, 6, 12};
    Outlook outlook = {world,
                       level,
                       flow,
                       sight,
                       world_grid(world, level),
                       vec2_add(ship->position, error),
                       .speed = ship_kind(level)->speed *
                                (ship->effects & EFFECT_BIT(EFFECT_SLOW) ? SLOW_FIELD_SHARE : 1),
                       .carried = world->carry,
                       .passage = flow_passage(flow, detours_place(world, level).way +
                                                         vec2_length(world->carry) * FORESIGHT_SECONDS),
                       .is_stopped = detour_is_stop(world, level)};
    gather_crowds(&outlook);

    PlayerInput choice = {.buttons = BUTTON_FIRE};
    Verdict best = judge(&outlook, vec2(0, 0), 0, INFINITY);
    for (int direction = 0; direction < 9; direction++) {
        int x = direction % 3 - 1;
        int y = direction / 3 - 1;
        for (int i = 0; i < COUNT_OF(holds) && (x || y); i++) {
            Verdict verdict = judge(&outlook, vec2(x, y), holds[i], best.cost);
            if (verdict.cost >= best.cost) continue;
            best = verdict;
            choice.x = input_axis(x);
            choice.y = input_axis(y);
        }
    }
    if (best.danger > BOMB_AT_COST && ship->safe_seconds <= 0) choice.buttons |= BUTTON_BOMB;
    return choice;
}

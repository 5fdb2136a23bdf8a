#include "pilot/dodge.h"

#include "content/room.h"
#include "game/actors.h"
#include "game/ship.h"

#define SAMPLE_SECONDS 0.04
#define THREAT_COST 600.0
#define ROCK_COST 900.0
#define BOMB_AT_COST 2200.0

enum { SAMPLES = 16, MOST_THREATS = 96, WARY_DISTANCE = 14, HOME_X = 110, SIGHT = 200 };

/* In map pixels. A threat's box is grown by the ship's, so that the ship can be taken as a point. */
typedef struct {
    Box box;
    Vec2 velocity;
} Threat;

typedef struct {
    const World *world;
    const Level *level;
    const Flow *flow;
    Grid grid;
    double carried; /* the scroll's speed just now */
    Threat threats[MOST_THREATS];
    int threat_count;
    Vec2 goal;
    double x_pull, y_pull;
} Scene;

static void add_threat(Scene *scene, Body body, Vec2 velocity) {
    Box ship = body_bounds(ship_body(scene->level, vec2(0, 0)));
    Box bounds = body_bounds(body);
    Box box = {vec2_sub(bounds.min, ship.max), vec2_sub(bounds.max, ship.min)};
    Box path = box_swept(box, vec2_scale(velocity, SAMPLES * SAMPLE_SECONDS));
    if (scene->threat_count < MOST_THREATS &&
        box_contains(box_grown(path, SIGHT / 2.0), scene->world->ship.position))
        scene->threats[scene->threat_count++] = (Threat){box, velocity};
}

static void consider_goal(Scene *scene, const Actor *actor, double *best) {
    const Kind *kind = &scene->level->kinds[actor->kind];
    Vec2 offset = vec2_sub(actor->position, scene->world->ship.position);
    bool is_pickup = kind->role == ROLE_PICKUP;
    bool is_arena = scene->world->scroll_speed == 0;
    if (!box_contains(world_view(scene->world), actor->position)) return;
    if (is_pickup ? fabs(offset.x) > SIGHT && !is_arena : offset.x < 2 * SHIP_HALF && !is_arena) return;
    if (!is_pickup && kind->enemy.shielded && actor->part_count > 0) return;
    double effort = fabs(offset.y) + fabs(offset.x) / 3 - (is_pickup ? SIGHT : 0);
    if (effort >= *best) return;
    *best = effort;
    scene->goal.y = actor->position.y;
    scene->goal.x = is_pickup ? actor->position.x
                              : scalar_min(scene->world->view.x + HOME_X,
                                           actor->position.x - kind->look.size.x - 2 * SHIP_HALF);
    scene->x_pull = is_pickup ? 0.25 : 0.08;
    scene->y_pull = is_pickup ? 0.6 : 0.45;
}

static void look_around(Scene *scene, double dt) {
    const World *world = scene->world;
    scene->goal = vec2(world->view.x + HOME_X, world->view.y + VIEW_HEIGHT / 2.0);
    scene->x_pull = 0.08;
    scene->y_pull = 0.02;
    double best = INFINITY;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        if (!actor_is_active(actor)) continue;
        consider_goal(scene, actor, &best);
        if (actor_is_enemy(scene->level, actor))
            add_threat(scene, actor_body(scene->level, actor, actor->position),
                       vec2_scale(vec2_sub(actor->position, actor->previous), 1 / dt));
    }
    for (int i = 0; i < world->enemy_bullets.count && scene->threat_count < MOST_THREATS; i++) {
        const Bullet *bullet = &world->enemy_bullets.items[i];
        add_threat(scene, kind_body(&scene->level->kinds[bullet->kind], bullet->position, 0, false),
                   bullet->velocity);
    }
}

static double danger_at(const Scene *scene, Vec2 at, double seconds) {
    double danger = 0;
    for (int i = 0; i < scene->threat_count; i++) {
        Vec2 relative = vec2_advance(at, scene->threats[i].velocity, -seconds);
        double distance_squared =
            vec2_length_squared(vec2_sub(relative, box_nearest(scene->threats[i].box, relative)));
        if (distance_squared >= WARY_DISTANCE * WARY_DISTANCE) continue;
        double closeness = 1 - sqrt(distance_squared) / WARY_DISTANCE;
        danger += THREAT_COST * closeness * closeness * closeness;
    }
    return danger;
}

static double rock_cost_at(const Scene *scene, Vec2 at) {
    int margin = scene->world->options.scenery == SCENERY_PIXELS ? SHIP_CORE_HALF + 1 : 2;
    Box core = ship_core(at);
    if (!grid_core_overlap(&scene->grid, box_grown(core, margin))) return 0;
    return grid_core_overlap(&scene->grid, box_grown(core, margin - 1.5)) ? ROCK_COST : ROCK_COST / 20;
}

typedef struct {
    double cost, danger;
} Verdict;

/* Holding the stick so for `held_samples`, and then letting go. What is sooner counts for more. */
static Verdict judge(const Scene *scene, Vec2 stick, int held_samples) {
    const World *world = scene->world;
    Vec2 velocity = vec2_scale(vec2_unit(stick, stick), scene->level->kinds[scene->level->ship].ship.speed);
    Box area = {vec2(world->view.x, 0), vec2(world->view.x + VIEW_WIDTH, level_size(scene->level).y)};
    area = box_grown(area, -SHIP_HALF);
    Verdict verdict = {0};
    Vec2 on_screen = world->ship.position;
    Vec2 at = on_screen;
    for (int sample = 1; sample <= SAMPLES; sample++) {
        if (sample <= held_samples)
            on_screen = box_nearest(area, vec2_advance(on_screen, velocity, SAMPLE_SECONDS));
        double seconds = sample * SAMPLE_SECONDS;
        at = vec2(on_screen.x + scene->carried * seconds, on_screen.y);
        double weight = 4.0 / (3 + sample);
        verdict.danger += weight * danger_at(scene, at, seconds);
        verdict.cost += weight * rock_cost_at(scene, at);
    }
    verdict.cost += verdict.danger + held_samples * 0.3;
    verdict.cost +=
        scene->x_pull * fabs(on_screen.x - scene->goal.x) + scene->y_pull * fabs(on_screen.y - scene->goal.y);
    verdict.cost += 2.5 * flow_regret(scene->flow, at);
    /* Backed up against the view's edge, it has no room left to stall at a wall. */
    verdict.cost += scalar_max(area.min.x + HOME_X / 3.0 - on_screen.x, 0) * (scene->carried > 0 ? 2 : 0);
    return verdict;
}

PlayerInput dodge_choose(const World *world, const Level *level, const Flow *flow, double dt) {
    static const int holds[] = {1, 3, 6, 12};
    Scene scene = {world, level, flow, world_grid(world, level),
                   .carried = (world->view.x - world->previous_view.x) / dt};
    look_around(&scene, dt);

    PlayerInput choice = {.buttons = BUTTON_FIRE};
    Verdict best = judge(&scene, vec2(0, 0), 0);
    for (int direction = 0; direction < 9; direction++) {
        int x = direction % 3 - 1;
        int y = direction / 3 - 1;
        for (int i = 0; i < COUNT_OF(holds) && (x || y); i++) {
            Verdict verdict = judge(&scene, vec2(x, y), holds[i]);
            if (verdict.cost >= best.cost) continue;
            best = verdict;
            choice.x = input_axis(x);
            choice.y = input_axis(y);
        }
    }
    if (best.danger > BOMB_AT_COST && world->ship.safe_seconds <= 0) choice.buttons |= BUTTON_BOMB;
    return choice;
}

/* How many live bullets one core carries in real time, through the game's own world_step: among 200 of the
 * game's enemies, over the labs' level. Bullets that are spent are replaced between steps. */
#include "base/trig.h"
#include "content/content.h"
#include "game/actors.h"
#include "game/world_step.h"
#include "support/stopwatch.h"

#define STEP_SECONDS (1.0 / 120)

enum { ENEMIES = 200, STEPS = 120, ROUNDS = 5, MOST_BULLETS = 400000, FIRST_COLUMN = 125 };

typedef struct {
    const char *name;
    const char *enemies[10]; /* taken in turn */
    bool is_enemy_fire;
    const char *weapon;
} Scene;

static const Scene SCENES[] = {
    {"ship's shots; circles and boxes", {"alien", "dart", "mine", "turret"}, false, "pulse"},
    {"ship's shots; also ellipses and masks",
     {"alien", "dart", "mine", "turret", "weaver", "alien", "saucer", "pebble", "dart", "asteroid"},
     false,
     "pulse"},
    {"enemies' shots", {"alien", "dart", "mine", "turret"}, true, "aimed-orb"},
    {"enemies' shots with phases", {"alien", "dart", "mine", "turret"}, true, "phased"},
};

/* Each is always turning and changing speed, and twice a second it aims again, splits, or both. */
static const char PHASES[] =
    "[weapon phased]\nshot = braking\n"
    "[shot braking]\nlike = orb\nturn = 90\nto_speed = 0\nacceleration = 150\nthen = pouncing\nthen_after = "
    "0.5\n"
    "[shot pouncing]\nlike = braking\naims = yes\nto_speed = 120\nthen = none\nsplits = pair\n"
    "[weapon pair]\nshot = braking\npattern = ring\ncount = 2\n";

typedef struct {
    const Level *level;
    World *world;
    Random random;
} Bench;

static Vec2 free_place(Bench *bench, const Kind *kind) {
    Box view = world_view(bench->world);
    Grid grid = world_grid(bench->world, bench->level);
    for (;;) {
        double x = random_between(&bench->random, view.min.x, view.max.x);
        double y = random_between(&bench->random, view.min.y, view.max.y);
        Body body = kind_body(kind, vec2(x, y), 0, false);
        bool is_free = !grid_overlap(&grid, body);
        if (is_free && kind->role == ROLE_SHOT)
            is_free = !targets_first_hit(bench->world->targets, body, vec2(0, 0)).hit.found;
        if (is_free) return body.at;
    }
}

/* Too tough to die, so that there are always as many. */
static void top_up_enemies(Bench *bench, const Scene *scene) {
    Step step = {.world = bench->world, .level = bench->level};
    int kinds = 0;
    while (kinds < COUNT_OF(scene->enemies) && scene->enemies[kinds])
        kinds++;
    while (kinds > 0 && bench->world->actors.count < ENEMIES) {
        int kind = level_find(bench->level, ROLE_BIT(ROLE_ENEMY),
                              scene->enemies[bench->world->actors.count % kinds]);
        Actor *actor = actors_spawn(&step, kind, free_place(bench, &bench->level->kinds[kind]), false, 0);
        actor->health = actor->full_health = INT32_MAX;
    }
}

static void top_up_bullets(Bench *bench, Bullets *bullets, int count, const char *weapon_name) {
    const WeaponKind *weapon =
        &bench->level->kinds[level_find(bench->level, ROLE_BIT(ROLE_WEAPON), weapon_name)].weapon;
    const Kind *shot = &bench->level->kinds[weapon->shot];
    bullets->count = int_min(bullets->count, count);
    while (bullets->count < count) {
        Vec2 at = free_place(bench, shot);
        Vec2 velocity = vec2_scale(trig_direction(random_between(&bench->random, 0, 360)), weapon->speed);
        double age = shot->shot.has_phases ? random_between(&bench->random, 0, shot->then_after.seconds) : 0;
        bullets->items[bullets->count++] = (Bullet){at, at, velocity, age, .kind = weapon->shot};
    }
}

typedef struct {
    double seconds; /* for one step */
    double spent;   /* the share of the bullets that one step ends */
} Measure;

static Measure measure(Bench *bench, const Scene *scene, int count) {
    World *world = bench->world;
    world_start(world, bench->level, (WorldOptions){.seed = 1, .editing = true},
                start_at_column(bench->level, FIRST_COLUMN));
    world->actors.count = 0;
    targets_clear(world->targets);
    targets_index(world->targets, world_view(world));
    Bullets *bullets = scene->is_enemy_fire ? &world->bullets[SIDE_RIGHT] : &world->bullets[SIDE_LEFT];
    Measure total = {0};
    Events events;
    for (int step = 0; step < STEPS; step++) {
        top_up_enemies(bench, scene);
        top_up_bullets(bench, bullets, step == 0 ? 1 : count, scene->weapon);
        events.count = 0;
        Stopwatch stopwatch = stopwatch_start();
        world_step(world, bench->level, (Input){0}, STEP_SECONDS, &events);
        if (step == 0)
            continue; /* that one only indexes the enemies, so that bullets can start clear of them */
        total.seconds += stopwatch_seconds(stopwatch) / (STEPS - 1);
        total.spent += scalar_max(1 - (double)bullets->count / count, 0) / (STEPS - 1);
    }
    return total;
}

static Measure best_of_rounds(Bench *bench, const Scene *scene, int count) {
    Measure best = {INFINITY, 0};
    for (int round = 0; round < ROUNDS; round++) {
        bench->random = (Random){1};
        Measure one = measure(bench, scene, count);
        if (one.seconds < best.seconds) best = one;
    }
    return best;
}

int main(void) {
    Content *content = content_create(NULL, PROJECT_FOLDER);
    const char *text =
        arena_format(&content->arena, "%s\n%s",
                     (const char *)file_set_read(&content->files, "labs/caverns.level").bytes.data, PHASES);
    file_set_provide(&content->files, "bench.level", (Bytes){(const uint8_t *)text, strlen(text)});
    content_read(content, "bench.level", false);
    diagnostics_print(&content->diagnostics, stderr);
    if (content->diagnostics.errors > 0) return 1;
    content->level.bullet_capacity = MOST_BULLETS;
    Bench bench = {.level = &content->level, .world = world_create(&content->arena, &content->level)};

    printf("world_step with %d enemies and scenery: times real time on one core (ns a bullet)\n", ENEMIES);
    printf("%-40s %16s %16s %8s %22s\n", "", "20,000", "50,000", "spent", "most in real time");
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        Measure few = best_of_rounds(&bench, &SCENES[i], 20000);
        Measure many = best_of_rounds(&bench, &SCENES[i], 50000);
        /* A little under the estimate, and then run, so that the figure is one that was reached. */
        int most = int_min((int)(0.97 * 50 * STEP_SECONDS / many.seconds) * 1000, MOST_BULLETS - 1000);
        Measure limit = best_of_rounds(&bench, &SCENES[i], most);
        printf("%-40s %9.2fx (%3.0f) %9.2fx (%3.0f) %7.1f%% %12d at %.2fx\n", SCENES[i].name,
               STEP_SECONDS / few.seconds, few.seconds * 1e9 / 20000, STEP_SECONDS / many.seconds,
               many.seconds * 1e9 / 50000, 100 * many.spent, most, STEP_SECONDS / limit.seconds);
    }
    content_free(content);
    return 0;
}

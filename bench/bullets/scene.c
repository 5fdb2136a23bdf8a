#include "bullets/scene.h"

#include "base/random.h"
#include "base/trig.h"

#define BULLET_STEP 5.0
#define TARGET_STEP 1.0

static Form random_form(Random *random, FormKind kind) {
    double half_width = random_between(random, 3, 8);
    double half_height = random_between(random, 3, 8);
    switch (kind) {
    case FORM_CIRCLE: return (Form){kind, half_width, half_width};
    case FORM_CAPSULE: return (Form){kind, half_width / 2, half_width / 2 + half_height};
    case FORM_BOX: break;
    }
    return (Form){kind, half_width, half_height};
}

static Move random_move(Random *random, double length) {
    double x = random_between(random, 0, FIELD_WIDTH);
    double y = random_between(random, 0, FIELD_HEIGHT);
    Vec2 motion = vec2_scale(trig_direction(random_between(random, 0, 360)), length);
    return (Move){x, y, motion.x, motion.y};
}

static Move next_move(Move move) {
    move.x += move.dx;
    move.y += move.dy;
    if (move.x < 0 || move.x > FIELD_WIDTH) move.dx = -move.dx;
    if (move.y < 0 || move.y > FIELD_HEIGHT) move.dy = -move.dy;
    return move;
}

static bool starts_clear(Move bullet, const Scene *scene, const Move *targets) {
    for (int i = 0; i < scene->target_count; i++) {
        Form form = scene->forms[i];
        double radius = form.kind == FORM_BOX ? 0 : form.half_width;
        Vec2 gap = vec2(scalar_max(fabs(bullet.x - targets[i].x) - form.half_width + radius, 0),
                        scalar_max(fabs(bullet.y - targets[i].y) - form.half_height + radius, 0));
        if (vec2_length(gap) <= radius + BULLET_RADIUS) return false;
    }
    return true;
}

Scene scene_create(Arena *arena, int target_count, int bullets_per_step, int step_count) {
    Random random = {1};
    Form *forms = ARENA_NEW(arena, Form, target_count);
    Step *steps = ARENA_NEW(arena, Step, step_count);
    Scene scene = {forms, target_count, steps, step_count};
    for (int i = 0; i < target_count; i++)
        forms[i] = random_form(&random, (FormKind)(i % (FORM_CAPSULE + 1)));

    for (int step = 0; step < step_count; step++) {
        Move *targets = ARENA_NEW(arena, Move, target_count);
        for (int i = 0; i < target_count; i++) {
            targets[i] =
                step == 0 ? random_move(&random, TARGET_STEP) : next_move(steps[step - 1].targets[i]);
        }
        Move *bullets = ARENA_NEW(arena, Move, bullets_per_step);
        for (int i = 0; i < bullets_per_step; i++) {
            do {
                bullets[i] = random_move(&random, BULLET_STEP);
            } while (!starts_clear(bullets[i], &scene, targets));
        }
        steps[step] = (Step){targets, bullets, bullets_per_step};
    }
    return scene;
}

Compound form_compound(Arena *arena, Form form) {
    Shape *parts = ARENA_NEW(arena, Shape, 3);
    Vec2 centre = {0, 0};
    double straight = form.half_height - form.half_width;
    switch (form.kind) {
    case FORM_CIRCLE: parts[0] = shape_circle(centre, form.half_width); break;
    case FORM_BOX: parts[0] = shape_box(box_around(centre, vec2(form.half_width, form.half_height))); break;
    case FORM_CAPSULE:
        parts[0] = shape_circle(vec2(0, -straight), form.half_width);
        parts[1] = shape_box(box_around(centre, vec2(form.half_width, straight)));
        parts[2] = shape_circle(vec2(0, straight), form.half_width);
        break;
    }
    return compound_of(parts, form.kind == FORM_CAPSULE ? 3 : 1);
}

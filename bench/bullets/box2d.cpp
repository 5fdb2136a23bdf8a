/* Box2D with no world and no solver: its tree finds the candidates, and b2ShapeCast sweeps each. A capsule is
 * one shape, a segment with a radius. Lengths are in metres, which its tolerances are tuned for. */
#include "bullets/contender.h"

#include <box2d/b2_distance.h>
#include <box2d/b2_dynamic_tree.h>

#include <vector>

namespace {

constexpr double PIXELS_PER_METRE = 16;

float metres(double pixels) {
    return static_cast<float>(pixels / PIXELS_PER_METRE);
}

b2Vec2 metres(double x, double y) {
    return {metres(x), metres(y)};
}

b2AABB swept_bounds(b2Vec2 at, b2Vec2 motion, b2Vec2 half_size) {
    return {b2Min(at, at + motion) - half_size, b2Max(at, at + motion) + half_size};
}

struct Target {
    b2Vec2 vertices[4];
    b2DistanceProxy shape;
    b2Vec2 half_size, at, motion;
    b2AABB bounds;
    int32 proxy;
};

struct State {
    b2DynamicTree tree;
    std::vector<Target> targets;
};

void shape_target(Target &target, Form form) {
    b2Vec2 half = target.half_size = metres(form.half_width, form.half_height);
    b2Vec2 *vertices = target.vertices;
    switch (form.kind) {
    case FORM_CIRCLE:
        vertices[0].SetZero();
        target.shape.Set(vertices, 1, half.x);
        break;
    case FORM_BOX:
        vertices[0].Set(-half.x, -half.y);
        vertices[1].Set(half.x, -half.y);
        vertices[2].Set(half.x, half.y);
        vertices[3].Set(-half.x, half.y);
        target.shape.Set(vertices, 4, 0);
        break;
    case FORM_CAPSULE:
        vertices[0].Set(0, half.x - half.y);
        vertices[1].Set(0, half.y - half.x);
        target.shape.Set(vertices, 2, half.x);
        break;
    }
}

void *create(const Form *forms, int count) {
    auto *state = new State;
    state->targets.resize(count);
    for (int i = 0; i < count; i++) {
        Target &target = state->targets[i];
        shape_target(target, forms[i]);
        target.proxy = state->tree.CreateProxy({-target.half_size, target.half_size}, &target);
    }
    return state;
}

void destroy(void *state) {
    delete static_cast<State *>(state);
}

struct Search {
    const State *state;
    b2ShapeCastInput input;
    b2Vec2 motion;
    b2AABB bounds;
    float first_time;
    int first_target;

    bool QueryCallback(int32 proxy) {
        const auto *target = static_cast<const Target *>(state->tree.GetUserData(proxy));

        /* The tree's boxes are padded, and the tight one is far cheaper to test than the shape. */
        if (!b2TestOverlap(bounds, target->bounds)) return true;
        input.proxyA = target->shape;
        input.transformA.p = target->at;
        input.translationB = motion - target->motion;
        b2ShapeCastOutput output;
        if (b2ShapeCast(&output, &input) && output.lambda < first_time) {
            first_time = output.lambda;
            first_target = static_cast<int>(target - state->targets.data());
        }
        return true;
    }
};

void run(void *memory, const Step *step, int *first_targets) {
    auto *state = static_cast<State *>(memory);
    const Move *move = step->targets;
    for (Target &target : state->targets) {
        target.at = metres(move->x, move->y);
        target.motion = metres(move->dx, move->dy);
        target.bounds = swept_bounds(target.at, target.motion, target.half_size);
        state->tree.MoveProxy(target.proxy, target.bounds, target.motion);
        move++;
    }

    const b2Vec2 centre(0, 0);
    Search search = {};
    search.state = state;
    search.input.proxyB.Set(&centre, 1, metres(BULLET_RADIUS));
    search.input.transformA.SetIdentity();
    search.input.transformB.SetIdentity();
    for (int i = 0; i < step->bullet_count; i++) {
        Move bullet = step->bullets[i];
        search.input.transformB.p = metres(bullet.x, bullet.y);
        search.motion = metres(bullet.dx, bullet.dy);
        search.bounds =
            swept_bounds(search.input.transformB.p, search.motion, metres(BULLET_RADIUS, BULLET_RADIUS));
        search.first_time = b2_maxFloat;
        search.first_target = NO_TARGET;
        state->tree.Query(&search, search.bounds);
        first_targets[i] = search.first_target;
    }
}

} // namespace

const Contender BOX2D = {"Box2D, tree and shape cast", create, run, destroy};

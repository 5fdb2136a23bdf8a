/* One ellipse grown by another is not an ellipse, but ellipses can be wrapped round it. For any `share`
 * above zero, the one with the squared radii
 *
 *     (1 + 1 / share) a² + (1 + share) b²
 *
 * holds it, and touches it where `a` reaches `share` times as far along the normal as `b` does. So a point
 * that misses any wrapper misses the shape, and the wrapper that it meets last gives the true contact.
 * Bisection finds that one. */
#include "collision/internal/ellipses.h"

#include "collision/internal/ray.h"

/* Each round halves the logarithm of high / low. Radii of 1e-30 and 1e12 need 38. */
enum { MOST_ROUNDS = 40 };
#define SHARE_TOLERANCE 1e-9

/* Rounding cannot tell touching from nearly touching, so within this fraction of the radii is touching. */
#define SKIN 1e-13

static Vec2 wrapper_radii(Vec2 a, Vec2 b, double share) {
    double of_a = 1 + 1 / share;
    double of_b = 1 + share;
    return vec2(sqrt(of_a * a.x * a.x + of_b * b.x * b.x), sqrt(of_a * a.y * a.y + of_b * b.y * b.y));
}

static double reach_squared(Vec2 radii, Vec2 normal) {
    return vec2_length_squared(vec2(radii.x * normal.x, radii.y * normal.y));
}

static Hit sweep_wrappers(Vec2 a, Vec2 motion, Vec2 centre, Vec2 b, double scale) {
    double low = scalar_min(a.x / b.x, a.y / b.y);
    double high = scalar_max(a.x / b.x, a.y / b.y);
    Hit hit = {0};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        double share = sqrt(low * high);
        hit = ray_oval_box(motion, (Box){centre, centre}, vec2_scale(wrapper_radii(a, b, share), scale));
        if (!hit.found || high <= low * (1 + SHARE_TOLERANCE)) break;
        if (reach_squared(a, hit.normal) > share * share * reach_squared(b, hit.normal)) {
            low = share;
        } else {
            high = share;
        }
    }
    return hit;
}

bool ellipses_overlap(Vec2 a, Vec2 centre, Vec2 b) {
    return sweep_wrappers(a, vec2(0, 0), centre, b, 1 + SKIN).found;
}

/* Without its skin, the shape lets a graze go by. A path that ends just touching would then fall short, so
 * it is followed a little further. */
Hit ellipses_sweep(Vec2 a, Vec2 motion, Vec2 centre, Vec2 b) {
    double length = vec2_length(motion);
    double overshoot = 100 * SKIN * scalar_max(a.x + b.x, a.y + b.y);
    double lengthening = length > 0 ? 1 + overshoot / length : 1;
    Hit hit = sweep_wrappers(a, vec2_scale(motion, lengthening), centre, b, 1 - SKIN);
    hit.time = scalar_min(hit.time * lengthening, 1);
    return hit;
}

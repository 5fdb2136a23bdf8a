/* One ellipse grown by another is not an ellipse, but ellipses can be wrapped round it. For any `share`
 * above zero, the one with the squared radii
 *
 *     (1 + 1 / share) a² + (1 + share) b²
 *
 * holds it, and touches it where `a` reaches `share` times as far along the normal as `b` does. So a point
 * that misses any wrapper misses the shape, and the wrapper that it meets last gives the true contact.
 * That is the one which touches the shape just where the point meets it, and a search finds its share. */
#include "collision/internal/ellipses.h"

#include "collision/internal/ray.h"

/* The secant method is quick but promises nothing, so bisection finishes what it leaves. Each round of that
 * halves the logarithm of high / low: radii of 1e-30 and 1e12 need 42. */
enum { SECANT_ROUNDS = 10, BISECTION_ROUNDS = 44 };
#define SHARE_TOLERANCE 1e-10

/* Rounding cannot tell touching from nearly touching, so within this fraction of the radii is touching. */
#define SKIN 1e-13

static Vec2 wrapper_radii(Vec2 a, Vec2 b, double share) {
    double of_a = 1 + 1 / share;
    double of_b = 1 + share;
    return vec2(sqrt(of_a * a.x * a.x + of_b * b.x * b.x), sqrt(of_a * a.y * a.y + of_b * b.y * b.y));
}

/* The share of the wrapper that touches the shape where it has this normal. */
static double share_along(Vec2 a, Vec2 b, Vec2 normal) {
    return sqrt(vec2_length_squared(stretched(a, normal)) / vec2_length_squared(stretched(b, normal)));
}

typedef struct {
    double share;
    double error; /* how much greater a share its own contact asks for */
} Guess;

/* The secant method: where the line through two guesses has no error. If there is no such place between `low`
 * and `high`, the share that was asked for is a smaller step the right way. */
static double better_share(Guess before, Guess now, double low, double high) {
    if (now.error != before.error) {
        double share = now.share - now.error * (now.share - before.share) / (now.error - before.error);
        if (low < share && share < high) return share;
    }
    return scalar_clamp(now.share + now.error, low, high);
}

static Hit sweep_wrappers(Vec2 a, Vec2 motion, Vec2 centre, Vec2 b, double scale) {
    double low = scalar_min(a.x / b.x, a.y / b.y);
    double high = scalar_max(a.x / b.x, a.y / b.y);
    double share = sqrt(low * high);
    Guess before = {0};
    Hit hit = {0};
    for (int round = 0; round < SECANT_ROUNDS + BISECTION_ROUNDS; round++) {
        hit = ray_oval_box(motion, (Box){centre, centre}, vec2_scale(wrapper_radii(a, b, share), scale));
        if (!hit.found) break;
        Guess now = {share, share_along(a, b, hit.normal) - share};
        if (fabs(now.error) <= share * SHARE_TOLERANCE || high <= low * (1 + SHARE_TOLERANCE)) break;
        if (now.error > 0) {
            low = share;
        } else {
            high = share;
        }
        share =
            round < SECANT_ROUNDS ? better_share(round > 0 ? before : now, now, low, high) : sqrt(low * high);
        before = now;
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

#include "screens/labs/timing/methods.h"

#include "run/virtual_clock.h"

double move_per_frame(double x, double speed, Notes *notes) {
    /* Excerpt PER_FRAME */
    x += speed / 60.0;
    NOTE(notes, "x = %.1f", x);
    /* End of excerpt */
    return x;
}

double wait_for_cap(double work, Notes *notes) {
    /* Excerpt CAP */
    double wait = fmax(1 / 60.0 - work, 0);
    NOTE(notes, "%.1f ms", 1000 * wait);
    /* End of excerpt */
    return wait;
}

double delta_time(double then, double now, Notes *notes) {
    /* Excerpt DELTA_TIME */
    double dt = now - then;
    NOTE(notes, "dt = %.3f", dt);
    /* End of excerpt */
    return dt;
}

double limit_delta_time(double dt, double longest, Notes *notes) {
    /* Excerpt LONGEST_FRAME */
    if (dt > longest) dt = longest;
    NOTE(notes, "dt = %.3f", dt);
    /* End of excerpt */
    return dt;
}

Ticks read_coarse_timer(Ticks now, Ticks tick, Notes *notes) {
    /* Excerpt TIMER */
    now -= now % tick;
    NOTE(notes, "now = %.3f s", ticks_to_seconds(now, VIRTUAL_FREQUENCY));
    /* End of excerpt */
    return now;
}

double move_by_time(double x, double speed, double dt, Notes *notes) {
    /* Excerpt MOVE */
    x += speed * dt;
    NOTE(notes, "x = %.2f", x);
    /* End of excerpt */
    return x;
}

float move_as_float(float x, double speed, double dt, Notes *notes) {
    /* Excerpt FLOAT */
    float move = (float)(speed * dt);
    NOTE(notes, "move = %.4f", move);
    x += move;
    NOTE(notes, "x = %.4f", x);
    /* End of excerpt */
    return x;
}

int move_in_whole_pixels(int x, double speed, double dt, Notes *notes) {
    int before = x;
    /* Excerpt WHOLE_PIXELS */
    x += (int)(speed * dt);
    NOTE(notes, "%.2f is cut to %d", speed * dt, x - before);
    /* End of excerpt */
    return x;
}

double move_in_tenths(int *units, double speed, double dt, Notes *notes) {
    int tenths = *units;
    /* Excerpt TENTHS */
    tenths += (int)(speed * dt * 10);
    NOTE(notes, "%.2f is cut to %d", speed * dt * 10, tenths - *units);
    double x = tenths / 10.0;
    NOTE(notes, "x = %.2f", x);
    /* End of excerpt */
    *units = tenths;
    return x;
}

double move_in_hundredths(int *units, double speed, double dt, Notes *notes) {
    int hundredths = *units;
    /* Excerpt HUNDREDTHS */
    hundredths += (int)(speed * dt * 100);
    NOTE(notes, "%.2f is cut to %d", speed * dt * 100, hundredths - *units);
    double x = hundredths / 100.0;
    NOTE(notes, "x = %.2f", x);
    /* End of excerpt */
    *units = hundredths;
    return x;
}

double move_in_16_16(int *units, double speed, double dt, Notes *notes) {
    int fixed = *units;
    /* Excerpt 16_16 */
    fixed += (int)(speed * dt * 65536);
    NOTE(notes, "%.2f is cut to %d", speed * dt * 65536, fixed - *units);
    double x = fixed / 65536.0;
    NOTE(notes, "x = %.2f", x);
    /* End of excerpt */
    *units = fixed;
    return x;
}

double move_in_16_bits(int *units, double speed, double dt, Notes *notes) {
    int hundredths = *units;
    /* Excerpt 16_BITS */
    int sum = hundredths + (int)(speed * dt * 100);
    NOTE(notes, "sum = %d", sum);
    hundredths = (int16_t)sum;
    NOTE(notes, "%d, of 32767 at most", hundredths);
    double x = hundredths / 100.0;
    NOTE(notes, "x = %.2f", x);
    /* End of excerpt */
    *units = hundredths;
    return x;
}

void move_in_fixed_steps(Stepped *ship, double speed, double frame_time, Notes *notes) {
    double dt = ship->dt, accumulator = ship->accumulator, previous = ship->previous, x = ship->x;
    /* Excerpt FIXED_STEP */
    accumulator += frame_time;
    NOTE(notes, "%.1f + %.1f = %.1f ms", 1000 * ship->accumulator, 1000 * frame_time, 1000 * accumulator);
    while (accumulator >= dt) {
        NOTE(notes, "dt = %.1f ms", 1000 * dt);
        previous = x;
        NOTE(notes, "previous = %.1f", previous);
        x += speed * dt;
        NOTE(notes, "x = %.1f", x);
        accumulator -= dt;
    }
    NOTE(notes, "%.1f ms are left over", 1000 * accumulator);
    /* End of excerpt */
    *ship = (Stepped){dt, accumulator, previous, x};
}

double place_at_latest_step(const Stepped *ship, Notes *notes) {
    double x = ship->x;
    /* Excerpt LATEST_STEP */
    double drawn = x;
    NOTE(notes, "drawn = %.1f", drawn);
    /* End of excerpt */
    return drawn;
}

double place_between_steps(const Stepped *ship, Notes *notes) {
    double dt = ship->dt, accumulator = ship->accumulator, previous = ship->previous, x = ship->x;
    /* Excerpt INTERPOLATE */
    double alpha = accumulator / dt;
    NOTE(notes, "alpha = %.2f", alpha);
    double drawn = previous + (x - previous) * alpha;
    NOTE(notes, "drawn = %.1f", drawn);
    /* End of excerpt */
    return drawn;
}

#include "view/xray_traces.h"

#define CONTACT_SECONDS 1.2

enum { NORMAL_LENGTH = 14 };

/* Its bounds at both ends of the step, joined along the two sides that lead. */
void traces_draw_sweep(const Canvas *canvas, Body body, Vec2 from, Colour colour) {
    Vec2 motion = vec2_sub(body.at, from);
    if (vec2_length_squared(motion) < 1) return;
    Box bounds = body_bounds(body);
    Vec2 centre = vec2_lerp(bounds.min, bounds.max, 0.5);
    Vec2 half = vec2_sub(bounds.max, centre);
    Vec2 along = vec2_unit(motion, motion);
    Vec2 aside = vec2(-along.y * half.x, along.x * half.y);
    for (int side = -1; side <= 1; side++) {
        Vec2 end = vec2_advance(centre, aside, side);
        canvas_line(canvas, vec2_sub(end, motion), end, colour_faded(colour, side == 0 ? 0.9 : 0.5));
    }
}

void traces_draw_contacts(const Moment *moment, const Effects *effects) {
    for (const Event *contact = effects->contacts; contact < effects->contacts + CONTACT_CAPACITY;
         contact++) {
        double age = moment->time - contact->time;
        if (vec2_length_squared(contact->direction) == 0 || age > CONTACT_SECONDS) continue;
        Colour colour = colour_faded(COLOUR_WHITE, 2 * (1 - age / CONTACT_SECONDS));
        Vec2 tip = vec2_advance(contact->at, contact->direction, NORMAL_LENGTH);
        canvas_fill(&moment->canvas, box_around(contact->at, vec2(1.5, 1.5)), colour);
        canvas_arrow(&moment->canvas, contact->at, tip, colour);
    }
}

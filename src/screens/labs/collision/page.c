#include "screens/labs/collision/page.h"

static Vec2 half_at(const Page *page, const Stop *stop) {
    return stop->half.x > 0 ? stop->half : page->layout.pieces[0].half;
}

Layout page_pose(const Page *page, const Props *props, Ticks now) {
    int index = (int)(now / (STOP_FRAMES * PAGE_FRAME) % page->stop_count);
    double frame = ticks_to_seconds(now % (STOP_FRAMES * PAGE_FRAME), PAGE_FRAME);
    const Stop *from = &page->stops[index];
    const Stop *to = &page->stops[(index + 1) % page->stop_count];
    double travel = scalar_max(frame - RESTING_FRAMES, 0) / (STOP_FRAMES - RESTING_FRAMES);
    double eased = travel * travel * (3 - 2 * travel);

    Layout layout = page->layout;
    layout.frame = frame;
    layout.pieces[0].at = whole_pixels(vec2_lerp(from->at, to->at, eased));
    layout.pieces[0].half = whole_pixels(vec2_lerp(half_at(page, from), half_at(page, to), eased));
    for (LabPiece *piece = layout.pieces; piece < layout.pieces + PIECE_LIMIT; piece++) {
        if (piece->form == FORM_ARROW) piece->at = whole_pixels(vec2_lerp(from->arrow, to->arrow, eased));
        if (piece->form == FORM_SPRITE) piece->half = vec2_scale(props->kinds[piece->prop]->look.size, 0.5);
    }
    return layout;
}

Ticks page_step(const Page *page) {
    for (int i = 0; i < PIECE_LIMIT; i++)
        if (page->layout.pieces[i].form == FORM_ARROW) return PAGE_FRAME;
    return STOP_FRAMES * PAGE_FRAME;
}

void finding_remark(Finding *finding, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->remark, sizeof finding->remark, format, arguments);
    va_end(arguments);
}

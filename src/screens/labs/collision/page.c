#include "screens/labs/collision/page.h"

#include <assert.h>

/* Of each stop's time. In the rest, the piece travels to the next. */
#define RESTING_SHARE 0.7

int page_rule_count(const Page *page) {
    int count = 0;
    while (count < RULE_LIMIT && page->rules[count])
        count++;
    return count;
}

static Vec2 half_at(const Page *page, const Stop *stop) {
    return stop->half.x > 0 ? stop->half : page->layout.pieces[0].half;
}

Layout page_pose(const Page *page, const Props *props, double time) {
    double progress = fmod(scalar_max(time, 0) / PAGE_STOP_SECONDS, page->stop_count);
    int index = (int)progress;
    const Stop *from = &page->stops[index];
    const Stop *to = &page->stops[(index + 1) % page->stop_count];
    double travel = scalar_max(progress - index - RESTING_SHARE, 0) / (1 - RESTING_SHARE);
    double eased = travel * travel * (3 - 2 * travel);

    Layout layout = page->layout;
    layout.phase = scalar_min((progress - index) / RESTING_SHARE, 1);
    layout.pieces[0].at = whole_pixels(vec2_lerp(from->at, to->at, eased));
    layout.pieces[0].half = whole_pixels(vec2_lerp(half_at(page, from), half_at(page, to), eased));
    for (Piece *piece = layout.pieces; piece < layout.pieces + PIECE_LIMIT; piece++) {
        if (piece->form == FORM_ARROW) piece->at = whole_pixels(vec2_lerp(from->arrow, to->arrow, eased));
        if (piece->form == FORM_SPRITE) piece->half = vec2_scale(props->kinds[piece->prop]->look.size, 0.5);
    }
    return layout;
}

void finding_add(Finding *finding, const char *format, ...) {
    assert(finding->sum_count < SUM_LIMIT);
    Sum *sum = &finding->sums[finding->sum_count++];
    char text[sizeof *sum];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    int length = (int)strcspn(text, "\t");
    snprintf(sum->label, sizeof sum->label, "%.*s", int_min(length, sizeof sum->label - 1), text);
    snprintf(sum->value, sizeof sum->value, "%.*s", (int)sizeof sum->value - 1,
             text[length] ? text + length + 1 : "");
}

void finding_add_break(Finding *finding) {
    finding_add(finding, "\t");
}

const char *yes_or_no(bool answer) {
    return answer ? "yes" : "no";
}

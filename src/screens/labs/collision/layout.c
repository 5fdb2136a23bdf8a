#include "screens/labs/collision/layout.h"

int layout_count(const Layout *layout) {
    int count = 0;
    while (count < PIECE_LIMIT && layout->pieces[count].form != FORM_NONE)
        count++;
    return count;
}

Vec2 layout_place(const Layout *layout, int index) {
    const LabPiece *piece = &layout->pieces[index];
    return piece->form == FORM_ARROW ? vec2_add(layout->pieces[0].at, piece->at) : piece->at;
}

Shape piece_shape(const LabPiece *piece) {
    switch (piece->form) {
    case FORM_BOX:
    case FORM_SPRITE: return shape_box(box_around(piece->at, piece->half));
    case FORM_CIRCLE: return shape_circle(piece->at, piece->half.x);
    case FORM_ELLIPSE: return shape_ellipse(piece->at, piece->half);
    case FORM_NONE:
    case FORM_POINT:
    case FORM_ARROW: break;
    }
    return shape_point(piece->at);
}

Vec2 whole_pixels(Vec2 point) {
    return vec2(floor(point.x + 0.5), floor(point.y + 0.5));
}

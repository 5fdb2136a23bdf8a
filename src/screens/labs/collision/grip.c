#include "screens/labs/collision/grip.h"

enum { HANDLE_LIMIT = 4, REACH = 6 }; /* the reach is in the screen's pixels */

static int handles_of(const LabPiece *piece, Vec2 handles[HANDLE_LIMIT]) {
    bool is_box = piece->form == FORM_BOX;
    handles[0] = is_box ? vec2(-1, -1) : vec2(0, -1);
    handles[1] = is_box ? vec2(1, -1) : vec2(1, 0);
    handles[2] = vec2(1, 1);
    handles[3] = vec2(-1, 1);
    return is_box ? 4 : piece->form == FORM_ELLIPSE ? 2 : piece->form == FORM_CIRCLE;
}

static bool can_resize(const LabPiece *piece) {
    Vec2 handles[HANDLE_LIMIT];
    return handles_of(piece, handles) > 0;
}

static Box room_of(const Lens *lens) {
    Box room = box_grown(lens_field(lens), -2);
    return (Box){whole_pixels(room.min), whole_pixels(room.max)};
}

static Vec2 side_of(const LabPiece *piece, Vec2 handle) {
    return vec2(piece->at.x + handle.x * piece->half.x, piece->at.y + handle.y * piece->half.y);
}

/* A tiny circle's handle stands off, so that there is still a middle to drag it by. */
static Vec2 handle_place(const Lens *lens, LabPiece piece, Vec2 handle) {
    if (piece.form == FORM_CIRCLE) piece.half.y = scalar_max(piece.half.y, (double)REACH / lens->zoom);
    return box_nearest(room_of(lens), side_of(&piece, handle));
}

static Vec2 middle_place(const Lens *lens, const Layout *layout, int index) {
    return box_nearest(room_of(lens), layout_place(layout, index));
}

static Grip nearest_handle(const Lens *lens, const Layout *layout, Vec2 point) {
    Grip grip = {.piece = NONE};
    double least = (double)REACH / lens->zoom;
    for (int i = 0; i < layout_count(layout); i++) {
        Vec2 handles[HANDLE_LIMIT];
        int count = handles_of(&layout->pieces[i], handles);
        for (int j = 0; j <= count; j++) {
            Vec2 place =
                j < count ? handle_place(lens, layout->pieces[i], handles[j]) : middle_place(lens, layout, i);
            double distance = vec2_length(vec2_sub(place, point));
            if (distance >= least) continue;
            least = distance;
            grip = (Grip){.piece = i, .resizes = j < count, .handle = j < count ? handles[j] : vec2(0, 0)};
        }
    }
    return grip;
}

/* The smallest, so that one piece cannot hide another. */
static int piece_under(const Layout *layout, Vec2 point) {
    int found = NONE;
    double least = INFINITY;
    for (int i = 0; i < layout_count(layout); i++) {
        const LabPiece *piece = &layout->pieces[i];
        double size = piece->half.x * piece->half.y;
        if (piece->form == FORM_ARROW || size >= least ||
            !shape_overlap(shape_point(point), piece_shape(piece)))
            continue;
        found = i;
        least = size;
    }
    return found;
}

Grip grip_at(const Lens *lens, const Layout *layout, Vec2 point) {
    Grip grip = nearest_handle(lens, layout, point);
    if (grip.piece == NONE) grip.piece = piece_under(layout, point);
    if (grip.piece != NONE) grip.before = layout->pieces[grip.piece];
    grip.taken_at = point;
    return grip;
}

void grip_move(const Lens *lens, Layout *layout, int index, Vec2 offset) {
    Vec2 place = layout_place(layout, index);
    Vec2 goal = box_nearest(room_of(lens), vec2_add(place, offset));
    LabPiece *piece = &layout->pieces[index];
    piece->at = vec2_add(piece->at, whole_pixels(vec2_sub(goal, place)));
}

static void set_half(const Lens *lens, LabPiece *piece, Vec2 half) {
    Vec2 most = room_of(lens).max;
    if (piece->form == FORM_CIRCLE)
        piece->half.x = piece->half.y = scalar_clamp(half.y, 0, most.y);
    else
        piece->half = box_nearest((Box){{1, 1}, most}, half);
}

void grip_resize(const Lens *lens, Layout *layout, int index, Vec2 direction) {
    LabPiece *piece = &layout->pieces[index];
    if (!can_resize(piece)) return;
    if (piece->form == FORM_CIRCLE) direction.y -= direction.x;
    set_half(lens, piece, vec2(piece->half.x + direction.x, piece->half.y - direction.y));
}

/* The far corner stays put, and the near one may be dragged right past it. */
static void drag_corner(const Lens *lens, LabPiece *piece, Vec2 handle, Vec2 offset) {
    Vec2 corner = box_nearest(room_of(lens), vec2_add(side_of(piece, handle), offset));
    Box box = box_from_corners(side_of(piece, vec2_negate(handle)), corner);
    box = box_union(box, box_at(box.min.x, box.min.y, 1, 1));
    piece->at = vec2_lerp(box.min, box.max, 0.5);
    piece->half = vec2_sub(box.max, piece->at);
}

void grip_drag(const Grip *grip, const Lens *lens, Layout *layout, Vec2 point) {
    LabPiece *piece = &layout->pieces[grip->piece];
    Vec2 offset = whole_pixels(vec2_sub(point, grip->taken_at));
    *piece = grip->before;
    if (!grip->resizes)
        grip_move(lens, layout, grip->piece, offset);
    else if (piece->form == FORM_BOX)
        drag_corner(lens, piece, grip->handle, offset);
    else
        set_half(lens, piece,
                 vec2_add(piece->half, vec2(offset.x * grip->handle.x, offset.y * grip->handle.y)));
}

static void draw_handle(const Lens *lens, Vec2 place, Colour colour) {
    Vec2 at = lens_to_screen(lens, place);
    canvas_fill(&lens->ui->canvas, box_around(at, vec2(3, 3)), COLOUR_INK);
    canvas_fill(&lens->ui->canvas, box_around(at, vec2(2, 2)), colour);
    canvas_fill(&lens->ui->canvas, box_around(at, vec2(1, 1)), COLOUR_SLATE);
}

static void draw_brackets(const Lens *lens, Vec2 middle, Vec2 half) {
    double pixel = 1.0 / lens->zoom;
    for (int i = 0; i < 4; i++) {
        Vec2 out = vec2(i % 2 ? 1 : -1, i < 2 ? 1 : -1);
        Vec2 corner = vec2(middle.x + out.x * (half.x + 6 * pixel), middle.y + out.y * (half.y + 6 * pixel));
        lens_line(lens, corner, vec2(corner.x - 4 * pixel * out.x, corner.y), COLOUR_WHITE);
        lens_line(lens, corner, vec2(corner.x, corner.y - 4 * pixel * out.y), COLOUR_WHITE);
    }
}

void grip_draw(const Lens *lens, const Layout *layout, int chosen) {
    canvas_clip(&lens->ui->canvas, &lens->view);
    for (int i = 0; i < layout_count(layout); i++) {
        const LabPiece *piece = &layout->pieces[i];
        Vec2 handles[HANDLE_LIMIT];
        for (int j = handles_of(piece, handles) - 1; j >= 0; j--)
            draw_handle(lens, handle_place(lens, *piece, handles[j]), COLOUR_WHITE);
        if (piece->form == FORM_ARROW) draw_handle(lens, middle_place(lens, layout, i), COLOUR_YELLOW);
        if (piece->form == FORM_POINT) draw_handle(lens, piece->at, COLOUR_MOVER);
        if (i == chosen) draw_brackets(lens, middle_place(lens, layout, i), piece->half);
    }
    canvas_clip(&lens->ui->canvas, NULL);
}

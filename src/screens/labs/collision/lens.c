#include "screens/labs/collision/lens.h"

#include "base/trig.h"

static Vec2 view_middle(const Lens *lens) {
    return whole_pixels(vec2_lerp(lens->view.min, lens->view.max, 0.5));
}

Vec2 lens_to_screen(const Lens *lens, Vec2 point) {
    return vec2_advance(view_middle(lens), point, lens->zoom);
}

Vec2 lens_from_screen(const Lens *lens, Vec2 point) {
    return vec2_scale(vec2_sub(point, view_middle(lens)), 1.0 / lens->zoom);
}

static Box box_to_screen(const Lens *lens, Box box) {
    return (Box){lens_to_screen(lens, box.min), lens_to_screen(lens, box.max)};
}

Box lens_field(const Lens *lens) {
    return (Box){lens_from_screen(lens, lens->view.min), lens_from_screen(lens, lens->view.max)};
}

Canvas lens_canvas(const Lens *lens, Vec2 middle) {
    const Canvas *screen = &lens->ui->canvas;
    return (Canvas){screen->renderer, screen->scale * lens->zoom,
                    vec2_add(middle, lens_from_screen(lens, screen->origin))};
}

void lens_fill(const Lens *lens, Box box, Colour colour) {
    canvas_fill(&lens->ui->canvas, box_to_screen(lens, box), colour);
}

/* A whole logical pixel wide, since a finer line is lost on a projector. A dash of 0 draws it unbroken. */
static void stroke(const Lens *lens, Vec2 from, Vec2 to, int dash, Colour colour) {
    from = lens_to_screen(lens, from);
    to = lens_to_screen(lens, to);
    int length = (int)ceil(scalar_max(fabs(to.x - from.x), fabs(to.y - from.y)));
    for (int i = 0; i < length; i++) {
        Vec2 at = whole_pixels(vec2_lerp(from, to, (double)i / length));
        if (dash == 0 || i / dash % 2 == 0) canvas_fill(&lens->ui->canvas, box_at(at.x, at.y, 1, 1), colour);
    }
}

void lens_line(const Lens *lens, Vec2 from, Vec2 to, Colour colour) {
    stroke(lens, from, to, 0, colour);
}

void lens_dashes(const Lens *lens, Vec2 from, Vec2 to, Colour colour) {
    stroke(lens, from, to, 2, colour);
}

void lens_dashed_box(const Lens *lens, Box box, Colour colour) {
    Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++)
        lens_dashes(lens, corners[i], corners[(i + 1) % 4], colour);
}

void lens_arrow(const Lens *lens, Vec2 from, Vec2 to, Colour colour) {
    Vec2 back = vec2_unit(vec2_sub(from, to), vec2(0, 0));
    lens_line(lens, from, to, colour);
    for (int degrees = -30; degrees <= 30; degrees += 10)
        lens_line(lens, to, vec2_advance(to, trig_rotate(back, degrees), 6.0 / lens->zoom), colour);
}

void lens_dot(const Lens *lens, Vec2 at, Colour colour) {
    at = whole_pixels(lens_to_screen(lens, at));
    canvas_fill(&lens->ui->canvas, box_at(at.x - 2, at.y - 2, 5, 5), COLOUR_INK);
    canvas_fill(&lens->ui->canvas, box_at(at.x - 1, at.y - 1, 3, 3), colour);
}

/* Half the width of the row that is `y` from the middle of a box or an oval. */
static double half_row(Vec2 half, double y, bool is_round) {
    if (half.x <= 0 || fabs(y) >= half.y) return 0;
    return is_round ? floor(half.x * sqrt(1 - y * y / (half.y * half.y)) + 0.5) : half.x;
}

void lens_shape(const Lens *lens, Shape shape, Colour colour, double fill) {
    Box box = box_to_screen(lens, shape_bounds(shape));
    Vec2 middle = vec2_lerp(box.min, box.max, 0.5);
    Vec2 half = vec2_sub(box.max, middle);
    if (half.x == 0 && half.y == 0) lens_dot(lens, shape_bounds(shape).min, colour);
    const Canvas *canvas = &lens->ui->canvas;
    bool is_round = shape.kind != SHAPE_BOX;
    for (int row = 0; row < 2 * half.y; row++) {
        double y = row + 0.5 - half.y;
        double outer = half_row(half, y, is_round);
        double inner = scalar_clamp(outer - 1, 0, half_row(half, fabs(y) + 1, is_round));
        double top = box.min.y + row;
        canvas_fill(canvas, box_at(middle.x - inner, top, 2 * inner, 1), colour_faded(colour, fill));
        canvas_fill(canvas, box_at(middle.x - outer, top, outer - inner, 1), colour);
        canvas_fill(canvas, box_at(middle.x + inner, top, outer - inner, 1), colour);
    }
}

void lens_pixel(const Lens *lens, Vec2 corner, Colour colour, bool meets) {
    Box box = box_to_screen(lens, box_at(corner.x, corner.y, 1, 1));
    if (meets) canvas_fill(&lens->ui->canvas, box, COLOUR_HIT);
    box.max = vec2_sub(box.max, vec2(1, 1));
    canvas_fill(&lens->ui->canvas, box, meets ? COLOUR_WHITE : colour);
}

void lens_spark(const Lens *lens, Vec2 at) {
    art_glow(&lens->props->art, &lens->ui->canvas, lens->props->level, lens_to_screen(lens, at), 18,
             COLOUR_HIT);
    for (int ray = 0; ray < 8; ray++) {
        Vec2 out = vec2_scale(trig_direction(45 * ray), 1.0 / lens->zoom);
        lens_line(lens, vec2_advance(at, out, 3), vec2_advance(at, out, ray % 2 ? 6 : 8), COLOUR_WHITE);
    }
}

void lens_label(const Lens *lens, Vec2 at, Colour colour, const char *format, ...) {
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    Vec2 half = vec2(ceil(ui_text_width(lens->ui, FONT_TEXT, text) / 2.0) + 2, 5);
    Box room = {vec2_add(lens->view.min, half), vec2_sub(lens->view.max, half)};
    at = whole_pixels(box_nearest(room, lens_to_screen(lens, at)));
    canvas_fill(&lens->ui->canvas, box_around(at, half), colour_faded(COLOUR_INK, 0.7));
    ui_text(lens->ui, (Style){FONT_TEXT, colour, ALIGN_CENTRE}, vec2(at.x, at.y - 4), "%s", text);
}

static void draw_sprite(const Lens *lens, const LabPiece *piece) {
    const Look *look = &lens->props->kinds[piece->prop]->look;
    Vec2 half = vec2_scale(look->size, 0.5);
    if (piece->form != FORM_SPRITE) {
        Box hitbox = body_bounds(props_body(lens->props, piece->prop, vec2(0, 0)));
        half.x *= 2 * piece->half.x / scalar_max(hitbox.max.x - hitbox.min.x, 1);
        half.y *= 2 * piece->half.y / scalar_max(hitbox.max.y - hitbox.min.y, 1);
    }
    art_draw_sized(&lens->props->art, &lens->ui->canvas, (Sprite){look->picture, look->frames, 0},
                   box_to_screen(lens, box_around(piece->at, half)), PAINT_PLAIN);
}

void lens_piece(const Lens *lens, LabPiece piece, Colour colour) {
    if (piece.prop != PROP_NONE) draw_sprite(lens, &piece);
    if (piece.form == FORM_SPRITE) return;
    lens_shape(lens, piece_shape(&piece), colour, piece.prop == PROP_NONE ? 0.25 : 0);
}

void lens_dim_piece(const Lens *lens, LabPiece piece, Colour colour) {
    draw_sprite(lens, &piece);
    lens_shape(lens, piece_shape(&piece), COLOUR_INK, 0.5);
    lens_shape(lens, piece_shape(&piece), colour, 0);
}

void lens_pieces(const Lens *lens, const Layout *layout) {
    for (int i = layout_count(layout) - 1; i >= 0; i--) {
        if (layout->pieces[i].form == FORM_ARROW)
            lens_arrow(lens, layout->pieces[0].at, layout_place(layout, i), COLOUR_YELLOW);
        else
            lens_piece(lens, layout->pieces[i], i == 0 ? COLOUR_MOVER : COLOUR_OBSTACLE);
    }
}

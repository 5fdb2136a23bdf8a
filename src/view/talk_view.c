#include "view/talk_view.h"

#define FADE_SECONDS 0.3
#define SPEAKING_SECONDS_A_LETTER 0.05

enum { MARGIN = 20, PORTRAIT_SIDE = 32, SPEAKING_FRAME_RATE = 8 };

/* It thins as a ship comes near, so that it hides no rock. */
static double clearness(const Moment *moment, Box box) {
    const World *world = moment->world;
    double nearest = INFINITY;
    for (const Player *ship = world->players; ship < world->players + world->player_count; ship++) {
        Vec2 at = vec2_sub(moment_between(moment, ship->previous, ship->position), moment->canvas.origin);
        if (!ship->is_docked) nearest = scalar_min(nearest, vec2_length(vec2_sub(box_nearest(box, at), at)));
    }
    return scalar_min(0.35 + nearest / 30, 1);
}

/* Its frames run for about as long as the line takes to say. A large picture is shrunk to fit. */
static void draw_speaker(const Ui *ui, const Moment *moment, const CueKind *cue, Box frame, double opacity) {
    const Image *strip = &moment->level->pictures[cue->speaker];
    int frames = image_square_frames(strip);
    double age = scalar_max(moment->time - moment->world->hint_time, 0);
    bool is_speaking = age < SPEAKING_SECONDS_A_LETTER * (double)strlen(cue->hint);
    Vec2 size = vec2((double)strip->width / frames, strip->height);
    double scale = scalar_min(PORTRAIT_SIDE / scalar_max(size.x, size.y), 1);
    ui_frame(ui, UI_WELL, frame, opacity);
    art_draw_sized(
        moment->art, &ui->canvas,
        (Sprite){cue->speaker, frames, is_speaking ? (int)(age * SPEAKING_FRAME_RATE) % frames : 0},
        box_around(vec2_lerp(frame.min, frame.max, 0.5), vec2_scale(size, scale / 2)),
        (Paint){.colour = colour_faded(COLOUR_NONE, opacity)});
}

void talk_view_draw(const Ui *ui, const Moment *moment) {
    const CueKind *cue = &moment->level->kinds[moment->world->hint].cue;
    double age = moment->time - moment->world->hint_time;
    double opacity = scalar_min(scalar_min(age, cue->hint_seconds - age) / FADE_SECONDS, 1);
    if (opacity <= 0 || !ui_key_line_applies(ui, cue->hint)) return;
    double beside = cue->speaker == NONE ? 0 : PORTRAIT_SIDE + 6;
    double room = VIEW_WIDTH - 2 * MARGIN - beside;
    double width = scalar_min(2 * floor(ui_key_line_width(ui, FONT_TEXT, cue->hint) / 2.0), room);
    bool is_one_line = ui_key_line_width(ui, FONT_TEXT, cue->hint) <= room;
    Style style = {FONT_TEXT, COLOUR_WHITE, ALIGN_CENTRE};
    int height = 2 + (is_one_line ? 11 : ui_paragraph(ui, style, box_at(0, 0, room, 0), cue->hint));
    Box box = box_at((VIEW_WIDTH + beside - width) / 2 - 6, VIEW_HEIGHT + 1 - height, width + 12, height);

    opacity *= clearness(moment, box);
    style.colour = colour_faded(COLOUR_WHITE, opacity);
    ui_frame(ui, UI_WELL, box, 0.85 * opacity);
    if (is_one_line)
        ui_key_line(ui, style, vec2((box.min.x + box.max.x) / 2, box.min.y + 3), cue->hint);
    else
        ui_paragraph(ui, style, box_at(box.min.x + 6, box.min.y + 3, width, height - 5), cue->hint);
    if (cue->speaker == NONE) return;
    double side = PORTRAIT_SIDE + 4;
    draw_speaker(ui, moment, cue, box_at(box.min.x - side, box.max.y - side, side, side), opacity);
}

#include "screens/stage/display.h"

#include "screens/input/keys.h"
#include "screens/stage/timing_panel.h"
#include "view/hud.h"
#include "view/xray.h"

void display_set_cap(Display *display, int cap) {
    if (cap != display->cap) meter_mark(&display->game_meter, cap_label(cap).text);
    display->cap = cap;
}

bool display_has_overlay(const Display *display) {
    return display->shows_xray || display->panel != PANEL_NONE;
}

void display_draw_view(const Display *display, const Ui *ui, const Stage *stage) {
    Moment moment = stage_moment(stage, ui);
    scene_draw(&stage->scene, ui, &moment, false, display->shows_xray);
}

void display_draw_timing(const Display *display, const Ui *ui, const Stage *stage, bool game_runs) {
    Motion motion = stage->run.stepper.motion;
    Label cap = cap_label(display->cap);
    hud_draw_strip(ui, (LoopReadout){.cap = cap.text,
                                     .motion = motion == MOTION_FIXED ? NULL : motion_name(motion),
                                     .fps = meter_fps(&display->loop_meter),
                                     .speed = meter_speed(&display->game_meter),
                                     .is_paused = !game_runs});
    if (display->panel == PANEL_COMPACT) timing_panel_draw_compact(ui, &display->game_meter);
    if (display->panel == PANEL_FULL) timing_panel_draw(ui, &display->game_meter, stage);
}

static void draw_xray_caption(const Ui *ui, const Moment *moment, StageUse use) {
    char keys[200];
    snprintf(keys, sizeof keys,
             use == STAGE_REPLAY
                 ? "[%s] close the X-ray   [%s][%s] step"
                 : "[%s] close the X-ray   [%s] slow motion   [%s] freeze and step   [Backspace] rewind",
             keys_label(SDL_SCANCODE_H).text, keys_label(SDL_SCANCODE_COMMA).text,
             keys_label(SDL_SCANCODE_PERIOD).text);
    Style style = {FONT_SMALL, COLOUR_SILVER, ALIGN_CENTRE};
    canvas_fill(&ui->canvas, box_at(0, VIEW_HEIGHT - 23, VIEW_WIDTH, 23), colour_faded(COLOUR_INK, 0.7));
    ui_text(ui, style, vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT - 20), "%s", xray_caption(moment));
    ui_key_line(ui, style, vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT - 10), keys);
}

void display_draw_play(const Display *display, const Ui *ui, const Stage *stage, bool game_runs) {
    Moment moment = stage_moment(stage, ui);
    moment.covered_top = display->panel == PANEL_COMPACT ? COMPACT_PANEL_HEIGHT : 0;
    scene_draw(&stage->scene, ui, &moment, !display->shows_xray, display->shows_xray);
    if (display->shows_xray) draw_xray_caption(ui, &moment, stage->use);
    display_draw_timing(display, ui, stage, game_runs);
    hud_draw_status(ui, &moment, &stage->scene.effects);
}

#include "screens/labs/common/lab_level.h"

#include "view/scenery.h"
#include "view/ships_view.h"

bool lab_level_open(LabLevel *lab_level, const char *game_folder) {
    Content *content = lab_level->content = content_create(NULL, game_folder);
    content_read(content, "labs/caverns.level", false);
    diagnostics_print(&content->diagnostics, stderr);
    if (content->diagnostics.errors > 0) return false;
    const Level *level = &lab_level->content->level;
    lab_level->art = art_create(&lab_level->content->arena, level->pictures, level->picture_count);
    return true;
}

void lab_level_close(LabLevel *lab_level) {
    art_release(&lab_level->art);
    content_free(lab_level->content);
    *lab_level = (LabLevel){0};
}

static Moment moment_of(const LabLevel *lab_level, const Ui *ui, double time) {
    return (Moment){
        .level = &lab_level->content->level, .time = time, .art = &lab_level->art, .canvas = ui->canvas};
}

void lab_level_draw_sky(const LabLevel *lab_level, const Ui *ui, Box box, double shade) {
    Moment moment = moment_of(lab_level, ui, 0);
    ui_frame(ui, UI_WELL, box_grown(box, 2), 1);
    canvas_clip(&ui->canvas, &box);
    scenery_draw_backdrops(&moment, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT), 0);
    canvas_clip(&ui->canvas, NULL);
    canvas_fill(&ui->canvas, box, colour_faded(COLOUR_INK, shade));
}

void lab_level_draw_ship(const LabLevel *lab_level, const Ui *ui, Vec2 at, double time, double opacity) {
    Moment moment = moment_of(lab_level, ui, time);
    ships_draw_posed(&moment, 0, (ShipPose){at, 0, 0.7, opacity});
}

#include "screens/labs/backlot.h"

#include "screens/stage/playlist.h"
#include "view/cast.h"
#include "view/scenery.h"

bool backlot_open(Backlot *backlot, const char *game_folder) {
    Playlist playlist;
    if (playlist_open(&playlist, GAME_PREFIX "first-light", game_folder))
        backlot->content = playlist_load(&playlist, 0);
    playlist_close(&playlist);
    if (!backlot->content) return false;
    const Level *level = &backlot->content->level;
    backlot->art = art_create(&backlot->content->arena, level->pictures, level->picture_count);
    return true;
}

void backlot_close(Backlot *backlot) {
    art_release(&backlot->art);
    content_free(backlot->content);
    *backlot = (Backlot){0};
}

static Moment moment_of(const Backlot *backlot, const Ui *ui, double time) {
    return (Moment){
        .level = &backlot->content->level, .time = time, .art = &backlot->art, .canvas = ui->canvas};
}

void backlot_draw_sky(const Backlot *backlot, const Ui *ui, Box box, double shade) {
    Moment moment = moment_of(backlot, ui, 0);
    ui_frame(ui, UI_WELL, box_grown(box, 2), 1);
    canvas_clip(&ui->canvas, &box);
    scenery_draw_backdrops(&moment, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT), 0);
    canvas_clip(&ui->canvas, NULL);
    canvas_fill(&ui->canvas, box, colour_faded(COLOUR_INK, shade));
}

void backlot_draw_ship(const Backlot *backlot, const Ui *ui, Vec2 at, double time, double opacity) {
    Moment moment = moment_of(backlot, ui, time);
    cast_draw_ship(&moment, at, 0, 0.7, opacity);
}

#include "screens/play/choosing.h"

#include "base/trig.h"
#include "screens/play/series.h"

#define NOTICING_SECONDS 0.45 /* in which a key that was hurrying the results along chooses nothing */
#define SHINE_SECONDS 0.5

enum { CARD_WIDTH = 140, CARD_GAP = 8, CARD_TOP = 62, CARD_HEIGHT = 126, TAKEN_Y = 224 };

static void go_ahead(Play *play, const Shell *shell, int card) {
    play->choosing.chosen = card;
    play->choosing.chosen_at = shell->time;
    playlist_prepare(&play->playlist, play->choosing.next_index);
}

void choosing_open(Play *play, Shell *shell, int next_index) {
    Offer offer = offer_after(play->stage.run.level, play->playlist.seed, next_index);
    play->phase = PLAY_CHOOSING;
    play->choosing = (Choosing){offer, next_index, .chosen = NONE};
    menu_open(&play->menu, shell->time);
    double left = (VIEW_WIDTH - offer.count * (CARD_WIDTH + CARD_GAP) + CARD_GAP) / 2.0;
    for (int i = 0; i < offer.count; i++)
        menu_add(&play->menu, ITEM_TILE, i,
                 box_at(left + i * (CARD_WIDTH + CARD_GAP), CARD_TOP, CARD_WIDTH, CARD_HEIGHT),
                 play->stage.run.level->kinds[offer.kinds[i]].title);
    menu_add(&play->menu, ITEM_BUTTON, MENU_BACK, box_at(VIEW_WIDTH - 76, 4, 70, ROW_HEIGHT), "Leave");
    if (offer.count == 0) go_ahead(play, shell, 0);
}

void choosing_handle(Play *play, Shell *shell, const SDL_Event *event) {
    Menu *menu = &play->menu;
    bool is_stuck = playlist_problems(&play->playlist) || play->playlist.awaited;
    if ((play->choosing.chosen != NONE && !is_stuck) || shell->time - menu->opened_at < NOTICING_SECONDS)
        return;
    int id = menu_handle(menu, shell, event).id;
    if (id == MENU_BACK && menu_selected(menu)->id != MENU_BACK) {
        menu_select(menu, MENU_BACK, shell->time); /* a pad's way back is also its bomb */
    } else if (id == MENU_BACK) {
        play->wants_title = true;
    } else if (id != MENU_NOTHING && play->choosing.chosen == NONE) {
        playlist_take_upgrade(&play->playlist,
                              play->stage.run.level->kinds[play->choosing.offer.kinds[id]].name);
        series_note_choice(play, shell);
        shell_sound(shell, MENU_SOUND_MEDAL);
        go_ahead(play, shell, id);
    }
}

Content *choosing_frame(Play *play, Shell *shell) {
    Playlist *playlist = &play->playlist;
    if (shell_await(shell, playlist->awaited)) playlist_prepare(playlist, play->choosing.next_index);
    bool is_ready = playlist->next && playlist_is_ready(playlist, shell->clock);
    bool is_time = is_ready && shell->time - play->choosing.chosen_at >= SHINE_SECONDS;
    return is_time ? playlist_load(playlist, play->choosing.next_index) : NULL;
}

static void draw_icon(const Stage *stage, const Ui *ui, int upgrade, Vec2 centre, double half, Colour tint) {
    const Look *look = &stage->run.level->kinds[upgrade].look;
    art_draw_sized(&stage->scene.art, &ui->canvas, (Sprite){look->picture, look->frames, 0},
                   box_grown((Box){centre, centre}, half), (Paint){.colour = tint});
}

void choosing_draw_taken(const Stage *stage, const Ui *ui, double y) {
    Attachments taken = stage->run.level->upgrades;
    double spacing =
        floor(scalar_clamp((VIEW_WIDTH - 40.0) / int_max(taken.count, 1), 1, UPGRADE_ICON_SIDE + 2));
    if (taken.count > 0)
        canvas_fill(&ui->canvas,
                    box_at(0, y - UPGRADE_ICON_SIDE / 2.0 - 3, VIEW_WIDTH, UPGRADE_ICON_SIDE + 7),
                    COLOUR_INK);
    for (int i = 0; i < taken.count; i++)
        draw_icon(stage, ui, taken.items[i].kind,
                  vec2(floor(VIEW_WIDTH / 2.0 + (i - (taken.count - 1) / 2.0) * spacing), y),
                  UPGRADE_ICON_SIDE / 2.0, COLOUR_NONE);
}

static void draw_card(const Play *play, const Shell *shell, const Ui *ui, const MenuItem *card) {
    const Choosing *choosing = &play->choosing;
    const Level *level = play->stage.run.level;
    int upgrade = choosing->offer.kinds[card->id];
    bool is_selected = card == menu_selected(&play->menu);
    double middle = card->box.min.x + CARD_WIDTH / 2.0;
    double bob = is_selected ? round(1.5 * trig_sin(shell->time * 300)) : 0;
    draw_icon(&play->stage, ui, upgrade, vec2(middle, CARD_TOP + 34 + bob), UPGRADE_ICON_SIDE,
              is_selected ? COLOUR_NONE : COLOUR_SILVER);
    bool fits = ui_text_width(ui, FONT_HEADING, card->label) < CARD_WIDTH - 8;
    ui_text(
        ui,
        (Style){fits ? FONT_HEADING : FONT_TEXT, is_selected ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_CENTRE},
        vec2(middle, CARD_TOP + 66), "%s", card->label);
    Box text = box_grown(card->box, -6);
    text.min.y = CARD_TOP + 84;
    ui_paragraph(ui, (Style){FONT_TEXT, is_selected ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE}, text,
                 level->kinds[upgrade].upgrade.about);
    int times = offer_times_taken(level, upgrade);
    if (times > 0)
        ui_text(ui, (Style){FONT_SMALL, COLOUR_GREEN, ALIGN_RIGHT}, vec2(card->box.max.x - 7, CARD_TOP + 7),
                "Have %d", times);
    if (choosing->chosen == NONE) return;
    double shine = menu_ease(shell->time, choosing->chosen_at, SHINE_SECONDS);
    canvas_fill(&ui->canvas, box_grown(card->box, -1),
                choosing->chosen == card->id
                    ? colour_faded(COLOUR_WHITE, (ui->spares_flashes ? 0.15 : 0.6) * (1 - shine))
                    : colour_faded(COLOUR_INK, 0.85 * shine));
}

void choosing_draw(const Play *play, const Shell *shell) {
    const Menu *menu = &play->menu;
    const Playlist *playlist = &play->playlist;
    ui_dim(&shell->ui, 0.7);
    Ui ui = sheet_draw(shell, EMBLEM_ENDLESS, play->choosing.offer.count > 0 ? "Choose one" : "Onwards",
                       menu->opened_at);
    bool is_saved = series_saved_run(&shell->profile, play->scorekeeper.purpose, play->scorekeeper.team);
    if (menu_selected(menu)->id == MENU_BACK)
        ui_text(&ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, CARD_TOP - 16),
                "%s",
                is_saved ? "The run is saved, and can be continued from here" : "This run is not saved");
    else
        ui_text(&ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, CARD_TOP - 16),
                "%s: for stage %d, and the rest of the run",
                series_label(playlist->open->mod.series, playlist->seed).text, play->choosing.next_index + 1);
    menu_draw(menu, &ui, shell->time);
    for (int i = 0; i < play->choosing.offer.count; i++)
        draw_card(play, shell, &ui, &menu->items[i]);
    if (play->stage.run.level->upgrades.count == 0) return;
    sheet_draw_subheading(&ui, vec2(SHEET_LEFT + 6, TAKEN_Y - 24), SHEET_RIGHT - 6, "Taken so far");
    choosing_draw_taken(&play->stage, &ui, TAKEN_Y);
}

#include "screens/play/play.h"

#include "screens/input/keys.h"
#include "screens/play/play_menu.h"
#include "screens/play/stage_card.h"
#include "screens/shell/problems.h"

/* How long a reloaded level's warnings stay up. */
#define WARNING_SECONDS 8.0

static void draw_level(const Play *play, const Shell *shell) {
    const Stage *stage = &play->stage;
    KeyNames names = keys_for_hints(&shell->profile.settings.bindings, devices_in_hand(&shell->devices),
                                    stage->run.world->player_count > 1);
    Ui hinting = shell->ui;
    hinting.key_names = &names;
    display_draw_play(&shell->display, &hinting, stage,
                      stage_is_running(stage) && !play_is_held(play, shell->cover) &&
                          !play->time_keys.is_rewinding);
}

void play_draw(const Play *play, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const Stage *stage = &play->stage;
    draw_level(play, shell);
    if (play->phase == PLAY_ENDING) {
        finale_draw(&play->finale, shell, stage->run.world);
        return;
    }
    bool has_room = !shell->display.shows_panel;
    bool is_numbered = play->ledger.purpose != PURPOSE_MATCH && play->playlist.open->mod.level_count > 1;
    if (play_is_editing(play) && has_room && *stage->run.level->file)
        editor_draw(&play->editor, stage, ui);
    else if (!play_is_editing(play) && has_room && play_is_flying(play, shell->cover))
        stage_card_draw(ui, stage->run.level->name, is_numbered ? play->playing_index + 1 : 0,
                        shell->time - play->opened_at);
    time_keys_draw(&play->time_keys, stage, ui);
    if (play->phase != PLAY_FLYING && shell->cover == COVER_NONE) play_menu_draw(play, shell);

    const Diagnostics *problems = playlist_problems(&play->playlist);
    if (problems)
        problems_draw(ui, problems, "Play goes on without this save. Mend the file and save it again.");
    else if (shell->time - play->reloaded_at < WARNING_SECONDS)
        problems_draw(ui, &stage->content->diagnostics, "The level has loaded all the same.");
}

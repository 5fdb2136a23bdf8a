/* What a key, a pad or a touch does in each phase of a game. */
#include "screens/play/play.h"

#include "screens/input/keys.h"
#include "screens/play/choosing.h"
#include "screens/play/play_menu.h"
#include "view/soundtrack.h"

static void pause_game(Play *play, const Shell *shell) {
    if (play->phase != PLAY_FLYING || !stage_is_running(&play->stage) || play->time_keys.is_frozen) return;
    play->phase = PLAY_PAUSED;
    play_menu_open(play, shell);
}

static InputMapping mapping_of(Play *play, const Shell *shell, Ticks now) {
    return (InputMapping){&play->stage.run, &play->input_use, &shell->profile.settings.bindings,
                          play_is_flying(play, shell->cover), now};
}

/* The player's hands have left the controls, whether or not any release was heard. */
static void interrupt(Play *play, const Shell *shell, Ticks now) {
    InputMapping mapping = mapping_of(play, shell, now);
    input_let_go(&mapping);
    play->time_keys.is_rewinding = false;
    if (!play_is_editing(play) && !play_is_automatic(play)) pause_game(play, shell);
}

bool play_click_is_escape(Play *play, const Shell *shell, int button) {
    InputMapping mapping = mapping_of(play, shell, 0);
    if (input_wants_click(&mapping, button)) return false;
    return button == SDL_BUTTON_RIGHT || (button == SDL_BUTTON_MIDDLE && play->phase <= PLAY_PAUSED);
}

void play_handle_pad(Play *play, const Shell *shell, PadEvent event, Ticks now) {
    InputMapping mapping = mapping_of(play, shell, now);
    input_map_pad(&mapping, event);
    if (event.kind == PAD_REMOVED) interrupt(play, shell, now);
}

void play_handle_touch(Play *play, const Shell *shell, Touch touch, Ticks now) {
    InputMapping mapping = mapping_of(play, shell, now);
    input_map_touch(&mapping, touch);
}

/* Rewinding, slow motion and single steps. True when the event was one of their keys. */
static bool handle_time_keys(Play *play, const Shell *shell, const SDL_Event *event, Ticks now) {
    bool is_allowed =
        shell->cover == COVER_NONE && (play->phase == PLAY_FLYING || play->phase == PLAY_RESULTS);
    bool are_offered = display_has_overlay(&shell->display) &&
                       !keys_is_bound(&shell->profile.settings.bindings, keys_pressed_or_repeated(event));
    const Run *run = &play->stage.run;
    int64_t steps_before = run->steps;
    if (!is_allowed && event->type != SDL_KEYUP) return false;
    if (!time_keys_handle(&play->time_keys, &play->stage, event, are_offered, now)) return false;
    if (run->steps != steps_before) soundtrack_play(shell->speaker, run->level, run->world, &run->events);
    return true;
}

/* Pausing with the mouse is how someone who has steered with keys changes over to it. */
static void pause_on_request(Play *play, const Shell *shell) {
    if (shell->devices.held_mouse_buttons[SDL_BUTTON_MIDDLE]) play->input_use.has_steered = false;
    pause_game(play, shell);
}

static bool goes_back_to_editor(const Play *play, const Bindings *bindings, SDL_Scancode key) {
    bool is_spare_enter =
        key == SDL_SCANCODE_RETURN && !play_is_editing(play) && !keys_is_bound(bindings, key);
    return play->options.is_from_editor && (key == SDL_SCANCODE_ESCAPE || is_spare_enter);
}

void play_handle(Play *play, Shell *shell, const SDL_Event *event, Ticks now) {
    InputMapping mapping = mapping_of(play, shell, now);
    input_map_event(&mapping, &shell->window, event);
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                           event->window.event == SDL_WINDOWEVENT_MINIMIZED))
        interrupt(play, shell, now);
    if (handle_time_keys(play, shell, event, now) || shell->cover != COVER_NONE) return;
    switch (play->phase) {
    case PLAY_FLYING:
        if (goes_back_to_editor(play, mapping.bindings, keys_pressed(event)))
            play->wants_title = true;
        else if (keys_pressed(event) == SDL_SCANCODE_ESCAPE)
            pause_on_request(play, shell);
        else if (play_is_editing(play))
            roaming_handle(&play->roaming, &play->stage, mapping.bindings, &shell->window, event);
        break;
    case PLAY_PAUSED:
    case PLAY_RESULTS: play_menu_handle(play, shell, event); break;
    case PLAY_CHOOSING: choosing_handle(play, shell, event); break;
    case PLAY_ENDING: play->wants_title = !finale_handle(&play->finale, shell, event); break;
    }
}

/* A finger that is on an arrow when a pause or a tally ends means to steer. */
void play_follow_hands(Play *play, const Shell *shell) {
    InputMapping mapping = mapping_of(play, shell, run_latest_frame(&play->stage.run));
    if (mapping.is_flying && !play->was_flying) input_take_hold(&mapping, &shell->devices);
    play->was_flying = mapping.is_flying;
}

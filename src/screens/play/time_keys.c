#include "screens/play/time_keys.h"

#include "screens/input/keys.h"

static const int SLOWDOWNS[] = {1, 4, 20};

static void freeze_or_step(TimeKeys *keys, Stage *stage, Ticks now) {
    if (keys->is_frozen) {
        run_skip(&stage->run, now);
        stage_single_step(stage);
    }
    keys->is_frozen = stage_is_running(stage);
}

bool time_keys_handle(TimeKeys *keys, Stage *stage, const SDL_Event *event, bool are_offered, Ticks now) {
    SDL_Scancode key = keys_pressed_or_repeated(event);
    if (key == SDL_SCANCODE_BACKSPACE)
        keys->is_rewinding = true;
    else if (event->type == SDL_KEYUP && event->key.keysym.scancode == SDL_SCANCODE_BACKSPACE)
        keys->is_rewinding = false;
    else if (key == SDL_SCANCODE_PERIOD && are_offered)
        freeze_or_step(keys, stage, now);
    else if (keys_pressed(event) == SDL_SCANCODE_COMMA && are_offered)
        keys->slowness = (keys->slowness + 1) % COUNT_OF(SLOWDOWNS);
    else if (keys->is_frozen && (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_ESCAPE))
        keys->is_frozen = false;
    else
        return false;
    return true;
}

int time_keys_slowdown(const TimeKeys *keys) {
    return SLOWDOWNS[keys->slowness];
}

static const char *rewind_news(const Recording *recording) {
    if (recording->is_full) return "This run has gone on too long to be rewound";
    return recording->steps == 0 ? "Rewound to the start" : "←← Rewinding: let go to play on";
}

void time_keys_draw(const TimeKeys *keys, const Stage *stage, const Ui *ui) {
    char line[128];
    if (keys->is_rewinding) {
        canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT), colour_faded(COLOUR_TEAL, 0.14));
        snprintf(line, sizeof line, "%s", rewind_news(&stage->run.recording));
    } else if (keys->is_frozen) {
        snprintf(line, sizeof line, "Frozen   [%s] one step   [Enter] play on",
                 keys_label(SDL_SCANCODE_PERIOD).text);
    } else if (keys->slowness > 0) {
        snprintf(line, sizeof line, "Slow motion, 1/%d   [%s] %s", SLOWDOWNS[keys->slowness],
                 keys_label(SDL_SCANCODE_COMMA).text,
                 keys->slowness + 1 < COUNT_OF(SLOWDOWNS) ? "slower" : "full speed");
    } else {
        return;
    }
    ui_key_banner(ui, FONT_TEXT, COLOUR_YELLOW, VIEW_HEIGHT - 46, line);
}

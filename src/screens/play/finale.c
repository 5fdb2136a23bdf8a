#include "screens/play/finale.h"

#include "base/utf8.h"
#include "screens/input/keys.h"
#include "screens/menus/sheet.h"

#define DAWN_SECONDS 2.0
#define LETTERS_PER_SECOND 32.0
#define READING_SECONDS 2.6
#define FADE_SECONDS 0.4

/* So that the press that was meant for the last line does not close the whole thing. */
#define LAST_CARD_SECONDS 0.8

enum { TEXT_WIDTH = 440, SLACK = 50, TEXT_BOTTOM = VIEW_HEIGHT - 22 };

void finale_open(Finale *finale, const Ending *ending, double time) {
    *finale = (Finale){ending, .began_at = time, .line_at = time + DAWN_SECONDS};
    finale->art = art_create(&finale->arena, ending->picture, ending->picture != NULL);
}

void finale_close(Finale *finale) {
    art_release(&finale->art);
    arena_free(&finale->arena);
    *finale = (Finale){0};
}

static bool is_at_end(const Finale *finale) {
    return finale->line == finale->ending->line_count;
}

static double typing_seconds(const Finale *finale) {
    const char *line = finale->ending->lines[finale->line];
    return utf8_count(line, line + strlen(line)) / LETTERS_PER_SECOND;
}

bool finale_handle(Finale *finale, const Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = menu_key(&shell->profile.settings.bindings, keys_pressed(event));
    if (key != SDL_SCANCODE_RETURN && key != SDL_SCANCODE_ESCAPE && event->type != SDL_MOUSEBUTTONDOWN)
        return true;
    double age = shell->time - finale->line_at;
    if (is_at_end(finale)) return age < LAST_CARD_SECONDS;
    if (key != SDL_SCANCODE_ESCAPE && age < typing_seconds(finale)) {
        finale->line_at = shell->time - typing_seconds(finale);
    } else {
        finale->line = key == SDL_SCANCODE_ESCAPE ? finale->ending->line_count : finale->line + 1;
        finale->line_at = shell->time;
    }
    return true;
}

void finale_frame(Finale *finale, Speaker *speaker, double time) {
    while (!is_at_end(finale) && time > finale->line_at + typing_seconds(finale) + READING_SECONDS) {
        finale->line_at += typing_seconds(finale) + READING_SECONDS;
        finale->line++;
    }
    speaker_play_music(speaker, &finale->ending->music);
}

/* Each row is placed as it will be when it is whole, so the letters stay put as they come. */
static void draw_line(const Finale *finale, const Ui *ui, double age) {
    const char *line = finale->ending->lines[finale->line];
    const char *end = line;
    for (int count = (int)(age * LETTERS_PER_SECOND); count > 0 && *end; count--)
        utf8_next(&end);

    double opacity = (typing_seconds(finale) + READING_SECONDS - age) / FADE_SECONDS;
    Style style = {FONT_HEADING, colour_faded(COLOUR_WHITE, opacity), ALIGN_LEFT};
    /* Rows of about equal length look better than a long one and a stub. */
    double whole = ui_text_width(ui, style.font, line);
    double width = scalar_min(whole / ceil(whole / TEXT_WIDTH) + SLACK, TEXT_WIDTH);
    double y = TEXT_BOTTOM - ui_paragraph(ui, style, box_at(0, 0, width, 0), line);
    for (const char *row = line; row < end; y += ROW_HEIGHT) {
        size_t length = ui_fitting_length(ui, style.font, row, width);
        double left = floor((VIEW_WIDTH - font_width(ui->fonts[style.font], row, length)) / 2.0);
        ui_text(ui, style, vec2(left, y), "%.*s", int_min((int)length, (int)(end - row)), row);
        row += length + (row[length] == ' ');
    }
}

static void draw_last_card(const Ui *ui, const World *world, double age) {
    double opacity = age / LAST_CARD_SECONDS;
    ui_headline(ui, (Style){FONT_HEADING, colour_faded(COLOUR_ORANGE, opacity), ALIGN_CENTRE},
                vec2(VIEW_WIDTH / 2.0, 174), "The End");
    ui_text(ui, (Style){FONT_HEADING, colour_faded(COLOUR_WHITE, opacity), ALIGN_CENTRE},
            vec2(VIEW_WIDTH / 2.0, 206), "%s points, on %s", figure_of(world->tally.score).text,
            difficulty_name(world->options.difficulty));
    ui_text(ui, (Style){FONT_TEXT, colour_faded(COLOUR_STEEL, opacity - 1), ALIGN_CENTRE},
            vec2(VIEW_WIDTH / 2.0, 226), "Thank you for flying");
}

void finale_draw(const Finale *finale, const Shell *shell, const World *world) {
    const Ui *ui = &shell->ui;
    ui_dim(ui, finale->art.count > 0 ? 1 : 0.4);
    canvas_fill(&ui->canvas, box_at(0, VIEW_HEIGHT, VIEW_WIDTH, HUD_HEIGHT), COLOUR_INK);
    if (finale->art.count > 0)
        art_draw(&finale->art, &ui->canvas, (Sprite){0, 1, 0}, vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT / 2.0),
                 PAINT_PLAIN);
    ui_shade(ui, VIEW_HEIGHT, 150);
    ui_dim(ui, 1 - (shell->time - finale->began_at) / DAWN_SECONDS);

    double age = shell->time - finale->line_at;
    if (is_at_end(finale))
        draw_last_card(ui, world, age);
    else
        draw_line(finale, ui, age);
    ui_key_line(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(VIEW_WIDTH - 6, VIEW_HEIGHT + 4),
                shell->devices.last_used == DEVICE_PAD     ? "[A] go on"
                : shell->devices.last_used == DEVICE_TOUCH ? "Tap to go on"
                                                           : "[Enter] go on");
}

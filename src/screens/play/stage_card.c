#include "screens/play/stage_card.h"

#include "screens/menus/menu.h"

#define FADE_SECONDS 0.35
#define CARD_SECONDS 2.4

enum { TOP = 56, SLIDE = 40 };

void stage_card_draw(const Ui *ui, const char *name, int number, const char *note, double age) {
    ui_dim(ui, 1 - age / FADE_SECONDS);
    double opacity = scalar_min(scalar_min(age, CARD_SECONDS - age) / FADE_SECONDS, 1);
    if (opacity <= 0) return;
    double arrival = menu_ease(age, 0, 2 * FADE_SECONDS);
    double slide = round(SLIDE * (1 - arrival));
    FontSize font = 2 * ui_text_width(ui, FONT_HEADING, name) < VIEW_WIDTH - 20 ? FONT_HEADING : FONT_TEXT;
    double half = floor((ui_text_width(ui, font, name) + 16) * arrival);
    if (number > 0)
        ui_text(ui, (Style){FONT_TEXT, colour_faded(COLOUR_WHITE, opacity), ALIGN_CENTRE},
                vec2(VIEW_WIDTH / 2.0 - slide, TOP - 12), "Stage %d", number);
    ui_headline(ui, (Style){font, colour_faded(COLOUR_CYAN, opacity), ALIGN_CENTRE},
                vec2(VIEW_WIDTH / 2.0 + slide, TOP), name);
    canvas_fill(&ui->canvas, box_at(VIEW_WIDTH / 2.0 - half, TOP + 28, 2 * half, 1),
                colour_faded(COLOUR_CYAN, opacity));
    ui_text(ui, (Style){FONT_TEXT, colour_faded(COLOUR_SILVER, opacity), ALIGN_CENTRE},
            vec2(VIEW_WIDTH / 2.0 - slide, TOP + 33), "%s", note);
}

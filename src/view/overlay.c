#include "view/overlay.h"

#include "game/actor.h"
#include "view/talk_view.h"

enum { BOSS_BAR_WIDTH = 180 };

#define CARD_SECONDS 2.8
#define FILLING_SECONDS 1.5

/* A band of hazard stripes opens, with the name on it, and closes again. */
static void draw_boss_banner(const Ui *ui, const char *title, double age) {
    enum { MIDDLE = 58, HALF_HEIGHT = 19, STRIPE = 16, MARCH_SPEED = 60 };
    double openness = scalar_min(scalar_min(age, CARD_SECONDS - age) * 5, 1);
    if (openness <= 0) return;
    double half = round(HALF_HEIGHT * openness);
    canvas_fill(&ui->canvas, box_at(0, MIDDLE - half, VIEW_WIDTH, 2 * half), colour_faded(COLOUR_INK, 0.72));
    for (int side = -1; side <= 1; side += 2)
        for (int i = -2; i < VIEW_WIDTH / STRIPE + 2; i++)
            for (int row = 0; row < 3; row++)
                canvas_fill(&ui->canvas,
                            box_at(i * STRIPE + side * floor(fmod(age * MARCH_SPEED, STRIPE)) - row,
                                   MIDDLE + side * half - 1 + row, STRIPE / 2.0, 1),
                            COLOUR_PINK);
    if (openness < 0.7) return;
    FontSize font = 2 * ui_text_width(ui, FONT_HEADING, title) < VIEW_WIDTH - 20 ? FONT_HEADING : FONT_SMALL;
    double slide = 5 * (CARD_SECONDS / 2 - age) + 300 * pow(scalar_max(0.45 - age, 0), 2);
    ui_headline_on_dark(ui, (Style){font, COLOUR_PINK, ALIGN_CENTRE},
                        vec2(round(VIEW_WIDTH / 2.0 + slide), MIDDLE - ui_text_height(font) - 1), title);
}

typedef struct {
    double left, full;
} Health;

static void draw_health(const Ui *ui, Health health, double top, double height, Colour colour) {
    double left = (VIEW_WIDTH - BOSS_BAR_WIDTH) / 2.0;
    double width = ceil(BOSS_BAR_WIDTH * health.left / health.full);
    ui_frame(ui, UI_WELL, box_at(left - 2, top - 2, BOSS_BAR_WIDTH + 4, height + 4), 1);
    canvas_fill(&ui->canvas, box_at(left, top, width, height), colour);
    canvas_fill(&ui->canvas, box_at(left, top, width, 1), colour_faded(COLOUR_WHITE, 0.6));
}

static void add_shields(Health *shields, const Moment *moment, const Actor *boss) {
    const Kind *kinds = moment->level->kinds;
    const Actors *actors = &moment->world->actors;
    Attachments parts = kinds[boss->kind].parts;
    for (int i = 0; i < parts.count; i++) {
        const Kind *part = &kinds[parts.items[i].kind];
        if (!kind_is_indestructible(part)) shields->full += part->enemy.health;
    }
    for (const Actor *part = boss; part < actors->items + actors->count; part++)
        if (part->owner == boss->id && !kind_is_indestructible(&kinds[part->kind]))
            shields->left += part->health;
}

static bool has_shown_itself(const Moment *moment, const Actor *actor) {
    const Actor *whole = actor_whole(moment->world, actor);
    Vec2 half_size = vec2_scale(moment->level->kinds[whole->kind].look.size, 0.5);
    return whole->is_met || (whole->seen && moment_shows(moment, whole->position, half_size));
}

/* While a boss cannot be hurt its bar is grey, and that of any parts that shield it is below. */
static void draw_boss_health(const Ui *ui, const Moment *moment, double filled) {
    Health bosses = {0};
    Health shields = {0};
    bool is_proof = true;
    const char *title = "";
    const Kind *kinds = moment->level->kinds;
    const Actors *actors = &moment->world->actors;
    for (const Actor *actor = actors->items; actor < actors->items + actors->count; actor++) {
        const EnemyKind *enemy = &kinds[actor->kind].enemy;
        if (!actor_is_enemy(moment->level, actor) || !enemy->boss || !has_shown_itself(moment, actor))
            continue;
        bosses.left += actor->health;
        bosses.full += actor->full_health;
        title = kinds[actor->kind].title;
        is_proof &= actor_is_proof(moment->world, moment->level, actor);
        if (enemy->shielded && actor->part_count > 0) add_shields(&shields, moment, actor);
    }
    if (bosses.full == 0) return;
    shields.full = scalar_max(shields.full, shields.left);
    bosses.left = scalar_min(bosses.left, bosses.full * filled);
    draw_health(ui, bosses, 6, 5, is_proof ? COLOUR_STEEL : COLOUR_PINK);
    if (shields.left > 0) draw_health(ui, shields, 14, 3, COLOUR_YELLOW);
    if (!*title) return;
    double right = (VIEW_WIDTH - BOSS_BAR_WIDTH) / 2.0 - 3;
    double width = ui_text_width(ui, FONT_SMALL, title) + 8;
    ui_frame(ui, UI_WELL, box_at(right - width, 4, width, 9), 1);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_WHITE, ALIGN_RIGHT}, vec2(right - 4, 6), "%s", title);
}

static void draw_points(const Ui *ui, const Match *match, bool can_be_scored_against) {
    Ui large = *ui;
    large.canvas.scale *= 2;
    ui_text(&large, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_RIGHT}, vec2(VIEW_WIDTH / 4.0 - 10, 12), "%d",
            match->points[0]);
    if (can_be_scored_against)
        ui_text(&large, (Style){FONT_HEADING, COLOUR_PINK, ALIGN_LEFT}, vec2(VIEW_WIDTH / 4.0 + 10, 12), "%d",
                match->points[1]);
}

static double banner_age(const Moment *moment, const Effects *effects) {
    return effects->banner.title ? moment->time - effects->banner.time : INFINITY;
}

void overlay_draw_behind(const Ui *ui, const Moment *moment, const Effects *effects) {
    Ui lowered = ui_shifted(ui, vec2(0, moment->covered_top));
    if (moment->level->pong.opponent != NONE)
        draw_points(&lowered, &moment->world->match,
                    !moment->level->pong.has_lives || world_is_versus(moment->world));
    if (effects->banner.title) draw_boss_banner(ui, effects->banner.title, banner_age(moment, effects));
}

void overlay_draw_edges(const Ui *ui, const Moment *moment, const Effects *effects) {
    Ui lowered = ui_shifted(ui, vec2(0, moment->covered_top));
    draw_boss_health(&lowered, moment, scalar_max(banner_age(moment, effects), 0) / FILLING_SECONDS);
    if (moment->world->hint != NONE) talk_view_draw(ui, moment);
}

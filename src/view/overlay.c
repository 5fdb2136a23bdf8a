#include "view/overlay.h"

#include "game/actor.h"
#include "game/score.h"
#include "view/hud.h"
#include "view/talk_view.h"

enum { BOSS_BAR_WIDTH = 180 };

/* It stands above the score, with a bar that fills towards the next. */
static void draw_multiplier(const Ui *ui, const World *world) {
    enum { LEFT = 3, TOP = VIEW_HEIGHT - 13, WIDTH = 55, BAR_LEFT = 23, BAR_WIDTH = 31 };
    int multiplier = score_multiplier(world);
    double opacity = scalar_min(world->multiplier_bonus * 8, 1);
    Colour colour = colour_faded(multiplier > 1 ? COLOUR_YELLOW : COLOUR_STEEL, opacity);
    ui_frame(ui, UI_WELL, box_at(LEFT, TOP, WIDTH, HUD_WELL_HEIGHT), 0.85 * opacity);
    ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_LEFT}, vec2(LEFT + 4, TOP + 2), "×%d", multiplier);
    canvas_fill(&ui->canvas, box_at(BAR_LEFT, TOP + 4, BAR_WIDTH, 3), colour_faded(COLOUR_SLATE, opacity));
    canvas_fill(&ui->canvas, box_at(BAR_LEFT, TOP + 4, ceil(BAR_WIDTH * fmod(world->multiplier_bonus, 1)), 3),
                colour);
}

/* Beside the multiplier, for the longest of those that are going on. */
static void draw_rally(const Ui *ui, const World *world) {
    enum { LEFT = 60, TOP = VIEW_HEIGHT - 13, WIDTH = 50 };
    int returns = 0;
    for (int i = 0; i < world->ball_count; i++)
        returns = int_max(returns, world->balls[i].returns);
    if (returns < 2) return;
    ui_frame(ui, UI_WELL, box_at(LEFT, TOP, WIDTH, HUD_WELL_HEIGHT), 0.85);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_ORANGE, ALIGN_LEFT}, vec2(LEFT + 4, TOP + 3), "Rally");
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_RIGHT}, vec2(LEFT + WIDTH - 4, TOP + 2), "%d",
            returns);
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
static void draw_boss_health(const Ui *ui, const Moment *moment) {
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
    draw_health(ui, bosses, 6, 5, is_proof ? COLOUR_STEEL : COLOUR_PINK);
    if (shields.left > 0) draw_health(ui, shields, 14, 3, COLOUR_YELLOW);
    if (!*title) return;
    double right = (VIEW_WIDTH - BOSS_BAR_WIDTH) / 2.0 - 3;
    double width = ui_text_width(ui, FONT_SMALL, title) + 8;
    ui_frame(ui, UI_WELL, box_at(right - width, 4, width, 9), 1);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_WHITE, ALIGN_RIGHT}, vec2(right - 4, 6), "%s", title);
}

static void draw_points(const Ui *ui, const Match *match) {
    Ui large = *ui;
    large.canvas.scale *= 2;
    ui_text(&large, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_RIGHT}, vec2(VIEW_WIDTH / 4.0 - 10, 12), "%d",
            match->points[0]);
    ui_text(&large, (Style){FONT_HEADING, COLOUR_PINK, ALIGN_LEFT}, vec2(VIEW_WIDTH / 4.0 + 10, 12), "%d",
            match->points[1]);
}

void overlay_draw(const Ui *ui, const Moment *moment) {
    if (moment->level->pong.opponent != NONE) draw_points(ui, &moment->world->match);
    if (moment->world->multiplier_bonus > 0) draw_multiplier(ui, moment->world);
    draw_rally(ui, moment->world);
    draw_boss_health(ui, moment);
    if (moment->world->hint != NONE) talk_view_draw(ui, moment);
}

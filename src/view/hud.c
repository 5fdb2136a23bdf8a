#include "view/hud.h"

#include "game/detours.h"
#include "game/player.h"
#include "game/terrain.h"
#include "view/hud_layout.h"
#include "view/hud_score.h"

enum { ICON_SPACING = 9, MOST_ICONS = 5 };

/* The frames of STOCK_ICONS. */
typedef enum {
    ICON_LIFE,
    ICON_HULL,
    ICON_HULL_LOST,
    ICON_POWER,
    ICON_POWER_LACKING,
    ICON_POINT,
    ICON_POINT_LACKING,
    ICON_CURSOR,
    ICON_BOMB,
    ICON_POINT_AGAINST
} Icon;

static void draw_readout(const Ui *ui, double middle, const char *label, Colour colour, const char *value) {
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE}, vec2(middle, VIEW_HEIGHT + 2), "%s", label);
    ui_text(ui, (Style){FONT_SMALL, colour, ALIGN_CENTRE}, vec2(middle, VIEW_HEIGHT + 8), "%s", value);
}

void hud_draw_strip(const Ui *ui, LoopReadout loop) {
    ui_picture(ui, UI_HUD, vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT + HUD_HEIGHT / 2.0));
    char fps[16] = "-";
    char speed[16] = "-";
    if (loop.fps > 0) {
        snprintf(fps, sizeof fps, loop.fps < 999.95 ? "%.1f" : "%.0f", loop.fps);
        if (!loop.has_no_speed) snprintf(speed, sizeof speed, "%.0f%%", loop.speed * 100);
    }
    bool is_true = fabs(loop.speed - 1) < 0.025 || loop.fps == 0;
    canvas_fill(&ui->canvas, (Box){{READOUT_LEFT, VIEW_HEIGHT + 1}, {VIEW_WIDTH, SCREEN_HEIGHT}}, COLOUR_INK);
    draw_readout(ui, READOUT_LEFT + 16, "Cap", COLOUR_WHITE, loop.cap);
    draw_readout(ui, READOUT_LEFT + 44, "FPS", COLOUR_WHITE, fps);
    draw_readout(ui, READOUT_LEFT + 73, "Speed",
                 loop.is_paused || loop.has_no_speed ? COLOUR_STEEL
                 : is_true                           ? COLOUR_GREEN
                                                     : COLOUR_ORANGE,
                 loop.is_paused ? "paused" : speed);
    if (loop.motion)
        ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_RIGHT}, vec2(VIEW_WIDTH - 4, VIEW_HEIGHT - 8),
                "Motion: %s", loop.motion);
}

static void draw_icon(const Ui *ui, const Moment *moment, Icon icon, double x) {
    art_draw(moment->art, &ui->canvas, sprite_of_stock(moment->level, STOCK_ICONS, (int)icon),
             vec2(x, MIDDLE_Y), PAINT_PLAIN);
}

static void draw_count(const Ui *ui, const Moment *moment, Icon icon, int count, double x) {
    draw_icon(ui, moment, icon, x + ICON_SPACING / 2.0);
    ui_text(ui, (Style){FONT_TEXT, count > 0 ? COLOUR_WHITE : COLOUR_SLATE, ALIGN_LEFT},
            vec2(x + ICON_SPACING + 2, HUD_TEXT_Y), "%d", count);
}

/* Gives where it ends. */
static double draw_gauge(const Ui *ui, const Moment *moment, Icon full, Icon empty, int count, int capacity,
                         double x) {
    if (capacity > MOST_ICONS) {
        draw_count(ui, moment, full, count, x);
        return x + 3 * ICON_SPACING;
    }
    for (int i = 0; i < capacity; i++)
        draw_icon(ui, moment, i < count ? full : empty, x + (i + 0.5) * ICON_SPACING);
    return x + capacity * ICON_SPACING;
}

static double share_done(const Level *level, double way) {
    return scalar_min(way / track_at(level, INFINITY).way, 1);
}

static void draw_progress(const Ui *ui, const Moment *moment, double left) {
    const Level *level = moment->level;
    double width = RALLY_LEFT - 8 - left;
    double done = floor(width * share_done(level, detours_place(moment->world, level).way));
    canvas_fill(&ui->canvas, box_at(left - 1, MIDDLE_Y - 2.5, width + 2, 5), COLOUR_INK);
    canvas_fill(&ui->canvas, box_at(left, MIDDLE_Y - 1.5, width, 3), COLOUR_SLATE);
    canvas_fill(&ui->canvas, box_at(left, MIDDLE_Y - 1.5, done, 3), COLOUR_TEAL);
    for (int i = 0; i < level->checkpoint_count && level->checkpoint_count < width / 3; i++)
        canvas_fill(
            &ui->canvas,
            box_at(left + floor(width * share_done(level, track_for_ship(level, level->checkpoints[i]).way +
                                                              ROOM_BEHIND_SHIP)),
                   MIDDLE_Y - 3.5, 1, 7),
            i < moment->world->checkpoints_passed ? COLOUR_CYAN : COLOUR_STEEL);
    canvas_fill(&ui->canvas, box_at(left + done - 1, MIDDLE_Y - 2.5, 2, 5), COLOUR_WHITE);
}

static const char *title_of(const Kind *kind) {
    return *kind->title ? kind->title : kind->name;
}

static double draw_label(const Ui *ui, Colour colour, const char *label, double x) {
    return x + 3 +
           ui_text(ui, (Style){FONT_SMALL, colour, ALIGN_LEFT}, vec2(x, HUD_TEXT_Y + 1), "%.16s", label);
}

static void draw_match_status(const Ui *ui, const Moment *moment) {
    const World *world = moment->world;
    const PongRules *pong = &moment->level->pong;
    bool is_versus = world_is_versus(world);
    double x = 66;
    if (pong->opponent != NONE) {
        x = draw_label(ui, COLOUR_CYAN, is_versus ? "Left" : world->options.is_coop ? "Both" : "You", x);
        x = 12 +
            draw_gauge(ui, moment, ICON_POINT, ICON_POINT_LACKING, world->match.points[0], pong->points, x);
    }
    if (pong->has_lives && !is_versus) {
        draw_count(ui, moment, ICON_LIFE, players_most_lives(world), x);
        x += 4 * ICON_SPACING;
    } else {
        const char *other = is_versus                ? "Right"
                            : pong->opponent == NONE ? "Missed"
                                                     : title_of(&moment->level->kinds[pong->opponent]);
        x = draw_label(ui, COLOUR_PINK, other, x);
        x = 12 + draw_gauge(ui, moment, ICON_POINT_AGAINST, ICON_POINT_LACKING, world->match.points[1],
                            pong->points, x);
    }
    if (pong->opponent != NONE || !world->has_bricks) return;
    x = draw_label(ui, COLOUR_STEEL, "Bricks", x);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(x, HUD_TEXT_Y), "%d",
            terrain_bricks_left(world, moment->level));
}

/* A bracket after the hull for each hit that the shield has left. Gives where the room for them ends. */
static double draw_shield(const Ui *ui, int shield, double x) {
    enum { MOST_BRACKETS = 3, BRACKET_SPACING = 3 };
    for (int i = 0; i < int_min(shield, MOST_BRACKETS); i++) {
        double left = x + i * BRACKET_SPACING;
        canvas_fill(&ui->canvas, box_at(left, MIDDLE_Y - 3.5, 1, 1), COLOUR_CYAN);
        canvas_fill(&ui->canvas, box_at(left + 1, MIDDLE_Y - 2.5, 1, 5), COLOUR_WHITE);
        canvas_fill(&ui->canvas, box_at(left, MIDDLE_Y + 2.5, 1, 1), COLOUR_CYAN);
    }
    return x + MOST_BRACKETS * BRACKET_SPACING;
}

static void draw_ship_status(const Ui *ui, const Moment *moment) {
    enum { TITLE_ROOM = 28 };
    const Level *level = moment->level;
    const Loadout *loadout = &moment->world->players[0].loadout;
    int upgrades = weapon_upgrades(level, loadout->weapon);
    draw_count(ui, moment, ICON_LIFE, loadout->lives, 63);
    draw_count(ui, moment, ICON_BOMB, loadout->bombs, 86);
    double x = draw_gauge(ui, moment, ICON_HULL, ICON_HULL_LOST, loadout->hull,
                          ship_full_hull(moment->world, level), 109);
    x = draw_shield(ui, loadout->shield, x + 1);
    if (loadout->weapon != NONE && *level->kinds[loadout->weapon].title)
        x = scalar_max(draw_label(ui, COLOUR_SILVER, level->kinds[loadout->weapon].title, x), x + TITLE_ROOM);
    x = draw_gauge(ui, moment, ICON_POWER, ICON_POWER_LACKING, int_min(loadout->power, upgrades) + 1,
                   upgrades + 1, x);
    x = 6 + draw_gauge(ui, moment, ICON_POINT, ICON_POINT_LACKING, ship_drones(level, loadout),
                       ship_top_power(level, loadout->weapon) - upgrades, x);
    if (level->scroll_speed > 0 && x < RALLY_LEFT - 3 * ICON_SPACING) draw_progress(ui, moment, x);
}

/* With two there is no room for the weapons' names, and the way through the level is the strip's top edge. */
static void draw_shared_status(const Ui *ui, const Moment *moment) {
    enum { LEFT = 61, WIDTH = 114 };
    const World *world = moment->world;
    const Level *level = moment->level;
    if (level->scroll_speed > 0)
        canvas_fill(
            &ui->canvas,
            box_at(0, VIEW_HEIGHT, floor(VIEW_WIDTH * share_done(level, detours_place(world, level).way)), 1),
            COLOUR_CYAN);
    for (int i = 0; i < world->player_count; i++) {
        const Loadout *loadout = &world->players[i].loadout;
        double left = LEFT + i * WIDTH;
        ui_frame(ui, UI_WELL, box_at(left - 1, WELL_TOP, 10, HUD_WELL_HEIGHT), 1);
        ui_text(ui, (Style){FONT_TEXT, colour_of_player(i), ALIGN_CENTRE}, vec2(left + 4, HUD_TEXT_Y), "%d",
                i + 1);
        if (loadout->lives == 0) {
            bool has_beacon =
                world->checkpoints_passed < level->checkpoint_count && players_flying(world) > 0;
            ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_LEFT}, vec2(left + 11, HUD_TEXT_Y + 1), "%s",
                    has_beacon ? "Back at the next beacon" : "No ships left");
            continue;
        }
        draw_count(ui, moment, ICON_LIFE, loadout->lives, left + 9);
        draw_count(ui, moment, ICON_BOMB, loadout->bombs, left + 28);
        draw_count(ui, moment, ICON_POWER,
                   int_min(loadout->power, ship_top_power(level, loadout->weapon)) + 1, left + 47);
        double x = draw_gauge(ui, moment, ICON_HULL, ICON_HULL_LOST, loadout->hull,
                              ship_full_hull(world, level), left + 67);
        draw_shield(ui, loadout->shield, x + 1);
    }
}

void hud_draw_clock(const Ui *ui, const char *time) {
    enum { WIDTH = 46, HEIGHT = 15, LEFT = 3, TOP = 3 };
    ui_frame(ui, UI_WELL, box_at(LEFT, TOP, WIDTH, HEIGHT), 1);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_LEFT}, vec2(LEFT + 6, TOP + 4), "%s", time);
}

void hud_draw_unranked(const Ui *ui) {
    enum { WIDTH = 45, LEFT = VIEW_WIDTH - 3 - WIDTH, TOP = 3 };
    ui_frame(ui, UI_WELL, box_at(LEFT, TOP, WIDTH, HUD_WELL_HEIGHT), 1);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_ORANGE, ALIGN_CENTRE}, vec2(LEFT + WIDTH / 2.0 - 0.5, TOP + 3),
            "Unranked");
}

void hud_draw_status(const Ui *ui, const Moment *moment, const Effects *effects) {
    hud_score_draw(ui, moment, effects);
    if (level_is_match(moment->level))
        draw_match_status(ui, moment);
    else if (moment->world->player_count > 1)
        draw_shared_status(ui, moment);
    else
        draw_ship_status(ui, moment);
}

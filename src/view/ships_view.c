#include "view/ships_view.h"

#include "game/match.h"
#include "game/player.h"
#include "view/cast.h"

#define BLINKS_PER_SECOND 7

enum { APPROACH = 70 };

Sprite ships_sprite(const Level *level, double bank) {
    const Look *look = &level->kinds[level->ship].look;
    return (Sprite){look->picture, look->frames, (int)floor((bank + 1) / 2 * (look->frames - 1) + 0.5)};
}

void ships_draw_posed(const Moment *moment, int player, ShipPose pose) {

    const Kind *kind = &moment->level->kinds[moment->level->ship];
    const Look *look = &kind->look;
    cast_draw_glow(moment, kind, pose.at, player == 1, pose.opacity);
    Vec2 flame = vec2(pose.at.x - look->size.x / 2 - 2 - floor(5 * pose.thrust), pose.at.y);
    art_draw(moment->art, &moment->canvas,
             sprite_of_stock(moment->level, STOCK_FLAME, (int)(fabs(moment->time) * 24)), flame,
             (Paint){colour_faded(COLOUR_NONE, 3 * pose.thrust * pose.opacity), .additive = true});
    art_draw(moment->art, &moment->canvas, ships_sprite(moment->level, pose.bank), pose.at,
             (Paint){colour_faded(COLOUR_NONE, pose.opacity), .is_partners = player == 1});
}

/* The ship swings out past its paddle and backs into the cradle. */
static ShipPose docking_pose(const Moment *moment, Vec2 cradle) {
    double left = moment->world->match.dock_seconds / DOCK_SECONDS;
    if (left > 0) left = scalar_min(left + (moment->world->tally.time - moment->time) / DOCK_SECONDS, 1);
    double swing = left * left * (1 - left) * 6.75;
    Vec2 at = vec2(cradle.x + APPROACH * swing - 2 * PADDLE_INSET * left * left * left,
                   cradle.y + APPROACH * left * left * left);
    return (ShipPose){at, -left, left > 0 ? 0.3 + 0.7 * left : 0, 1};
}

static ShipPose flying_pose(const Moment *moment, const Player *ship, Vec2 at) {
    const World *world = moment->world;
    if (world->outcome == OUTCOME_WON)
        return (ShipPose){vec2(at.x + moment_exit_distance(moment), at.y), 0, 1, 1};
    double push = (ship->position.x - ship->previous.x) - (world->view.x - world->previous_view.x);
    bool is_dimmed = moment->spares_flashes ? ship->safe_seconds > 0
                                            : fmod(ship->safe_seconds * BLINKS_PER_SECOND, 1) > 0.5;
    return (ShipPose){at, ship->bank, push > 0.01 ? 1 : push < -0.01 ? 0.3 : 0.7, is_dimmed ? 0.35 : 1};
}

static void draw_ship(const Moment *moment, int player) {
    const Player *ship = &moment->world->players[player];
    Vec2 at = moment_between(moment, ship->previous, ship->position);
    ShipPose pose = ship->is_docked ? docking_pose(moment, at) : flying_pose(moment, ship, at);
    ships_draw_posed(moment, player, pose);
    if (ship->loadout.shield > 0 && !ship->is_docked)
        art_draw(moment->art, &moment->canvas,
                 sprite_of_stock(moment->level, STOCK_SHIELD, (int)(fabs(moment->time) * 12)), pose.at,
                 (Paint){colour_faded(COLOUR_NONE, ship->loadout.shield > 1 ? 1 : 0.55), .additive = true});
}

void ships_draw(const Moment *moment) {
    const World *world = moment->world;
    for (int i = world->player_count - 1; i >= 0; i--)
        if (!player_is_down(&world->players[i]) && world->paddles[i].side == SIDE_LEFT) draw_ship(moment, i);
}

void ships_draw_hitbox_dots(const Moment *moment) {
    enum { WIDEST = 10 };
    const World *world = moment->world;
    const Compound *hitbox = &moment->level->kinds[moment->level->ship].hitbox.shapes;
    Vec2 size = vec2_sub(hitbox->bounds.max, hitbox->bounds.min);
    if (world->outcome != OUTCOME_RUNNING || hitbox->count == 0 || size.x > WIDEST || size.y > WIDEST) return;
    for (const Player *ship = world->players; ship < world->players + world->player_count; ship++) {
        if (!player_is_flying(ship)) continue;
        Vec2 at = vec2_add(moment_between(moment, ship->previous, ship->position),
                           vec2_lerp(hitbox->bounds.min, hitbox->bounds.max, 0.5));
        for (int radius = 3; radius >= 2; radius--) {
            Colour colour = radius == 3 ? COLOUR_INK : COLOUR_WHITE;
            canvas_fill(&moment->canvas, box_around(at, vec2(radius, radius - 1)), colour);
            canvas_fill(&moment->canvas, box_around(at, vec2(radius - 1, radius)), colour);
        }
    }
}

void ships_draw_numbers(const Moment *moment, const Ui *ui) {
    const World *world = moment->world;
    for (int i = 0; world->options.is_coop && world->outcome == OUTCOME_RUNNING && i < world->player_count;
         i++) {
        const Player *ship = &world->players[i];
        if (player_is_down(ship)) continue;
        Vec2 at = vec2_sub(moment_between(moment, ship->previous, ship->position), moment->canvas.origin);
        ui_text(ui, (Style){FONT_SMALL, colour_of_player(i), ALIGN_CENTRE}, vec2(at.x - 14, at.y - 13), "%d",
                i + 1);
    }
}

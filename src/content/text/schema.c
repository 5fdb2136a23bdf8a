#include "content/text/schema.h"

#include "base/text_buffer.h"
#include "content/mod.h"
#include "content/text/piece_reader.h"

#define IN_KIND(field) offsetof(Kind, field)
#define IN_LEVEL(field) offsetof(Level, field)
#define ACTORS (ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_PICKUP))
#define TOP_SPEED 100000
#define TOP_SCORE 10000000
#define INDICES "palette indices from 0 to 255, such as 150-199, or none"

/* A preset of 0 or -1 that is outside its key's range stands for "worked out from the other keys". */

static const Key NAMED[] = {
    {"like", KEY_ELSEWHERE, .offset = 0}, {"format", KEY_ELSEWHERE, .offset = 0}, {0}};

static const Key LOOK[] = {
    {"sprite", KEY_PICTURE, IN_KIND(look.picture), "none", .resets = "frames"},
    {"frames", KEY_INTEGER, IN_KIND(look.frames), "0", .low = 1, .high = 256},
    {"frame_rate", KEY_NUMBER, IN_KIND(look.frame_rate), "8", .low = 0, .high = 120},
    {"tint", KEY_COLOUR, IN_KIND(look.tint), .preset = "none"},
    {"glow", KEY_COLOUR, IN_KIND(look.glow), .preset = "none"},
    {"scale", KEY_NUMBER, IN_KIND(look.scale), "1", .low = 0.1, .high = 16, .since = 2},
    {"hitbox", KEY_HITBOX, IN_KIND(hitbox.shapes), .preset = "mask"},
    {0},
};

static const Key MOVEMENT[] = {
    {"move", KEY_CHOICE, IN_KIND(movement.move), "straight",
     .choices = "still straight chase bounce hover track dive crawl", .resets = "path"},
    {"path", KEY_KIND, IN_KIND(movement.path), "none", .roles = ROLE_BIT(ROLE_PATH)},
    {"speed", KEY_NUMBER, IN_KIND(movement.speed), "60", .low = 0, .high = TOP_SPEED},
    {"heading", KEY_NUMBER, IN_KIND(movement.heading), "180", .low = -360, .high = 360},
    {"turn_rate", KEY_NUMBER, IN_KIND(movement.turn_rate), "60", .low = 0, .high = 3600},
    {"sway", KEY_NUMBER, IN_KIND(movement.sway), "0", .low = -1000, .high = 1000},
    {"sway_seconds", KEY_NUMBER, IN_KIND(movement.sway_seconds), "2", .low = 0.1, .high = 600},
    {"hover_x", KEY_NUMBER, IN_KIND(movement.hover_x), "390", .low = 0, .high = VIEW_WIDTH},
    {"stay", KEY_NUMBER, IN_KIND(movement.stay_seconds), "0", .low = 0, .high = 3600},
    {0},
};

static const Key SIGNALS[] = {
    {"sends", KEY_SIGNAL, IN_KIND(sends), "none", .since = 2},
    {"after", KEY_WAIT, IN_KIND(after), "none", .since = 2},
    {"until", KEY_WAIT, IN_KIND(until), "none", .low = 0.05, .high = 3600, .since = 2},
    {0},
};

static const Key ENEMY[] = {
    {"health", KEY_INTEGER, IN_KIND(enemy.health), "1", .low = 1, .high = 1000000},
    {"score", KEY_INTEGER, IN_KIND(enemy.score), "100", .low = 0, .high = TOP_SCORE},
    {"weapon", KEY_KIND, IN_KIND(enemy.weapon), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"muzzle", KEY_POINT, IN_KIND(enemy.muzzle), .preset = "0 0"},
    {"barrel", KEY_PICTURE, IN_KIND(enemy.barrel), .preset = "none"},
    {"mounted", KEY_FLAG, IN_KIND(enemy.mounted), .preset = "no"},
    {"drops", KEY_ATTACHMENTS, IN_KIND(enemy.drops), "none", .roles = ACTORS},
    {"drop_chance", KEY_NUMBER, IN_KIND(enemy.drop_chance), "100", .low = 0, .high = 100},
    {"boss", KEY_FLAG, IN_KIND(enemy.boss), .preset = "no"},
    {"parts", KEY_ATTACHMENTS, IN_KIND(parts), "none", .roles = ROLE_BIT(ROLE_ENEMY)},
    {"shielded", KEY_FLAG, IN_KIND(enemy.shielded), .preset = "no"},
    {"becomes", KEY_KIND, IN_KIND(enemy.becomes), "none", .roles = ROLE_BIT(ROLE_ENEMY)},
    {"becomes_at", KEY_NUMBER, IN_KIND(enemy.becomes_at), "50", .low = 0, .high = 100},
    {"hit_sound", KEY_SOUND, IN_KIND(enemy.hit_sound), .preset = "hit"},
    {"death_sound", KEY_SOUND, IN_KIND(enemy.death_sound), .preset = "explosion"},
    {"arrival_sound", KEY_SOUND, IN_KIND(enemy.arrival_sound), .preset = "none"},
    {"title", KEY_TEXT, IN_KIND(title), .preset = ""},
    {"armoured", KEY_FLAG, IN_KIND(enemy.armoured), .preset = "no", .american = "armored"},
    {"rotates", KEY_FLAG, IN_KIND(enemy.rotates), .preset = "no"},
    {"last_shot", KEY_KIND, IN_KIND(enemy.last_shot), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"orbit", KEY_NUMBER, IN_KIND(enemy.orbit), "0", .low = -3600, .high = 3600},
    {"follows", KEY_NUMBER, IN_KIND(enemy.follows), "0", .low = 0, .high = TRAIL_REACH, .since = 2},
    {"solid", KEY_FLAG, IN_KIND(enemy.is_solid), "no", .since = 2},
    {"prop", KEY_CHOICE, IN_KIND(enemy.prop), "no", .choices = "no back front", .since = 2},
    {"touch_damage", KEY_INTEGER, IN_KIND(enemy.touch_damage), "1", .low = 0, .high = STOCK_LIMIT,
     .since = 2},
    {"brick", KEY_FLAG, IN_KIND(enemy.is_brick), "no", .since = 2},
    {"ball_sends", KEY_SIGNAL, IN_KIND(enemy.ball_sends), "none", .since = 2},
    {"arrival_sends", KEY_SIGNAL, IN_KIND(enemy.arrival_sends), "none", .since = 2},
    {"gun_damage", KEY_NUMBER, IN_KIND(enemy.gun_damage), "100", .low = 0, .high = 100, .since = 2},
    {"paddle", KEY_KIND, IN_KIND(enemy.paddle), "none", .roles = ROLE_BIT(ROLE_PADDLE), .since = 2},
    {"paddle_at", KEY_POINT, IN_KIND(enemy.paddle_at), .preset = "-24 0", .since = 2},
    {"paddle_reach", KEY_NUMBER, IN_KIND(enemy.paddle_reach), "40", .low = 0, .high = 1000, .since = 2},
    {"skill", KEY_NUMBER, IN_KIND(enemy.skill), "50", .low = 0, .high = 100, .since = 2},
    {"ball", KEY_KIND, IN_KIND(enemy.ball), "none", .roles = ROLE_BIT(ROLE_BALL), .since = 2},
    {"returns", KEY_NUMBER, IN_KIND(enemy.returns), "0", .low = 0, .high = 512, .since = 2},
    {"wipes", KEY_NUMBER, IN_KIND(enemy.wipes), "0", .low = 0, .high = 512, .since = 2},
    {"then", KEY_KIND, IN_KIND(then), "none", .roles = ROLE_BIT(ROLE_ENEMY)},
    {"then_after", KEY_WAIT, IN_KIND(then_after), "2", .low = 0.05, .high = 3600},
    {0},
};

static const Key PICKUP[] = {
    {"gives", KEY_CHOICE, IN_KIND(pickup.gives), "power",
     .choices = "power repair bomb life nothing shield weapon balls gun"},
    {"parts", KEY_ATTACHMENTS, IN_KIND(parts), "none", .roles = ROLE_BIT(ROLE_ENEMY), .since = 2},
    {"paddle", KEY_KIND, IN_KIND(pickup.paddle), "none", .roles = ROLE_BIT(ROLE_PADDLE), .since = 2},
    {"ball", KEY_KIND, IN_KIND(pickup.ball), "none", .roles = ROLE_BIT(ROLE_BALL), .since = 2},
    {"weapon", KEY_KIND, IN_KIND(pickup.weapon), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"score", KEY_INTEGER, IN_KIND(pickup.score), "200", .low = 0, .high = TOP_SCORE},
    {"sound", KEY_SOUND, IN_KIND(pickup.sound), .preset = "pickup"},
    {"title", KEY_TEXT, IN_KIND(title), .preset = ""},
    {"then", KEY_KIND, IN_KIND(then), "none", .roles = ROLE_BIT(ROLE_PICKUP)},
    {"then_after", KEY_WAIT, IN_KIND(then_after), "2", .low = 0.05, .high = 3600},
    {0},
};

static const Key SHOT[] = {
    {"damage", KEY_INTEGER, IN_KIND(shot.damage), "1", .low = 1, .high = 1000000},
    {"gravity", KEY_NUMBER, IN_KIND(shot.gravity), "0", .low = -10000, .high = 10000},
    {"dig", KEY_NUMBER, IN_KIND(shot.dig), "5", .low = 0, .high = 128},
    {"rotates", KEY_FLAG, IN_KIND(shot.rotates), .preset = "no"},
    {"trail", KEY_COLOUR, IN_KIND(shot.trail), .preset = "none"},
    {"pierce", KEY_INTEGER, IN_KIND(shot.pierce), "0", .low = 0, .high = 100},
    {"homing", KEY_NUMBER, IN_KIND(shot.homing), "0", .low = 0, .high = 3600},
    {"homing_seconds", KEY_NUMBER, IN_KIND(shot.homing_seconds), "2", .low = 0.05, .high = 60},
    {"rolls", KEY_FLAG, IN_KIND(shot.rolls), .preset = "no"},
    {"blast", KEY_NUMBER, IN_KIND(shot.blast), "0", .low = 0, .high = 512},
    {"stun", KEY_NUMBER, IN_KIND(shot.stun_seconds), "1", .low = 0, .high = 60},
    {"ball", KEY_KIND, IN_KIND(shot.ball), "none", .roles = ROLE_BIT(ROLE_BALL), .since = 2},
    {"turn", KEY_NUMBER, IN_KIND(shot.turn), "0", .low = -3600, .high = 3600, .since = 2},
    {"to_speed", KEY_NUMBER, IN_KIND(shot.to_speed), "-1", .low = 0, .high = TOP_SPEED, .since = 2},
    {"acceleration", KEY_NUMBER, IN_KIND(shot.acceleration), "0", .low = 0, .high = TOP_SPEED, .since = 2},
    {"aims", KEY_FLAG, IN_KIND(shot.aims), "no", .since = 2},
    {"splits", KEY_KIND, IN_KIND(shot.splits), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"then", KEY_KIND, IN_KIND(then), "none", .roles = ROLE_BIT(ROLE_SHOT), .since = 2},
    {"then_after", KEY_WAIT, IN_KIND(then_after), "2", .low = 0.05, .high = 3600, .since = 2},
    {"until", KEY_WAIT, IN_KIND(until), "none", .low = 0.05, .high = 3600, .since = 2},
    {0},
};

static const Key WEAPON[] = {
    {"shot", KEY_KIND, IN_KIND(weapon.shot), "none", .roles = ROLE_BIT(ROLE_SHOT)},
    {"pattern", KEY_CHOICE, IN_KIND(weapon.pattern), "straight",
     .choices = "straight aimed spread ring spiral burst"},
    {"speed", KEY_NUMBER, IN_KIND(weapon.speed), "100", .low = 1, .high = TOP_SPEED},
    {"reload", KEY_NUMBER, IN_KIND(weapon.reload_seconds), "1", .low = 0.01, .high = 600},
    {"count", KEY_INTEGER, IN_KIND(weapon.count), "0", .low = 1, .high = 360},
    {"gap", KEY_NUMBER, IN_KIND(weapon.gap), "6", .low = 0, .high = 256},
    {"angle", KEY_NUMBER, IN_KIND(weapon.angle), "30", .low = 0, .high = 360},
    {"spin", KEY_NUMBER, IN_KIND(weapon.spin), "17", .low = -360, .high = 360},
    {"heading", KEY_NUMBER, IN_KIND(weapon.heading), "0", .low = -360, .high = 360},
    {"burst", KEY_INTEGER, IN_KIND(weapon.burst), "0", .low = 1, .high = 1000},
    {"burst_seconds", KEY_NUMBER, IN_KIND(weapon.burst_seconds), "0.12", .low = 0.01, .high = 60},
    {"sound", KEY_SOUND, IN_KIND(weapon.sound), .preset = "enemy-shot"},
    {"upgrade", KEY_KIND, IN_KIND(weapon.upgrade), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"title", KEY_TEXT, IN_KIND(title), .preset = ""},
    {"also", KEY_KIND, IN_KIND(weapon.also), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"also_every", KEY_INTEGER, IN_KIND(weapon.also_every), "1", .low = 1, .high = 1000},
    {"launches", KEY_KIND, IN_KIND(weapon.launches), "none", .roles = ROLE_BIT(ROLE_ENEMY)},
    {"warning", KEY_NUMBER, IN_KIND(weapon.warning_seconds), "0", .low = 0, .high = 60},
    {"warning_sound", KEY_SOUND, IN_KIND(weapon.warning_sound), .preset = "charge"},
    {"easy", KEY_KIND, IN_KIND(weapon.on_easy), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"hard", KEY_KIND, IN_KIND(weapon.on_hard), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {0},
};

static const Key SHIP[] = {
    {"speed", KEY_NUMBER, IN_KIND(ship.speed), "150", .low = 10, .high = 900},
    {"slow_speed", KEY_NUMBER, IN_KIND(ship.slow_speed), "70", .low = 1, .high = 900},
    {"weapon", KEY_KIND, IN_KIND(ship.weapon), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"hull", KEY_INTEGER, IN_KIND(ship.hull), "3", .low = 1, .high = STOCK_LIMIT},
    {"lives", KEY_INTEGER, IN_KIND(ship.lives), "3", .low = 1, .high = STOCK_LIMIT},
    {"bombs", KEY_INTEGER, IN_KIND(ship.bombs), "2", .low = 0, .high = STOCK_LIMIT},
    {"bomb_damage", KEY_INTEGER, IN_KIND(ship.bomb_damage), "12", .low = 0, .high = 1000000},
    {"safe_seconds", KEY_NUMBER, IN_KIND(ship.safe_seconds), "1.5", .low = 0.1, .high = 60},
    {"shield", KEY_INTEGER, IN_KIND(ship.shield), "2", .low = 1, .high = STOCK_LIMIT},
    {"graze", KEY_NUMBER, IN_KIND(ship.graze), "0", .low = 0, .high = 256},
    {"graze_score", KEY_INTEGER, IN_KIND(ship.graze_score), "20", .low = 0, .high = TOP_SCORE},
    {"close_range", KEY_NUMBER, IN_KIND(ship.close_range), "0", .low = 0, .high = 1000},
    {"top_multiplier", KEY_INTEGER, IN_KIND(ship.top_multiplier), "1", .low = 1, .high = 9},
    {"guard", KEY_KIND, IN_KIND(ship.guard), "none", .roles = ROLE_BIT(ROLE_PADDLE), .since = 2},
    {"parts", KEY_ATTACHMENTS, IN_KIND(parts), "none", .roles = ROLE_BIT(ROLE_ENEMY), .since = 2},
    {"drones", KEY_ATTACHMENTS, IN_KIND(ship.drones), "none", .roles = ROLE_BIT(ROLE_ENEMY), .since = 2},
    {"least_shield", KEY_INTEGER, IN_KIND(ship.least_shield), "0", .low = 0, .high = STOCK_LIMIT, .since = 2},
    {"least_bombs", KEY_INTEGER, IN_KIND(ship.least_bombs), "0", .low = 0, .high = STOCK_LIMIT, .since = 2},
    {"on_hurt", KEY_KIND, IN_KIND(ship.on_hurt), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"on_graze", KEY_KIND, IN_KIND(ship.on_graze), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"serves", KEY_KIND, IN_KIND(ship.serves), "none", .roles = ROLE_BIT(ROLE_BALL), .since = 2},
    {"serve_seconds", KEY_NUMBER, IN_KIND(ship.serve_seconds), "5", .low = 0.5, .high = 600, .since = 2},
    {"title", KEY_TEXT, IN_KIND(title), "", .since = 2},
    {"about", KEY_TEXT, IN_KIND(ship.about), "", .since = 2},
    {0},
};

static const Key PADDLE[] = {
    {"speed", KEY_NUMBER, IN_KIND(paddle.speed), "220", .low = 0, .high = 5000},
    {"grip", KEY_NUMBER, IN_KIND(paddle.grip), "30", .low = 0, .high = 100},
    {"title", KEY_TEXT, IN_KIND(title), .preset = ""},
    {"weapon", KEY_KIND, IN_KIND(paddle.weapon), "none", .roles = ROLE_BIT(ROLE_WEAPON)},
    {"scoops", KEY_FLAG, IN_KIND(paddle.scoops), .preset = "no", .since = 2},
    {"fires_through", KEY_FLAG, IN_KIND(paddle.fires_through), "no", .since = 2},
    {"on_return", KEY_KIND, IN_KIND(paddle.on_return), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"mends", KEY_INTEGER, IN_KIND(paddle.mends), "0", .low = 0, .high = 1000, .since = 2},
    {"wipes", KEY_NUMBER, IN_KIND(paddle.wipes), "0", .low = 0, .high = 512, .since = 2},
    {0},
};

static const Key BALL[] = {
    {"speed", KEY_NUMBER, IN_KIND(ball.speed), "210", .low = 30, .high = 5000},
    {"speed_up", KEY_NUMBER, IN_KIND(ball.speed_up), "22", .low = 0, .high = 5000},
    {"top_speed", KEY_NUMBER, IN_KIND(ball.top_speed), "560", .low = 30, .high = 5000},
    {"damage", KEY_NUMBER, IN_KIND(ball.damage), "8", .low = 0, .high = 1000000, .since = 2},
    {"damage_up", KEY_NUMBER, IN_KIND(ball.damage_up), "4", .low = 0, .high = 1000000, .since = 2},
    {"top_damage", KEY_NUMBER, IN_KIND(ball.top_damage), "40", .low = 0, .high = 1000000, .since = 2},
    {"headway", KEY_NUMBER, IN_KIND(ball.headway), "45", .low = 20, .high = 95, .since = 2},
    {"dig", KEY_NUMBER, IN_KIND(ball.dig), "0", .low = 0, .high = 128, .since = 2},
    {"stray", KEY_NUMBER, IN_KIND(ball.stray_seconds), "30", .low = 3, .high = 600, .since = 2},
    {"gravity", KEY_NUMBER, IN_KIND(ball.gravity), "0", .low = -2000, .high = 2000, .since = 2},
    {"pierces", KEY_FLAG, IN_KIND(ball.pierces), "no", .since = 2},
    {"preview", KEY_NUMBER, IN_KIND(ball.preview_seconds), "0", .low = 0, .high = 10, .since = 2},
    {"splits", KEY_INTEGER, IN_KIND(ball.splits), "0", .low = 0, .high = 4, .since = 2},
    {"rebounds", KEY_FLAG, IN_KIND(ball.rebounds), "no", .since = 2},
    {"weapon", KEY_KIND, IN_KIND(ball.weapon), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"on_strike", KEY_KIND, IN_KIND(ball.on_strike), "none", .roles = ROLE_BIT(ROLE_WEAPON), .since = 2},
    {"wipes", KEY_NUMBER, IN_KIND(ball.wipes), "0", .low = 0, .high = 512, .since = 2},
    {0},
};

static const Key BUMPER[] = {
    {"kick", KEY_NUMBER, IN_KIND(bumper.kick), "20", .low = 0, .high = 5000},
    {"score", KEY_INTEGER, IN_KIND(bumper.score), "25", .low = 0, .high = TOP_SCORE},
    {"sound", KEY_SOUND, IN_KIND(bumper.sound), .preset = "hit"},
    {"after_points", KEY_INTEGER, IN_KIND(after_points), "0", .low = 0, .high = 1000000},
    {0},
};

static const Key PATH[] = {
    {"points", KEY_POINTS, IN_KIND(path.points), .preset = NULL},
    {"smooth", KEY_FLAG, IN_KIND(path.smooth), .preset = "yes"},
    {"loop", KEY_FLAG, IN_KIND(path.loop), .preset = "no"},
    {0},
};

static const Key PLACED[] = {
    {"column", KEY_INTEGER, IN_KIND(column), "-1", .low = 0, .high = COLUMN_LIMIT + VIEW_COLUMNS},
    {"row", KEY_INTEGER, IN_KIND(row), "16", .low = 0, .high = CELL_LIMIT},
    {"every", KEY_WAIT, IN_KIND(every), "none", .low = 0.05, .high = 3600, .since = 2},
    {0},
};

static const Key WAVE[] = {
    {"actor", KEY_KIND, IN_KIND(wave.actor), "alien", .roles = ACTORS},
    {"count", KEY_INTEGER, IN_KIND(wave.count), "5", .low = 1, .high = 500},
    {"formation", KEY_CHOICE, IN_KIND(wave.formation), "line", .choices = "line wall vee ring scatter"},
    {"gap", KEY_NUMBER, IN_KIND(wave.gap), "22", .low = 0, .high = 1000},
    {"interval", KEY_NUMBER, IN_KIND(wave.interval_seconds), "0.3", .low = 0, .high = 600},
    {"delay", KEY_NUMBER, IN_KIND(wave.delay_seconds), "0", .low = 0, .high = 3600},
    {"path", KEY_KIND, IN_KIND(wave.path), "none", .roles = ROLE_BIT(ROLE_PATH)},
    {"speed", KEY_NUMBER, IN_KIND(wave.speed), "0", .low = 1, .high = TOP_SPEED},
    {"mirror", KEY_FLAG, IN_KIND(wave.mirror), .preset = "no"},
    {"reward", KEY_KIND, IN_KIND(wave.reward), "none", .roles = ACTORS},
    {"difficulty", KEY_CHOICE, IN_KIND(wave.difficulty), "easy", .choices = "easy normal hard"},
    {0},
};

static const Key CUE[] = {
    {"hint", KEY_TEXT, IN_KIND(cue.hint), .preset = ""},
    {"seconds", KEY_NUMBER, IN_KIND(cue.hint_seconds), "4", .low = 0.5, .high = 600},
    {"speaker", KEY_PICTURE, IN_KIND(cue.speaker), "none", .since = 2},
    {"delay", KEY_NUMBER, IN_KIND(cue.delay_seconds), "0", .low = 0, .high = 3600, .since = 2},
    {"scroll", KEY_NUMBER, IN_KIND(cue.scroll_speed), "-1", .low = 0, .high = 5000, .first_preset = "0"},
    {"heading", KEY_NUMBER, IN_KIND(cue.heading), "0", .low = -360, .high = 360, .since = 2},
    {"open", KEY_KIND, IN_KIND(cue.opens), "none", .roles = ROLE_BIT(ROLE_FIELD), .since = 2},
    {"close", KEY_KIND, IN_KIND(cue.closes), "none", .roles = ROLE_BIT(ROLE_FIELD), .since = 2},
    {"blasts", KEY_INTEGER, IN_KIND(cue.blasts), "0", .low = 0, .high = 30, .since = 2},
    {"shake", KEY_NUMBER, IN_KIND(cue.shake_seconds), "0", .low = 0, .high = 60, .since = 2},
    {"backdrop", KEY_THEME, IN_KIND(cue.backdrops), "none", .since = 2},
    {"outcome", KEY_CHOICE, IN_KIND(cue.outcome), "none", .choices = "none win lose", .since = 2},
    {"sound", KEY_SOUND, IN_KIND(cue.sound), "none", .since = 2},
    {"music", KEY_MUSIC, IN_KIND(cue.music), .preset = "none"},
    {"after_points", KEY_INTEGER, IN_KIND(after_points), "0", .low = 0, .high = 1000000},
    {"balls", KEY_INTEGER, IN_KIND(cue.balls), "0", .low = 1, .high = BALL_LIMIT},
    {"skill", KEY_NUMBER, IN_KIND(cue.skill), "0", .low = 1, .high = 100},
    {"rest", KEY_NUMBER, IN_KIND(cue.rest_seconds), "0", .low = 0, .high = 600, .since = 2},
    {"practice", KEY_TEXT, IN_KIND(title), "", .since = 2},
    {"rebuild", KEY_FLAG, IN_KIND(cue.rebuilds), .preset = "no"},
    {0},
};

static const Key FIELD[] = {
    {"effect", KEY_CHOICE, IN_KIND(field.effect), "hurt", .choices = "hurt slow recharge nothing door"},
    {"shut", KEY_FLAG, IN_KIND(field.is_shut), "yes", .since = 2},
    {"pull", KEY_POINT, IN_KIND(field.pull), "0 0", .since = 2},
    {"colour", KEY_COLOUR, IN_KIND(field.colour), .preset = "#fa4690", .american = "color"},
    {"picture", KEY_PICTURE, IN_KIND(field.picture), .preset = "none"},
    {"hurts", KEY_RANGE, IN_KIND(field.ranges[EFFECT_HURT]), "none", .advice = INDICES},
    {"slows", KEY_RANGE, IN_KIND(field.ranges[EFFECT_SLOW]), "none", .advice = INDICES},
    {"recharges", KEY_RANGE, IN_KIND(field.ranges[EFFECT_RECHARGE]), "none", .advice = INDICES},
    {0},
};

static const Key UPGRADE[] = {
    {"title", KEY_TEXT, IN_KIND(title), .preset = ""},
    {"about", KEY_TEXT, IN_KIND(upgrade.about), .preset = ""},
    {"most", KEY_INTEGER, IN_KIND(upgrade.most), "1", .low = 1, .high = 100},
    {"change", KEY_CHANGES, IN_KIND(upgrade.changes), .preset = NULL},
    {0},
};

static const Key LEVEL[] = {
    {"format", KEY_ELSEWHERE, .offset = 0},
    {"name", KEY_TEXT, IN_LEVEL(name), .preset = NULL},
    {"about", KEY_TEXT, IN_LEVEL(about), .preset = ""},
    {"mode", KEY_CHOICE, IN_LEVEL(mode), "shooter", .choices = "shooter pong"},
    {"scroll", KEY_NUMBER, IN_LEVEL(scroll_speed), "30", .low = 0, .high = 5000},
    {"theme", KEY_ELSEWHERE, .offset = 0},
    {"music", KEY_MUSIC, IN_LEVEL(music), .preset = NULL},
    {"ship", KEY_KIND, IN_LEVEL(ship), "deltawing", .roles = ROLE_BIT(ROLE_SHIP)},
    {"ships", KEY_ATTACHMENTS, IN_LEVEL(ships), "none", .roles = ROLE_BIT(ROLE_SHIP), .since = 2},
    {"upgrades", KEY_ATTACHMENTS, IN_LEVEL(upgrades), "none", .high = UPGRADE_LIMIT,
     .roles = ROLE_BIT(ROLE_UPGRADE), .since = 2},
    {"power", KEY_RANGE, IN_LEVEL(power), "none",
     .advice = "a range from the least to the most, such as 2-3, or none", .since = 2},
    {"bonus", KEY_INTEGER, IN_LEVEL(bonus), "0", .low = 0, .high = TOP_SCORE},
    {"pressure", KEY_NUMBER, IN_LEVEL(pressure), "100", .low = 50, .high = TOP_PRESSURE, .since = 2},
    {"actors", KEY_ELSEWHERE, .offset = 0},
    {0},
};

static const Key PONG[] = {
    {"points", KEY_INTEGER, IN_LEVEL(pong.points), "5", .low = 1, .high = 1000000},
    {"skill", KEY_NUMBER, IN_LEVEL(pong.skill), "50", .low = 0, .high = 100},
    {"paddle", KEY_KIND, IN_LEVEL(pong.paddle), "paddle", .roles = ROLE_BIT(ROLE_PADDLE)},
    {"opponent", KEY_KIND, IN_LEVEL(pong.opponent), "gatekeeper", .roles = ROLE_BIT(ROLE_PADDLE)},
    {"ball", KEY_KIND, IN_LEVEL(pong.ball), "ball", .roles = ROLE_BIT(ROLE_BALL)},
    {"balls", KEY_INTEGER, IN_LEVEL(pong.balls), "1", .low = 1, .high = BALL_LIMIT},
    {"ball_seconds", KEY_NUMBER, IN_LEVEL(pong.ball_seconds), "6", .low = 1, .high = 600},
    {"lives", KEY_FLAG, IN_LEVEL(pong.has_lives), "no", .since = 2,
     .advice = "; how many is the 'lives' of the level's [ship]"},
    {"glance", KEY_NUMBER, IN_LEVEL(pong.glance_seconds), "0", .low = 0, .high = 60},
    {0},
};

static const Key PIECE[] = {
    {"sort", KEY_CHOICE, offsetof(PieceTraits, sort), "encounter",
     .choices = "opening terrain encounter set-piece rest boss court"},
    {"cost", KEY_RANGE, offsetof(PieceTraits, cost), "3", .advice = "a number or a range, such as 2-5"},
    {"extras", KEY_TEXT, offsetof(PieceTraits, extras), .preset = ""},
    {"vary", KEY_ELSEWHERE, .offset = 0},
    {"mirror", KEY_FLAG, offsetof(PieceTraits, mirrors), .preset = "yes"},
    {"joint", KEY_CHOICE, offsetof(PieceTraits, joint), "rough", .choices = "rough square"},
    {"seconds", KEY_NUMBER, offsetof(PieceTraits, seconds), "0", .low = 1, .high = 600},
    {0},
};

static const Key MOD[] = {
    {"format", KEY_ELSEWHERE, .offset = 0},
    {"name", KEY_TEXT, offsetof(Mod, name), .preset = NULL},
    {"author", KEY_TEXT, offsetof(Mod, author), .preset = ""},
    {"about", KEY_TEXT, offsetof(Mod, about), .preset = ""},
    {"level", KEY_ELSEWHERE, .offset = 0},
    {"pieces", KEY_ELSEWHERE, .offset = 0},
    {"actors", KEY_ELSEWHERE, .offset = 0},
    {"ending", KEY_ELSEWHERE, .offset = 0},
    {"ending_picture", KEY_ELSEWHERE, .offset = 0},
    {"ending_music", KEY_ELSEWHERE, .offset = 0},
    {0},
};

Keys schema_of_role(Role role) {
    static const Keys keys[ROLE_COUNT] = {
        [ROLE_ENEMY] = {{NAMED, LOOK, MOVEMENT, SIGNALS, ENEMY}},
        [ROLE_PICKUP] = {{NAMED, LOOK, MOVEMENT, SIGNALS, PICKUP}},
        [ROLE_SHOT] = {{NAMED, LOOK, SHOT}},
        [ROLE_WEAPON] = {{NAMED, WEAPON}},
        [ROLE_SHIP] = {{NAMED, LOOK, SHIP}},
        [ROLE_PADDLE] = {{NAMED, LOOK, PADDLE}},
        [ROLE_BALL] = {{NAMED, LOOK, BALL}},
        [ROLE_BUMPER] = {{NAMED, LOOK, SIGNALS, BUMPER}},
        [ROLE_PATH] = {{NAMED, PATH}},
        [ROLE_WAVE] = {{NAMED, PLACED, SIGNALS, WAVE}},
        [ROLE_CUE] = {{NAMED, PLACED, SIGNALS, CUE}},
        [ROLE_FIELD] = {{NAMED, FIELD}},
        [ROLE_UPGRADE] = {{NAMED, LOOK, UPGRADE}},
    };
    return keys[role];
}

Keys schema_of_level(void) {
    return (Keys){{LEVEL}};
}

Keys schema_of_pong(void) {
    return (Keys){{PONG}};
}

Keys schema_of_piece(void) {
    return (Keys){{PIECE}};
}

Keys schema_of_mod(void) {
    return (Keys){{MOD}};
}

const char *schema_sections_with(Arena *arena, const char *key) {
    const char *names[ROLE_COUNT + 4];
    int count = 0;
    if (keys_find(schema_of_mod(), key)) names[count++] = "mod";
    if (keys_find(schema_of_level(), key)) names[count++] = "level";
    if (keys_find(schema_of_pong(), key)) names[count++] = "pong";
    if (keys_find(schema_of_piece(), key)) names[count++] = "piece";
    for (int role = 0; role < ROLE_COUNT; role++)
        if (keys_find(schema_of_role((Role)role), key)) names[count++] = role_name((Role)role);
    TextBuffer list = {.arena = arena};
    for (int i = 0; i < count; i++)
        text_format(&list, "%s[%s]", i == 0 ? "" : i + 1 < count ? ", " : " and ", names[i]);
    return count > 0 ? list.text : "";
}

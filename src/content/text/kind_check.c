#include "content/text/kind_check.h"

#include "base/scalar.h"
#include "base/utf8.h"
#include "content/hitbox.h"
#include "content/media.h"
#include "content/path.h"
#include "content/scale.h"
#include "content/tint.h"

#include <string.h>

typedef struct {
    Loader *loader;
    Kind *kind;
    const Section *section;
    bool replaces_another;
} Check;

static void refuse(const Check *check, const char *key, const char *cause) {
    diagnostics_error(check->loader->diagnostics, section_place_of(check->section, key), "%s", cause);
}

static void warn(const Check *check, const char *key, const char *cause) {
    diagnostics_warning(check->loader->diagnostics, section_place_of(check->section, key), "%s", cause);
}

static void warn_if_idle(const Check *check, const char *key, bool has_effect, const char *needed) {
    Entry entry;
    if (!has_effect && section_find_entry(check->section, key, &entry))
        diagnostics_warning(check->loader->diagnostics, entry.key_place, "%s does nothing without '%s'", key,
                            needed);
}

static bool require(const Check *check, int index, const char *key) {
    if (index != NONE) return true;
    const Kind *kind = check->kind;
    Place place = section_place_of(check->section, key);
    if (check->replaces_another)
        diagnostics_error(check->loader->diagnostics, place,
                          "this %s has no %s; to change only some lines of the earlier one, add 'like = %s'",
                          role_name(kind->role), key, kind->name);
    else
        diagnostics_error(check->loader->diagnostics, place,
                          "this %s has no %s; add '%s = NAME', or start from another with 'like = NAME'",
                          role_name(kind->role), key, key);
    return false;
}

static void check_look(const Check *check) {
    Look *look = &check->kind->look;
    if (!require(check, look->picture, "sprite")) return;
    const Image *strip = &check->loader->level->pictures[look->picture];
    if (look->frames == 0) look->frames = image_square_frames(strip);
    if (strip->width % look->frames != 0) {
        refuse(check, "frames",
               arena_format(check->loader->arena,
                            "the sprite is %d pixels wide, which does not divide into %d equal frames",
                            strip->width, look->frames));
        return;
    }
    if (!scale_kind(check->loader, check->kind, section_place_of(check->section, "scale"))) return;
    strip = &check->loader->level->pictures[look->picture];
    look->size = vec2((double)strip->width / look->frames, strip->height);
    if (check->kind->role != ROLE_UPGRADE) hitbox_finish(check->loader, check->kind, check->section->place);
    if (look->tint.alpha > 0)
        look->picture = tint_picture(check->loader, look->picture, look->tint, check->section->place);
}

static void check_movement(const Check *check) {
    Move move = check->kind->movement.move;
    warn_if_idle(check, "hover_x", move_stays_on_screen(move), "move = hover");
    warn_if_idle(check, "then_after", check->kind->then != NONE, "then = NAME");
    warn_if_idle(check, "turn_rate", move == MOVE_CHASE, "move = chase");
    bool is_mounted = check->kind->role == ROLE_ENEMY && check->kind->enemy.mounted;
    if (move == MOVE_CRAWL && !is_mounted && check->kind->movement.path == NONE)
        warn(check, "move",
             "only an enemy with 'mounted = yes' is put on a floor or ceiling to crawl along; in the air, "
             "this "
             "will stay where it is");
}

static void check_boss_phase(const Check *check, const char *key, int index) {
    Entry entry;
    if (index == NONE || !check->kind->enemy.boss || !section_find_entry(check->section, key, &entry)) return;
    Arena *arena = check->loader->arena;
    const Kind *next = &check->loader->level->kinds[index];
    if (!next->enemy.boss)
        warn(check, key,
             arena_format(arena,
                          "'%s' is not a boss, so the scroll goes on in that phase; give it 'like = %s'",
                          next->name, check->kind->name));
    else if (next->enemy.health > check->kind->enemy.health)
        warn(check, key,
             arena_format(arena, "the health of '%s' is not used, since all phases share the first one's",
                          next->name));
}

static void check_phases(const Check *check) {
    const Kind *kind = check->kind;
    check_boss_phase(check, "becomes", kind->enemy.becomes);
    check_boss_phase(check, "then", kind->then);
    if (kind->enemy.armoured && !kind->enemy.is_solid && kind->then == kind - check->loader->level->kinds)
        warn(
            check, "then",
            "this stays armoured for ever, and as a part would shield its owner for ever; add 'then = none'");
}

static void check_parts(const Check *check) {
    Attachments parts = check->kind->parts;
    double length = 0;
    for (int i = 0; i < parts.count; i++) {
        const Kind *part = &check->loader->level->kinds[parts.items[i].kind];
        length += part->enemy.follows;
        if (part->parts.count == 0) continue;
        refuse(check, "parts",
               arena_format(check->loader->arena, "'%s' has parts of its own, so it cannot be a part",
                            part->name));
        break;
    }
    if (length > TRAIL_REACH)
        warn(check, "parts",
             arena_format(check->loader->arena,
                          "these follow for %g pixels, and a trail is %d long, so the last will bunch up",
                          length, TRAIL_REACH));
}

static void check_enemy(const Check *check) {
    check_movement(check);
    check_phases(check);
    check_parts(check);
    const Level *level = check->loader->level;
    const EnemyKind *enemy = &check->kind->enemy;
    warn_if_idle(check, "orbit", enemy->orbit == 0 || enemy->follows == 0, "follows = 0");
    warn_if_idle(check, "paddle_at", enemy->paddle != NONE, "paddle = NAME");
    warn_if_idle(check, "paddle_reach", enemy->paddle != NONE, "paddle = NAME");
    warn_if_idle(check, "skill", enemy->paddle != NONE, "paddle = NAME");
    warn_if_idle(check, "gun_damage", !enemy->armoured || enemy->gun_damage == 100, "armoured = no");
    const Image *barrel = enemy->barrel == NONE ? NULL : &level->pictures[enemy->barrel];
    if (barrel && barrel->width % barrel->height != 0)
        refuse(check, "barrel", "a barrel's picture is a row of square frames, one for each direction");
}

static void check_weapon(const Check *check) {
    static const int usual_counts[] = {[PATTERN_STRAIGHT] = 1, [PATTERN_AIMED] = 1,  [PATTERN_SPREAD] = 3,
                                       [PATTERN_RING] = 12,    [PATTERN_SPIRAL] = 2, [PATTERN_BURST] = 1};
    WeaponKind *weapon = &check->kind->weapon;
    if (weapon->launches == NONE) require(check, weapon->shot, "shot");
    warn_if_idle(check, "also_every", weapon->also != NONE, "also = NAME");
    warn_if_idle(check, "warning_sound", weapon->warning_seconds > 0, "warning = SECONDS");
    warn_if_idle(check, "angle", weapon->pattern == PATTERN_SPREAD, "pattern = spread");
    warn_if_idle(check, "spin", weapon->pattern == PATTERN_SPIRAL, "pattern = spiral");
    if (weapon->count == 0) weapon->count = usual_counts[weapon->pattern];
    if (weapon->burst == 0) weapon->burst = weapon->pattern == PATTERN_BURST ? 3 : 1;
}

static void check_own_gun(const Check *check, int index) {
    if (index == NONE) return;
    const WeaponKind *weapon = &check->loader->level->kinds[index].weapon;
    if (weapon->shot == NONE && weapon->launches != NONE)
        warn(check, "weapon", "this weapon has no shot, and only enemies launch, so it fires nothing here");
}

static void check_ship(const Check *check) {
    enum { LARGEST = 8 * SHIP_HALF };
    check_own_gun(check, check->kind->ship.weapon);
    check_parts(check);
    warn_if_idle(check, "serve_seconds", check->kind->ship.serves != NONE, "serves = NAME");
    Vec2 size = check->kind->look.size;
    if (size.x > LARGEST || size.y > LARGEST)
        warn(check, "sprite",
             arena_format(
                 check->loader->arena,
                 "this ship is %g by %g pixels, and will hang over rock and out of the view, since those "
                 "make room for 16 by 16; scale the picture down, or set 'frames' if it is a strip",
                 size.x, size.y));
}

static void check_shot(const Check *check) {
    const Kind *kind = check->kind;
    ShotKind *shot = &check->kind->shot;
    bool changes = kind->then != NONE || shot->splits != NONE;
    shot->has_phases =
        changes || shot->turn != 0 || shot->to_speed >= 0 || shot->aims || wait_is_set(kind->until);
    shot->is_plain = !shot->has_phases && shot->homing == 0 && !shot->rolls && shot->pierce == 0;
    warn_if_idle(check, "then_after", changes, "then = NAME' or 'splits = NAME");
    warn_if_idle(check, "acceleration", shot->to_speed >= 0, "to_speed = NUMBER");
    if (kind->then_after.count > 1 || kind->until.count > 1)
        refuse(check, kind->until.count > 1 ? "until" : "then_after",
               "a shot cannot count signals; have a cue wait for them, and send one of its own");
    warn_if_idle(check, "homing_seconds", shot->homing > 0, "homing = DEGREES");
    warn_if_idle(check, "rolls", !shot->rolls || shot->gravity != 0, "gravity = NUMBER");
}

static void check_pickup(const Check *check) {
    check_movement(check);
    check_parts(check);
    if (check->kind->pickup.gives == GIFT_WEAPON && require(check, check->kind->pickup.weapon, "weapon"))
        check_own_gun(check, check->kind->pickup.weapon);
}

static void check_ball(const Check *check) {
    enum { LARGEST_RADIUS = 48 };
    Compound shapes = check->kind->hitbox.shapes;
    const Circle *circle =
        shapes.count == 1 && shapes.parts[0].kind == SHAPE_CIRCLE ? &shapes.parts[0].circle : NULL;
    if (!circle || circle->centre.x != 0 || circle->centre.y != 0 || circle->radius < 1 ||
        circle->radius > LARGEST_RADIUS)
        refuse(check, "hitbox", "a ball's hitbox is 'circle 0 0 R', with R from 1 to 48");
    BallKind *ball = &check->kind->ball;
    ball->top_speed = scalar_max(ball->top_speed, ball->speed);
    ball->top_damage = scalar_max(ball->top_damage, ball->damage);
}

/* A mask has only flat faces and changes from frame to frame, so a ball could not bounce truly off one. */
static void check_bounces_truly(const Check *check) {
    if (check->kind->look.picture != NONE && check->kind->hitbox.shapes.count == 0)
        refuse(check, "hitbox", "what a ball bounces off needs a hitbox of shapes, such as 'circle 0 0 8'");
}

static void check_paddle(const Check *check) {
    check_bounces_truly(check);
    check_own_gun(check, check->kind->paddle.weapon);
    Box bounds = check->kind->hitbox.shapes.bounds;
    if (bounds.min.x < -PADDLE_INSET || bounds.max.x > PADDLE_INSET)
        refuse(check, "hitbox", "a paddle's hitbox may reach at most 24 pixels to the left and right");
}

static void check_path(const Check *check) {
    PathKind *path = &check->kind->path;
    if (!loader_has_room(check->loader, 0, check->section->place)) return;
    path_finish(path, check->loader->arena);
    if (path->points.count < 2)
        refuse(check, "points",
               "this path goes nowhere; add 'points = X Y, X Y', in pixels from where it starts");
}

static void check_field(const Check *check) {
    const FieldKind *field = &check->kind->field;
    static const char *const range_keys[EFFECT_COUNT] = {
        [EFFECT_HURT] = "hurts", [EFFECT_SLOW] = "slows", [EFFECT_RECHARGE] = "recharges"};
    bool says_what_it_does = false;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        bool is_empty = field->ranges[effect].first > field->ranges[effect].last;
        says_what_it_does |= !is_empty || section_find_entry(check->section, range_keys[effect], &(Entry){0});
        warn_if_idle(check, range_keys[effect], is_empty || field->picture != NONE, "picture = NAME");
    }
    warn_if_idle(check, "shut", field->effect == EFFECT_DOOR, "effect = door");
    warn_if_idle(check, "pull", field->picture == NONE, "picture = none");
    check->kind->field.door = NONE;
    if (field->picture == NONE) return;
    if (!media_pixels(check->loader, field->picture)->indices)
        refuse(check, "picture", "a field's picture needs a palette; save it as an indexed PNG");
    else if (!says_what_it_does)
        warn(check, "picture",
             "no colour of this picture does anything; add a range of its palette, such as 'hurts = 1-255', "
             "or 'hurts = none' if it is only for show");
}

static void check_is_door(const Check *check, const char *key, int index) {
    const Kind *field = index == NONE ? NULL : &check->loader->level->kinds[index];
    if (field && !kind_is_door(field))
        refuse(check, key,
               arena_format(check->loader->arena,
                            "'%s' is not a door; give it 'effect = door', and no picture", field->name));
}

static void check_cue(const Check *check) {
    const Kind *kind = check->kind;
    const CueKind *cue = &kind->cue;
    check_is_door(check, "open", cue->opens);
    check_is_door(check, "close", cue->closes);
    warn_if_idle(check, "speaker", cue->speaker == NONE || *cue->hint, "hint = TEXT");
    warn_if_idle(check, "heading", cue->heading == 0 || cue->scroll_speed > 0, "scroll = SPEED");
    warn_if_idle(check, "until",
                 !wait_is_set(kind->until) || cue->scroll_speed >= 0 || wait_is_set(kind->every) ||
                     (kind_waits(kind) && kind->until.signal != NO_SIGNAL),
                 "scroll' or 'every");
    if (cue->scroll_speed > 0 && cue->scroll_speed < 1)
        refuse(check, "scroll", "scroll is in pixels per second, and must be 0 or at least 1");
}

static void check_wave(const Check *check) {
    const Kind *kind = check->kind;
    require(check, kind->wave.actor, "actor");
    warn_if_idle(check, "until",
                 !wait_is_set(kind->until) || wait_is_set(kind->every) ||
                     (kind_waits(kind) && kind->until.signal != NO_SIGNAL),
                 "every");
}

static void check_card_text(const Check *check, const char *key, const char *text, int limit) {
    int letters = utf8_count(text, text + strlen(text));
    if (letters == 0 || letters > limit)
        refuse(check, key,
               arena_format(check->loader->arena,
                            "an upgrade needs '%s = TEXT' of 1 to %d letters, and this has %d", key, limit,
                            letters));
}

static void check_upgrade(const Check *check) {
    const Kind *kind = check->kind;
    check_card_text(check, "title", kind->title, UPGRADE_TITLE_LIMIT);
    check_card_text(check, "about", kind->upgrade.about, UPGRADE_ABOUT_LIMIT);
    if (kind->look.size.x > UPGRADE_ICON_SIDE || kind->look.size.y > UPGRADE_ICON_SIDE)
        warn(check, "sprite",
             "an upgrade's icon has room for 24 by 24 pixels; make it smaller, or set 'scale'");
    if (kind->upgrade.changes.count == 0)
        warn(check, "change", "this upgrade does nothing; add a line such as 'change = ball damage + 10'");
}

void kind_check(Loader *loader, Kind *kind, const Section *section, bool replaces_another) {
    Check check = {loader, kind, section, replaces_another};
    if (role_has_sprite(kind->role)) check_look(&check);
    switch (kind->role) {
    case ROLE_ENEMY: check_enemy(&check); break;
    case ROLE_WEAPON: check_weapon(&check); break;
    case ROLE_BALL: check_ball(&check); break;
    case ROLE_PADDLE: check_paddle(&check); break;
    case ROLE_BUMPER: check_bounces_truly(&check); break;
    case ROLE_PATH: check_path(&check); break;
    case ROLE_WAVE: check_wave(&check); break;
    case ROLE_FIELD: check_field(&check); break;
    case ROLE_PICKUP: check_pickup(&check); break;
    case ROLE_SHOT: check_shot(&check); break;
    case ROLE_SHIP: check_ship(&check); break;
    case ROLE_CUE: check_cue(&check); break;
    case ROLE_UPGRADE: check_upgrade(&check); break;
    }
}

#include "fuzz/libfuzzer/mutator.h"

#include "content/text/schema.h"

#include <string.h>

/* The sample mod's definitions. */
static const char *const NAMES[ROLE_COUNT] = {
    [ROLE_ENEMY] = "alien turret moon hulk rage",
    [ROLE_PICKUP] = "power crate",
    [ROLE_SHOT] = "dot seeker roller",
    [ROLE_WEAPON] = "gun fan mine whirl lance bay",
    [ROLE_SHIP] = "deltawing",
    [ROLE_PADDLE] = "paddle gatekeeper",
    [ROLE_BALL] = "ball",
    [ROLE_BUMPER] = "post",
    [ROLE_PATH] = "zigzag",
    [ROLE_FIELD] = "fog mist gate",
    [ROLE_UPGRADE] = "boost",
};

#define SIGNALS "hit seen last-brick point-lost none"

typedef struct {
    Arena arena;
    Random *random;
} Dice;

static const char *one_of(Dice *dice, const char *words) {
    const char *chosen = words;
    int seen = 1;
    for (const char *space = words; (space = strchr(space, ' ')); space++)
        if (random_below(dice->random, ++seen) == 0) chosen = space + 1;
    return arena_text(&dice->arena, chosen, strcspn(chosen, " "));
}

static const char *point(Dice *dice) {
    static const char coordinates[] = "0 0 1 -1 0.001 8 -20 24 300 -500 4096 -4096";
    const char *x = one_of(dice, coordinates);
    return arena_format(&dice->arena, "%s %s", x, one_of(dice, coordinates));
}

static const char *shape(Dice *dice) {
    static const char radii[] = "0 0.001 1 3 24 48 300 4096";
    const char *at = random_below(dice->random, 2) ? "0 0" : point(dice);
    const char *radius = one_of(dice, radii);
    switch (random_below(dice->random, 5)) {
    case 0: return arena_format(&dice->arena, "point %s", at);
    case 1: return arena_format(&dice->arena, "box %s %s", at, point(dice));
    case 2: return arena_format(&dice->arena, "circle %s %s", at, radius);
    case 3: return arena_format(&dice->arena, "ellipse %s %s %s", at, radius, one_of(dice, radii));
    default: return "mask";
    }
}

static const char *kind_name(Dice *dice, unsigned roles) {
    int role = random_below(dice->random, ROLE_COUNT);
    while (!(roles & ROLE_BIT(role)))
        role = (role + 1) % ROLE_COUNT;
    return one_of(dice, NAMES[role] ? NAMES[role] : "none");
}

static double number(Dice *dice, const Key *key) {
    static const double shares[] = {0, 0, 1, 1, 0.5, 0.1, 0.01, 1e-3, 1e-9};
    return scalar_lerp(key->low, key->high, shares[random_below(dice->random, COUNT_OF(shares))]);
}

static const char *wait_for(Dice *dice, const Key *key) {
    if (key->high > 0 && random_below(dice->random, 2))
        return arena_format(&dice->arena, "%.12g", number(dice, key));
    return arena_format(&dice->arena, "%s%s", one_of(dice, SIGNALS),
                        random_below(dice->random, 4) ? "" : " 2");
}

static const char *value_for(Dice *dice, const Key *key) {
    const char *first = point(dice);
    switch (key->type) {
    case KEY_NUMBER:
        if (strcmp(key->name, "heading") == 0 && random_below(dice->random, 2))
            return one_of(dice, "-90 90 180 -45");
        return arena_format(&dice->arena, "%.12g", number(dice, key));
    case KEY_INTEGER: return arena_format(&dice->arena, "%.0f", number(dice, key));
    case KEY_FLAG: return one_of(dice, "yes no");
    case KEY_CHOICE: return one_of(dice, key->choices);
    case KEY_COLOUR: return one_of(dice, "#ff9c2e none");
    case KEY_RANGE: return one_of(dice, "0 0-255 255 none");
    case KEY_POINT:
    case KEY_POINTS: return first;
    case KEY_HITBOX: return shape(dice);
    case KEY_PICTURE: return one_of(dice, "blob dot hulk mist none");
    case KEY_KIND: return random_below(dice->random, 6) ? kind_name(dice, key->roles) : "none";
    case KEY_ATTACHMENTS:
        return arena_format(&dice->arena, "%s %s%s", kind_name(dice, key->roles), first,
                            random_below(dice->random, 3) ? "" : " * 7");
    case KEY_SIGNAL: return one_of(dice, SIGNALS);
    case KEY_WAIT: return wait_for(dice, key);
    case KEY_THEME: return one_of(dice, "gate none");
    case KEY_TEXT: return one_of(dice, "none words");
    case KEY_CHANGES:
        return arena_format(&dice->arena, "%s %s", one_of(dice, "ship guard paddle ball weapon shot drone"),
                            one_of(dice, "scale*9 scale*0 speed+900 wipes+50 count+9 pierce+2 parts+alien"));
    case KEY_SOUND:
    case KEY_MUSIC:
    case KEY_ELSEWHERE: break;
    }
    return "none";
}

static Keys keys_under(const char *type) {
    for (int role = 0; role < ROLE_COUNT; role++)
        if (strcmp(type, role_name((Role)role)) == 0) return schema_of_role((Role)role);
    if (strcmp(type, "level") == 0) return schema_of_level();
    if (strcmp(type, "pong") == 0) return schema_of_pong();
    return strcmp(type, "mod") == 0 ? schema_of_mod() : (Keys){0};
}

static const char *line_under(Dice *dice, const char *type) {
    Keys keys = keys_under(type);
    const Key *chosen = NULL;
    int seen = 0;
    for (int table = 0; table < KEY_TABLES; table++)
        for (const Key *key = keys.tables[table]; key && key->name; key++)
            if (key->type != KEY_ELSEWHERE && random_below(dice->random, ++seen) == 0) chosen = key;
    return chosen ? arena_format(&dice->arena, "\n%s = %s", chosen->name, value_for(dice, chosen)) : "";
}

/* The line goes last in its section, where it outweighs any other with its key. */
size_t mutate_by_schema(uint8_t *data, size_t size, size_t most_size, Random *random) {
    Dice dice = {.random = random};
    const char *text = arena_text(&dice.arena, (const char *)data, size);
    const char *heading = NULL;
    int seen = 0;
    for (const char *at = text; (at = strchr(at, '[')); at++)
        if ((at == text || at[-1] == '\n') && random_below(random, ++seen) == 0) heading = at + 1;

    const char *line =
        heading ? line_under(&dice, arena_text(&dice.arena, heading, strcspn(heading, " ]"))) : "";
    size_t length = strlen(line);
    if (length > 0 && size + length <= most_size) {
        const char *next_heading = strstr(heading, "\n[");
        size_t at = next_heading ? (size_t)(next_heading - text) : size;
        memmove(data + at + length, data + at, size - at);
        for (size_t i = 0; i < length; i++)
            data[at + i] = (uint8_t)line[i];
        size += length;
    }
    arena_free(&dice.arena);
    return size;
}

#include "content/tiled/classes.h"

#include "base/spelling.h"

#include <string.h>

Symbol class_symbol(const Level *level, const char *class_name) {
    if (strcmp(class_name, "start") == 0) return (Symbol){.type = SYMBOL_START};
    if (strcmp(class_name, "checkpoint") == 0) return (Symbol){.type = SYMBOL_CHECKPOINT};
    char first_word[WORD_LIMIT];
    const char *space = class_name + strcspn(class_name, " ");
    word_fold(first_word, class_name, space);
    Role role;
    int kind = *space && role_find(first_word, &role)
                   ? level_find(level, PLACEABLE & ROLE_BIT(role), skip_spaces(space))
                   : level_find(level, PLACEABLE, class_name);
    return (Symbol){kind == NONE ? SYMBOL_EMPTY : SYMBOL_KIND, .kind = kind};
}

const char *class_of_kind(Arena *arena, const Level *level, const Kind *kind) {
    Symbol plain = class_symbol(level, kind->name);
    Role role;
    bool is_clear = plain.type == SYMBOL_KIND && &level->kinds[plain.kind] == kind &&
                    !role_find(kind->name, &role) && class_cell(kind->name, (Properties){0}) == CELL_EMPTY;
    return is_clear ? kind->name : arena_format(arena, "%s %s", role_name(kind->role), kind->name);
}

bool class_has_member(const Key *key) {
    return !key_is_place(key) && key->type != KEY_POINTS && strcmp(key->name, "format") != 0;
}

Cell class_cell(const char *class_name, Properties properties) {
    if (properties_flag(properties, "breakable", strcmp(class_name, "breakable") == 0)) return CELL_BREAKABLE;
    return properties_flag(properties, "solid", strcmp(class_name, "solid") == 0) ? CELL_ROCK : CELL_EMPTY;
}

const char *class_advice(Arena *arena, const Level *level, const char *class_name) {
    Role role;
    if (class_cell(class_name, (Properties){0}) != CELL_EMPTY)
        return "; only tiles collide, so paint this in a tile layer";
    if (strcmp(class_name, "door") == 0)
        return "; for a door, use the class field, with the property effect = door";
    if (role_find(class_name, &role))
        return "; to define one, give the object a name and properties such as like = alien";
    Spelling spelling = spelling_of(class_name);
    spelling_offer(&spelling, "start");
    spelling_offer(&spelling, "checkpoint");
    for (int i = 0; i < ROLE_COUNT; i++)
        spelling_offer(&spelling, role_name((Role)i));
    for (int i = 0; i < level->kind_count; i++)
        if (PLACEABLE & ROLE_BIT(level->kinds[i].role)) spelling_offer(&spelling, level->kinds[i].name);
    return spelling.nearest ? arena_format(arena, "%s", spelling_advice(&spelling))
                            : "; use start, checkpoint, wave, cue or an actor's name, such as turret, or "
                              "define it in an actor file";
}

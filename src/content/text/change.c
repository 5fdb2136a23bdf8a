#include "content/text/change.h"

#include "base/number.h"
#include "base/spelling.h"
#include "base/text_buffer.h"
#include "base/utf8.h"
#include "content/text/schema.h"
#include "content/text/value.h"

#include <string.h>

enum { LARGEST_AMOUNT = 1000000 };

static const struct {
    const char *name;
    Role role;
} TARGETS[CHANGE_TARGET_COUNT] = {
    [TARGET_SHIP] = {"ship", ROLE_SHIP},
    [TARGET_GUARD] = {"guard", ROLE_PADDLE},
    [TARGET_PADDLE] = {"paddle", ROLE_PADDLE},
    [TARGET_BALL] = {"ball", ROLE_BALL},
    [TARGET_WEAPON] = {"weapon", ROLE_WEAPON},
    [TARGET_SHOT] = {"shot", ROLE_SHOT},
    [TARGET_DRONE] = {"drone", ROLE_ENEMY},
    [TARGET_DRONE_WEAPON] = {"drone-weapon", ROLE_WEAPON},
    [TARGET_EXTRA_WEAPON] = {"extra-weapon", ROLE_WEAPON},
    [TARGET_PICKUP] = {"pickup", ROLE_PICKUP},
};

typedef struct {
    Loader *loader;
    const Entry *entry;
    const char *at;
} Cursor;

static Place cursor_place(const Cursor *cursor) {
    Place place = cursor->entry->value_place;
    place.column += utf8_count(cursor->entry->value, cursor->at);
    return place;
}

static const char *word_end(const Cursor *cursor) {
    return cursor->at + strcspn(cursor->at, " \t=+*");
}

static bool refuse_shape(const Cursor *cursor) {
    diagnostics_error(cursor->loader->diagnostics, cursor_place(cursor),
                      "a change is a target, a key, one of = + - * and a value, such as 'ball damage + 10'");
    return false;
}

static bool take_target(Cursor *cursor, Change *change) {
    char word[WORD_LIMIT];
    word_fold(word, cursor->at, word_end(cursor));
    if (!*word) return refuse_shape(cursor);
    Spelling spelling = spelling_of(word);
    for (int target = 0; target < CHANGE_TARGET_COUNT; target++) {
        spelling_offer(&spelling, TARGETS[target].name);
        if (strcmp(word, TARGETS[target].name) != 0) continue;
        change->target = (ChangeTarget)target;
        cursor->at = skip_spaces(word_end(cursor));
        return true;
    }
    TextBuffer known = {.arena = cursor->loader->arena};
    for (int target = 0; target < CHANGE_TARGET_COUNT; target++)
        text_format(&known, "%s%s", target ? ", " : "; the targets are ", TARGETS[target].name);
    diagnostics_error(cursor->loader->diagnostics, cursor_place(cursor), "an upgrade cannot change '%s'%s",
                      word, spelling.nearest ? spelling_advice(&spelling) : known.text);
    return false;
}

static bool take_key(Cursor *cursor, Change *change) {
    char word[WORD_LIMIT];
    key_fold(word, cursor->at, word_end(cursor));
    if (!*word) return refuse_shape(cursor);
    Role role = TARGETS[change->target].role;
    change->key = keys_find_written(cursor->loader, schema_of_role(role), word);
    if (change->key && change->key->type != KEY_ELSEWHERE) {
        cursor->at = skip_spaces(word_end(cursor));
        return true;
    }
    KeyList keys = keys_list(schema_of_role(role));
    Spelling spelling = spelling_of(word);
    for (int i = 0; i < keys.count; i++)
        if (keys.items[i]->type != KEY_ELSEWHERE) spelling_offer(&spelling, keys.items[i]->name);
    const char *homes = change->key ? "" : schema_sections_with(cursor->loader->arena, word);
    diagnostics_error(cursor->loader->diagnostics, cursor_place(cursor),
                      "[%s] has no key '%s' to change%s%s%s", role_name(role), word,
                      *homes ? "; it is a key of " : "", homes, spelling_advice(&spelling));
    return false;
}

/* It is read as the key itself would be, so that a mistake shows whether or not the upgrade is in force. */
static bool take_value(const Cursor *cursor, Change *change) {
    Loader *loader = cursor->loader;
    Entry entry = {.key_place = cursor->entry->key_place, .value_place = cursor_place(cursor)};
    snprintf(entry.value, sizeof entry.value, "%s", cursor->at);
    Kind trial = {0};
    void *field =
        change->verb == CHANGE_APPEND ? (void *)&change->items : (char *)&trial + change->key->offset;
    int errors_before = loader->diagnostics->errors;
    value_read(loader, change->key, &entry, field, false);
    change->setting =
        (Pair){change->key->name, arena_format(loader->arena, "%s", entry.value), entry.value_place};
    return loader->diagnostics->errors == errors_before;
}

static bool take_amount(const Cursor *cursor, Change *change, char sign) {
    double amount;
    if (number_parse(cursor->at, strlen(cursor->at), &amount) && amount >= 0 && amount <= LARGEST_AMOUNT) {
        change->amount = sign == '-' ? -amount : amount;
        return true;
    }
    diagnostics_error(cursor->loader->diagnostics, cursor_place(cursor),
                      "a number from 0 to %d is wanted after '%c', not '%s'%s", LARGEST_AMOUNT, sign,
                      cursor->at, value_comment_advice(cursor->at));
    return false;
}

static bool take_verb_and_value(Cursor *cursor, Change *change) {
    char sign = *cursor->at;
    if (!sign || !strchr("=+-*", sign)) return refuse_shape(cursor);
    KeyType type = change->key->type;
    bool is_list = type == KEY_ATTACHMENTS;
    bool is_sum = sign != '=' && (type == KEY_NUMBER || type == KEY_INTEGER);
    if (sign != '=' && !is_sum && !(is_list && sign == '+')) {
        diagnostics_error(cursor->loader->diagnostics, cursor_place(cursor),
                          "%s is not a number, so it takes '='%s and not '%c'", change->key->name,
                          is_list ? " or '+'," : "", sign);
        return false;
    }
    cursor->at = skip_spaces(cursor->at + 1);
    if (!is_sum) {
        change->verb = sign == '=' ? CHANGE_SET : CHANGE_APPEND;
        return take_value(cursor, change);
    }
    change->verb = sign == '*' ? CHANGE_MULTIPLY : CHANGE_ADD;
    return take_amount(cursor, change, sign);
}

/* A list that is inherited is never appended to, so its owner's items are safe. */
void change_read(Loader *loader, const Entry *entry, Changes *changes, bool append) {
    if (!append) *changes = (Changes){0};
    if (changes->count == LIST_LIMIT) {
        diagnostics_error(loader->diagnostics, entry->key_place, "an upgrade may have at most %d changes",
                          LIST_LIMIT);
        return;
    }
    Cursor cursor = {loader, entry, entry->value};
    Change change = {0};
    if (!take_target(&cursor, &change) || !take_key(&cursor, &change) ||
        !take_verb_and_value(&cursor, &change))
        return;
    Change *items = (Change *)changes->items;
    *ARENA_APPEND(loader->arena, items, changes->count) = change;
    changes->items = items;
}

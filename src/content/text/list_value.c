#include "content/text/list_value.h"

#include "base/number.h"
#include "base/trig.h"
#include "base/utf8.h"
#include "content/text/value.h"

#include <string.h>

#define SEPARATORS " \t,()"
#define COORDINATE_LIMIT 100000

typedef struct {
    Loader *loader;
    const Entry *entry;
    const char *at;
} Words;

static Words words_of(Loader *loader, const Entry *entry) {
    return (Words){loader, entry, entry->value + strspn(entry->value, SEPARATORS)};
}

static size_t word_length(const Words *words) {
    return strcspn(words->at, SEPARATORS);
}

static void pass_word(Words *words) {
    words->at += word_length(words);
    words->at += strspn(words->at, SEPARATORS);
}

static Place word_place(const Words *words) {
    Place place = words->entry->value_place;
    place.column += utf8_count(words->entry->value, words->at);
    return place;
}

static bool take_number(Words *words, double *number) {
    if (!number_parse(words->at, word_length(words), number) || fabs(*number) > COORDINATE_LIMIT) {
        diagnostics_error(words->loader->diagnostics, word_place(words),
                          "a number of pixels up to %d is wanted here: a point is X Y, with '.' in fractions",
                          COORDINATE_LIMIT);
        return false;
    }
    pass_word(words);
    return true;
}

static bool take_point(Words *words, Vec2 *point) {
    return take_number(words, &point->x) && take_number(words, &point->y);
}

static bool is_full(const Words *words, int count, int limit) {
    if (count == limit)
        diagnostics_error(words->loader->diagnostics, word_place(words), "a list may have at most %d items",
                          limit);
    return count == limit;
}

static bool says_none(const Words *words) {
    char word[WORD_LIMIT];
    word_fold_whole(word, words->at);
    return strcmp(word, "none") == 0;
}

void list_read_point(Loader *loader, const Entry *entry, Vec2 *point) {
    Words words = words_of(loader, entry);
    if (take_point(&words, point) && *words.at)
        diagnostics_error(loader->diagnostics, word_place(&words), "one point is wanted: two numbers, X Y");
}

/* A list that is inherited is never appended to, so its owner's items are safe. */
void list_read_points(Loader *loader, const Entry *entry, Points *points, bool append) {
    if (!append) *points = (Points){0};
    Vec2 *items = (Vec2 *)points->items;
    Vec2 point;
    for (Words words = words_of(loader, entry); *words.at;) {
        if (is_full(&words, points->count, POINT_LIMIT) || !take_point(&words, &point)) break;
        *ARENA_APPEND(loader->arena, items, points->count) = point;
    }
    points->items = items;
}

/* As in `segment * 8`. */
static bool take_copies(Words *words, int *copies) {
    if (*words->at != '*') return true;
    words->at = skip_spaces(words->at + 1);
    double number;
    if (!number_parse(words->at, word_length(words), &number) || number != floor(number) || number < 1 ||
        number > LIST_LIMIT) {
        diagnostics_error(words->loader->diagnostics, word_place(words),
                          "a whole number from 1 to %d is wanted after '*'", LIST_LIMIT);
        return false;
    }
    *copies = (int)number;
    pass_word(words);
    return true;
}

void list_read_attachments(Loader *loader, const Key *key, const Entry *entry, Attachments *list,
                           bool append) {
    if (!append) *list = (Attachments){0};
    Attachment *items = (Attachment *)list->items;
    int limit = key->high > 0 ? (int)key->high : LIST_LIMIT;
    for (Words words = words_of(loader, entry); *words.at && !says_none(&words);) {
        if (is_full(&words, list->count, limit)) break;
        char name[WORD_LIMIT];
        word_fold(name, words.at, words.at + word_length(&words));
        Attachment item = {.kind = value_find_kind(loader, key->roles, name, word_place(&words))};
        pass_word(&words);
        double number;
        if (number_parse(words.at, word_length(&words), &number) && !take_point(&words, &item.offset)) break;
        int copies = 1;
        Words from = words;
        if (!take_copies(&words, &copies)) break;
        for (int i = 0; i < copies && item.kind != NONE && !is_full(&from, list->count, limit); i++)
            *ARENA_APPEND(loader->arena, items, list->count) =
                (Attachment){item.kind, i == 0 ? item.offset : trig_rotate(item.offset, 360.0 * i / copies)};
    }
    list->items = items;
}

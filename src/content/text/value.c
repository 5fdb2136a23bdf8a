#include "content/text/value.h"

#include "base/number.h"
#include "base/spelling.h"
#include "content/media.h"
#include "content/text/caption.h"
#include "content/text/change.h"
#include "content/text/colour_value.h"
#include "content/text/list_value.h"
#include "content/text/signal_value.h"
#include "content/theme.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(Move) == sizeof(int), "a choice is stored through an int");

enum { HITBOX_REACH = 4096 };

typedef struct {
    Loader *loader;
    const Key *key;
    const Entry *entry;
    char word[WORD_LIMIT]; /* the value in small letters */
} Value;

const char *value_comment_advice(const char *text) {
    if (strstr(text, " #") || strstr(text, "//")) return "; a comment starts with ';'";
    return strchr(text, ';') ? "; a comment needs a space before its ';'" : "";
}

static void refuse(const Value *value, const char *wanted, const char *advice) {
    const char *text = value->entry->value;
    if (!*advice) advice = value_comment_advice(text);
    if (*text)
        diagnostics_error(value->loader->diagnostics, value->entry->value_place, "%s must be %s, not '%s'%s",
                          value->key->name, wanted, text, advice);
    else
        diagnostics_error(value->loader->diagnostics, value->entry->value_place,
                          "%s has no value; it must be %s", value->key->name, wanted);
}

static bool says_none(const Value *value) {
    return strcmp(value->word, "none") == 0;
}

static bool read_number(const Value *value, double *number) {
    const Key *key = value->key;
    char text[VALUE_LIMIT];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", value->entry->value);
    char *comma = strchr(text, ',');
    if (comma) *comma = '.';
    if (length > 1 && text[length - 1] == '%' && key->high == 100) length--;

    bool is_whole = key->type == KEY_INTEGER;
    bool is_preset = key->preset && strcmp(text, key->preset) == 0;
    bool could_be_thousands = comma && strlen(comma + 1) == 3 && text[0] != '0' && comma > text;
    double parsed;
    bool is_number = number_parse(text, length, &parsed) && (!is_whole || parsed == floor(parsed));
    if (is_number && could_be_thousands) {
        refuse(value, "clear about its comma", "; leave it out for thousands, or write '.' for a fraction");
        return false;
    }
    if (!is_number || (!is_preset && (parsed < key->low || parsed > key->high))) {
        char wanted[80];
        snprintf(wanted, sizeof wanted, "a %snumber from %.10g to %.10g", is_whole ? "whole " : "", key->low,
                 key->high);
        refuse(value, wanted, "");
        return false;
    }
    *number = parsed;
    return true;
}

static void read_flag(const Value *value, bool *flag) {
    if (!flag_parse(value->word, flag))
        refuse(value, "yes or no", value->key->advice ? value->key->advice : "");
}

static void read_choice(const Value *value, int *choice) {
    enum { MOST_CHOICES = 12 };
    char words[MOST_CHOICES][WORD_LIMIT];
    char wanted[MOST_CHOICES * WORD_LIMIT] = "";
    Spelling spelling = spelling_of(value->word);
    const char *next = value->key->choices;
    for (int i = 0; *next; i++) {
        const char *end = next + strcspn(next, " ");
        word_fold(words[i], next, end);
        if (strcmp(words[i], value->word) == 0) {
            *choice = i;
            return;
        }
        spelling_offer(&spelling, words[i]);
        next = skip_spaces(end);
        snprintf(wanted + strlen(wanted), sizeof wanted - strlen(wanted), "%s%.20s",
                 i == 0  ? ""
                 : *next ? ", "
                         : " or ",
                 words[i]);
    }
    refuse(value, wanted, spelling_advice(&spelling));
}

static void read_colour(const Value *value, Colour *colour) {
    if (says_none(value))
        *colour = (Colour){255, 255, 255, 0};
    else if (!colour_parse_digits(value->word, colour) &&
             (loader_predates(value->loader, 2) || !colour_parse(value->word, colour)))
        refuse(value, "a colour such as orange, #f92, #ff9c2e or 255 156 46, or none", "");
}

static void read_range(const Value *value, Range *range) {
    if (says_none(value)) {
        *range = (Range){1, 0};
        return;
    }
    char *end;
    long first = strtol(value->word, &end, 10);
    long last = first;
    const char *dash = skip_spaces(end);
    if (*dash == '-' && isdigit((unsigned char)*skip_spaces(dash + 1))) last = strtol(dash + 1, &end, 10);
    if (end > value->word && !*end && first >= 0 && first <= last && last < COLOUR_COUNT)
        *range = (Range){(int)first, (int)last};
    else
        refuse(value, value->key->advice, "");
}

static void read_hitbox(const Value *value, Compound *hitbox) {
    if (strcmp(value->word, "mask") == 0) {
        *hitbox = (Compound){0};
        return;
    }
    const char *text = value->entry->value;
    Place place = value->entry->value_place;
    Compound shapes;
    ShapeError error;
    if (!compound_parse(text, strlen(text), value->loader->arena, &shapes, &error)) {
        place.column += (int)error.offset;
        diagnostics_error(value->loader->diagnostics, place, "%s; a hitbox is shapes, or 'mask'",
                          error.cause);
        return;
    }
    Box allowed = box_around(vec2(0, 0), vec2(HITBOX_REACH, HITBOX_REACH));
    if (box_contains(allowed, shapes.bounds.min) && box_contains(allowed, shapes.bounds.max))
        *hitbox = shapes;
    else
        refuse(value, "within 4096 pixels of the sprite's centre", "");
}

int value_find_kind(Loader *loader, unsigned roles, const char *name, Place place) {
    const Level *level = loader->level;
    int found = level_find(level, roles, name);
    if (found != NONE || diagnostics_full(loader->diagnostics)) return found;

    char wanted[ROLE_COUNT * WORD_LIMIT] = "";
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (!(roles & ROLE_BIT(role))) continue;
        const char *joint = !*wanted ? "" : roles >> (role + 1) ? ", " : " or ";
        snprintf(wanted + strlen(wanted), sizeof wanted - strlen(wanted), "%s%s", joint,
                 role_name((Role)role));
    }
    int other = level_find(level, ~0U, name);
    if (other != NONE) {
        diagnostics_error(loader->diagnostics, place, "there is no %s named '%s', only [%s %s]", wanted, name,
                          role_name(level->kinds[other].role), name);
        return NONE;
    }
    enum { MOST_NAMES_COMPARED = 500000 }; /* over all the errors */
    bool advises = loader->diagnostics->errors * (int64_t)level->kind_count < MOST_NAMES_COMPARED;
    Spelling spelling = spelling_of(name);
    for (int i = 0; advises && i < level->kind_count; i++)
        if (roles & ROLE_BIT(level->kinds[i].role) && *level->kinds[i].name)
            spelling_offer(&spelling, level->kinds[i].name);
    const char *advice = strstr(name, " #") ? value_comment_advice(name) : spelling_advice(&spelling);
    if (!*advice && strlen(name) == 1) advice = "; give its name, and not its character in the map";
    diagnostics_error(loader->diagnostics, place, "there is no %s named '%s'%s", wanted, name, advice);
    return NONE;
}

static void read_index(const Value *value, int *index) {
    Loader *loader = value->loader;
    const char *text = value->entry->value;
    Place place = value->entry->value_place;
    KeyType type = value->key->type;
    if (says_none(value))
        *index = NONE;
    else if (!*text)
        refuse(value, "a name, or none", "");
    else if (type == KEY_KIND)
        *index = value_find_kind(loader, value->key->roles, value->word, place);
    else if (type == KEY_PICTURE)
        *index = media_load(loader, MEDIA_PICTURE, text, place);
    else
        *index = media_load(loader, type == KEY_MUSIC ? MEDIA_MUSIC : MEDIA_SOUND, text, place);
}

static void read_signal(const Value *value, int *signal) {
    if (signal_is_name(value->word))
        *signal = signal_named(value->loader, value->word, value->entry->value_place);
    else
        refuse(value, "a signal's name, which is one word that begins with a letter", "");
}

static void read_wait(const Value *value, Wait *wait) {
    bool takes_seconds = value->key->high > 0;
    bool is_number = *value->word && strchr("0123456789.+-", *value->word);
    double seconds;
    if (is_number && takes_seconds) {
        if (read_number(value, &seconds)) *wait = (Wait){.seconds = seconds};
    } else if (!signal_parse_wait(value->loader, value->word, value->entry->value_place, wait)) {
        refuse(value,
               takes_seconds ? "seconds, or a signal's name and perhaps a count, such as 'switch 3'"
                             : "a signal's name and perhaps a count, such as 'switch 3'",
               is_number ? "; for a time, a wave or cue has 'delay'" : "");
    }
}

static void read_theme(const Value *value, Backdrops *backdrops) {
    *backdrops = says_none(value)
                     ? (Backdrops){{NONE}}
                     : theme_load(value->loader, value->word, value->entry->value_place).backdrops;
}

void value_read(Loader *loader, const Key *key, const Entry *entry, void *field, bool append) {
    Value value = {.loader = loader, .key = key, .entry = entry};
    word_fold_whole(value.word, entry->value);
    double number;
    switch (key->type) {
    case KEY_NUMBER:
        if (loader_predates(loader, 2) && value_was_preset(key, entry->value))
            number_parse(key->preset, strlen(key->preset), field);
        else
            read_number(&value, field);
        break;
    case KEY_INTEGER:
        if (read_number(&value, &number)) *(int *)field = (int)number;
        break;
    case KEY_FLAG: read_flag(&value, field); break;
    case KEY_CHOICE: read_choice(&value, field); break;
    case KEY_TEXT: *(const char **)field = caption_read(loader, entry); break;
    case KEY_COLOUR: read_colour(&value, field); break;
    case KEY_RANGE: read_range(&value, field); break;
    case KEY_POINT: list_read_point(loader, entry, field); break;
    case KEY_POINTS: list_read_points(loader, entry, field, append); break;
    case KEY_ATTACHMENTS: list_read_attachments(loader, key, entry, field, append); break;
    case KEY_CHANGES: change_read(loader, entry, field, append); break;
    case KEY_HITBOX: read_hitbox(&value, field); break;
    case KEY_PICTURE:
    case KEY_SOUND:
    case KEY_MUSIC:
    case KEY_KIND: read_index(&value, field); break;
    case KEY_SIGNAL: read_signal(&value, field); break;
    case KEY_WAIT: read_wait(&value, field); break;
    case KEY_THEME: read_theme(&value, field); break;
    case KEY_ELSEWHERE: break;
    }
}

bool value_is_preset(const Key *key, const char *text) {
    if (!key->preset) return false;
    bool flags[2];
    double numbers[2];
    if (key->type == KEY_FLAG && flag_parse(text, &flags[0]) && flag_parse(key->preset, &flags[1]))
        return flags[0] == flags[1];
    if (number_parse(text, strlen(text), &numbers[0]) &&
        number_parse(key->preset, strlen(key->preset), &numbers[1]))
        return numbers[0] == numbers[1];
    return strcmp(text, key->preset) == 0;
}

bool value_was_preset(const Key *key, const char *text) {
    return value_is_preset(&(Key){.type = key->type, .preset = key->first_preset}, text);
}

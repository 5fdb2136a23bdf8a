#include "content/text/key.h"

#include "base/number.h"
#include "base/spelling.h"
#include "content/text/schema.h"
#include "content/text/value.h"

#include <string.h>

KeyList keys_list(Keys keys) {
    KeyList list = {0};
    for (int table = 0; table < KEY_TABLES; table++)
        for (const Key *key = keys.tables[table]; key && key->name; key++)
            list.items[list.count++] = key;
    return list;
}

static int find_key(const KeyList *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i]->name, name) == 0) return i;
    return NONE;
}

const Key *keys_find(Keys keys, const char *name) {
    KeyList list = keys_list(keys);
    int index = find_key(&list, name);
    return index == NONE ? NULL : list.items[index];
}

static int find_written(const Loader *loader, const KeyList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        const Key *key = list->items[i];
        if (strcmp(key->name, name) == 0) return loader_predates(loader, key->since) ? NONE : i;
        if (key->american && strcmp(key->american, name) == 0) return loader_predates(loader, 2) ? NONE : i;
    }
    return NONE;
}

const Key *keys_find_written(const Loader *loader, Keys keys, const char *name) {
    KeyList list = keys_list(keys);
    int index = find_written(loader, &list, name);
    return index == NONE ? NULL : list.items[index];
}

bool key_is_list(const Key *key) {
    return key->type == KEY_POINTS || key->type == KEY_ATTACHMENTS || key->type == KEY_CHANGES ||
           key->type == KEY_ELSEWHERE;
}

bool key_is_place(const Key *key) {
    return strcmp(key->name, "column") == 0 || strcmp(key->name, "row") == 0;
}

static void preset(Loader *loader, const Key *key, void *target, Place place) {
    if (!key->preset) return;
    Entry entry = {.key_place = place, .value_place = place};
    snprintf(entry.value, sizeof entry.value, "%s", key->preset);
    value_read(loader, key, &entry, (char *)target + key->offset, false);
}

void keys_preset(Loader *loader, Keys keys, void *target, Place place) {
    KeyList list = keys_list(keys);
    for (int i = 0; i < list.count; i++)
        preset(loader, list.items[i], target, place);
}

static void report_unknown(Loader *loader, const KeyList *list, const Entry *entry, const Section *section) {
    Spelling spelling = spelling_of(entry->key);
    int offered = loader->diagnostics->warnings < DIAGNOSTICS_LIMIT ? list->count : 0;
    for (int i = 0; i < offered; i++)
        spelling_offer(&spelling, list->items[i]->name);
    const char *homes = offered > 0 ? schema_sections_with(loader->arena, entry->key) : "";
    char known[MOST_KEYS * 20] = "";
    if (*homes) snprintf(known, sizeof known, "; it is a key of %s", homes);
    for (int i = 0; i < offered && !spelling.nearest && !*homes; i++)
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%s", i ? ", " : "; its keys are ",
                 list->items[i]->name);
    diagnostics_warning(loader->diagnostics, entry->key_place,
                        "[%s] has no key '%s', so this line does nothing%s%s", section->type, entry->key,
                        known, spelling_advice(&spelling));
}

/* Released files could have such a line with any value, so a bad one must not stop them from loading. */
static void read_other_spelling(const Loader *loader, const Key *key, const Entry *entry, void *target) {
    Diagnostics problems = {.arena = loader->arena};
    Loader lenient = *loader;
    lenient.diagnostics = &problems;
    value_read(&lenient, key, entry, (char *)target + key->offset, false);
    diagnostics_add_as_warnings(loader->diagnostics, &problems, SEVERITY_ERROR,
                                "; so this line does nothing");
}

void keys_read(Loader *loader, Keys keys, void *target, const Section *section) {
    KeyList list = keys_list(keys);
    int set_on_line[MOST_KEYS] = {0};
    Lines lines = section->lines;
    for (Entry entry;
         !diagnostics_full(loader->diagnostics) && lines_next_entry(&lines, &entry, loader->diagnostics);) {
        int index = find_written(loader, &list, entry.key);
        if (index == NONE) {
            report_unknown(loader, &list, &entry, section);
            continue;
        }
        const Key *key = list.items[index];
        if (strcmp(entry.key, key->name) != 0) {
            if (!set_on_line[index]) read_other_spelling(loader, key, &entry, target);
            continue;
        }
        if (set_on_line[index] && !key_is_list(key))
            diagnostics_warning(loader->diagnostics, entry.key_place,
                                "'%s' is also set on line %d; this one counts", key->name,
                                set_on_line[index]);
        value_read(loader, key, &entry, (char *)target + key->offset, set_on_line[index] != 0);
        set_on_line[index] = entry.key_place.line;

        int outdated = key->resets ? find_key(&list, key->resets) : NONE;
        if (outdated != NONE && !set_on_line[outdated])
            preset(loader, list.items[outdated], target, entry.key_place);
    }
}

bool section_check_format(const Section *section, Diagnostics *diagnostics) {
    Entry entry;
    if (!section_find_entry(section, "format", &entry)) return true;
    double version = 0;
    if (number_parse(entry.value, strlen(entry.value), &version) && version == FORMAT_VERSION) return true;
    if (version > FORMAT_VERSION)
        diagnostics_error(diagnostics, entry.value_place,
                          "this file has format %s, which needs a newer Deltawing; this one reads format %d",
                          entry.value, FORMAT_VERSION);
    else
        diagnostics_error(diagnostics, entry.value_place, "'%s' is not a format; write format = %d%s",
                          entry.value, FORMAT_VERSION, value_comment_advice(entry.value));
    return false;
}

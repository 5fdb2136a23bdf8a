#include "profile/reached.h"

#include "base/scalar.h"

#include <string.h>

static const Field FIELDS[] = {
    {"level", FIELD_TEXT, offsetof(Reach, level), .high = LEVEL_NAME_LIMIT - 1},
    {"beacons", FIELD_INT, offsetof(Reach, beacons), .high = INT32_MAX},
    {"way", FIELD_INT, offsetof(Reach, way), .high = INT32_MAX},
    {0},
};

/* The count, when there is none. */
static int find(const Reached *reached, const char *level) {
    int i = 0;
    while (i < reached->count && strcmp(reached->levels[i].level, level) != 0)
        i++;
    return i;
}

Reach reached_in(const Reached *reached, const char *level) {
    int i = find(reached, level);
    return i < reached->count ? reached->levels[i] : (Reach){0};
}

bool reached_add(Reached *reached, const Reach *reach) {
    int i = find(reached, reach->level);
    if (i == REACH_CAPACITY) return false;
    Reach before = reached_in(reached, reach->level);
    if (reach->beacons <= before.beacons && reach->way <= before.way) return false;
    reached->count = int_max(reached->count, i + 1);
    reached->levels[i] = *reach;
    reached->levels[i].beacons = int_max(reach->beacons, before.beacons);
    reached->levels[i].way = int_max(reach->way, before.way);
    return true;
}

static void clear_reached(void *value) {
    memset(value, 0, sizeof(Reached));
}

static void read_reached(void *value, const Document *document, Diagnostics *diagnostics) {
    fields_read(&(Field){0}, NULL, document_find(document, "reached"), diagnostics);
    for (const Section *section = NULL; document_next(document, "stage", &section);) {
        Reach reach = {0};
        fields_read(FIELDS, &reach, section, diagnostics);
        reached_add(value, &reach);
    }
}

static void write_reached(const void *value, Draft *draft) {
    const Reached *reached = value;
    for (int i = 0; i < reached->count; i++) {
        draft_add(draft, "\n[stage]\n");
        fields_write(FIELDS, &reached->levels[i], draft);
    }
}

const StoreForm REACHED_FORM = {"reached.ini", "reached", clear_reached, read_reached, write_reached};

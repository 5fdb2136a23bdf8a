#include "profile/progress.h"

#include "content/playfield.h"

#define AT(member) offsetof(Progress, member)

enum { COUNT_LIMIT = 1000000 };

static const Field FIELDS[] = {
    {"level", FIELD_TEXT, AT(level), .high = LEVEL_NAME_LIMIT - 1},
    DIFFICULTY_FIELD(AT(difficulty)),
    {"score", FIELD_LONG, AT(score), .high = LONG_LIMIT},
    {"ship", FIELD_TEXT, AT(ship), .high = WORD_LIMIT - 1},
    {"lives", FIELD_INT, AT(ships[0].lives), .high = COUNT_LIMIT},
    {"bombs", FIELD_INT, AT(ships[0].bombs), .high = COUNT_LIMIT},
    {"power", FIELD_INT, AT(ships[0].power), .high = COUNT_LIMIT},
    {"shield", FIELD_INT, AT(ships[0].shield), .high = COUNT_LIMIT},
    {"weapon", FIELD_TEXT, AT(ships[0].weapon), .high = WORD_LIMIT - 1},
    {"parts", FIELD_INT, AT(ships[0].parts), .high = COUNT_LIMIT},
    {"parts_from", FIELD_TEXT, AT(ships[0].parts_from), .high = WORD_LIMIT - 1},
    {"ranked", FIELD_CHOICE, AT(is_ranked), 0, 1, "no yes"},
    {"speed", FIELD_INT, AT(speed), .low = 1, .high = 100},
    {0},
};

static const Field SECOND_SHIP_FIELDS[] = {
    {"lives", FIELD_INT, AT(ships[1].lives), .high = COUNT_LIMIT},
    {"bombs", FIELD_INT, AT(ships[1].bombs), .high = COUNT_LIMIT},
    {"power", FIELD_INT, AT(ships[1].power), .high = COUNT_LIMIT},
    {"shield", FIELD_INT, AT(ships[1].shield), .high = COUNT_LIMIT},
    {"weapon", FIELD_TEXT, AT(ships[1].weapon), .high = WORD_LIMIT - 1},
    {"parts", FIELD_INT, AT(ships[1].parts), .high = COUNT_LIMIT},
    {"parts_from", FIELD_TEXT, AT(ships[1].parts_from), .high = WORD_LIMIT - 1},
    {0},
};

static void clear_progress(void *value) {
    *(Progress *)value = (Progress){.speed = 100};
}

/* A count that is too high is no reason to lose the rest of the game. */
static void limit_stock(SavedShip *ship, const Section *section, Diagnostics *diagnostics) {
    static const char *const keys[] = {"lives", "bombs", "shield"};
    int *counts[] = {&ship->lives, &ship->bombs, &ship->shield};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (*counts[i] <= STOCK_LIMIT) continue;
        *counts[i] = STOCK_LIMIT;
        diagnostics_warning(diagnostics, section_place_of(section, keys[i]),
                            "%s in a saved game is at most %d, so it counts as that", keys[i], STOCK_LIMIT);
    }
}

void progress_read(Progress *progress, const Document *document, const char *first,
                   Diagnostics *diagnostics) {
    const Section *sections[] = {document_find(document, first), document_find(document, "second_ship")};
    for (int i = 0; i < SAVED_SHIP_COUNT && sections[i]; i++) {
        fields_read(i == 0 ? FIELDS : SECOND_SHIP_FIELDS, progress, sections[i], diagnostics);
        limit_stock(&progress->ships[i], sections[i], diagnostics);
    }
}

void progress_write(const Progress *progress, Team team, Draft *draft) {
    fields_write(FIELDS, progress, draft);
    if (team == TEAM_SOLO) return;
    draft_add(draft, "\n[second_ship]\n");
    fields_write(SECOND_SHIP_FIELDS, progress, draft);
}

static void read_coop_progress(void *value, const Document *document, Diagnostics *diagnostics) {
    progress_read(value, document, "progress", diagnostics);
}

static void read_progress(void *value, const Document *document, Diagnostics *diagnostics) {
    read_coop_progress(value, document, diagnostics);
    ((Progress *)value)->ships[1] = (SavedShip){0};
}

static void write_progress(const void *value, Draft *draft) {
    progress_write(value, TEAM_SOLO, draft);
}

static void write_coop_progress(const void *value, Draft *draft) {
    progress_write(value, TEAM_COOP, draft);
}

const StoreForm PROGRESS_FORMS[TEAM_COUNT] = {
    [TEAM_SOLO] = {"progress.ini", "progress", clear_progress, read_progress, write_progress},
    [TEAM_COOP] = {"coop-progress.ini", "progress", clear_progress, read_coop_progress, write_coop_progress},
};

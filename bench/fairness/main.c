/* How lively and how hard the campaign is, for the autopilot and for a pilot that reacts 250 ms late and aims
 * imperfectly. Its arguments, all optional, are a level or a mod, the names of the tables to print, and the
 * number of seeds. */
#include "fairness/tables.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_SEEDS = 20, MOST_LEVELS = 16, MOST_CONTINUES = 10 };

typedef struct {
    const char *name;
    void (*print)(Venue venue, int seeds);
} Table;

/* The last two need more than one loading of a level. */
static const Table TABLES[] = {
    {"figures", print_liveliness},
    {"guard", print_guard},
    {"late", print_late_pilot},
    {"coop", print_coop},
    {"weapons", print_weapons},
    {"idle", print_idlers},
    {"spots", print_safe_spots},
    {"ships", NULL},
    {"campaign", NULL},
};

enum { TABLE_SHIPS = COUNT_OF(TABLES) - 2, TABLE_CAMPAIGN };

typedef struct {
    const char *what;
    unsigned tables; /* a bit for each */
    int seeds;
} Request;

static void print_ships(const Mod *mod, int index, const Level *level, int seeds) {
    for (int i = 0; i < level->ships.count; i++) {
        int kind = level->ships.items[i].kind;
        if (kind == level->ship) continue;
        Venue venue;
        bool is_loaded = venue_open(&venue, mod, index, level->kinds[kind].name);
        for (int late = 0; is_loaded && late <= 1; late++) {
            Results results =
                trial_repeat(venue, (WorldOptions){0}, (Bot){.reaction_seconds = late * LATE_SECONDS}, seeds);
            char name[WORD_LIMIT + 16];
            snprintf(name, sizeof name, "%s%s", level->kinds[kind].name, late ? ", late pilot" : "");
            print_results(name, &results);
        }
        content_free(venue.content);
    }
}

/* A continue goes on from the last checkpoint with a new ship, and a lost match is played again for nothing.
 * Gives how many continues it took. */
static int play_campaign(const Venue *venues, int count, WorldOptions options, Results *by_level) {
    int continues = 0;
    StartState start = start_at_beginning(venues[0].level);
    for (int i = 0; continues <= MOST_CONTINUES; options.seed += 1000) {
        Venue venue = venues[i];
        trial_play(&by_level[i], venue, options, start, (Bot){.reaction_seconds = LATE_SECONDS});
        if (venue.world->outcome == OUTCOME_WON) {
            if (++i == count) break;
            start = start_carrying(start_at_beginning(venues[i].level), venues[i].level, venue.world,
                                   venue.level);
        } else if (!level_is_match(venue.level)) {
            continues++;
            start = start_for_retry(venue.level, venue.world);
        }
    }
    return continues;
}

static void print_campaign(const Venue *venues, int count, Difficulty difficulty, int seeds) {
    Results by_level[MOST_LEVELS] = {0};
    int finished = 0;
    int continues = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        int used =
            play_campaign(venues, count, (WorldOptions){.seed = seed, .difficulty = difficulty}, by_level);
        finished += used <= MOST_CONTINUES;
        continues += used;
    }
    double seconds = 0;
    printf("  %-7s tries won, by level:", difficulty_name(difficulty));
    for (int i = 0; i < count; i++) {
        printf(" %d/%d", by_level[i].wins, by_level[i].trials);
        seconds += by_level[i].seconds;
    }
    printf("; finished %d of %d, with %.1f continues, in %.1f minutes\n", finished, seeds,
           (double)continues / seeds, seconds / 60 / seeds);
}

static bool report(const Mod *mod, Request request) {
    Venue venues[MOST_LEVELS] = {0};
    int count = int_min(mod->level_count, MOST_LEVELS);
    bool is_loaded = true;
    for (int i = 0; i < count && (is_loaded = venue_open(&venues[i], mod, i, "")); i++) {
        puts(venues[i].level->name);
        for (int table = 0; table < TABLE_SHIPS; table++)
            if (request.tables >> table & 1) TABLES[table].print(venues[i], request.seeds);
        if (request.tables >> TABLE_SHIPS & 1) print_ships(mod, i, venues[i].level, request.seeds);
        fflush(stdout);
    }
    if (is_loaded && count > 1 && request.tables >> TABLE_CAMPAIGN & 1) {
        printf("The late pilot, through them all with up to %d continues\n", MOST_CONTINUES);
        for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++)
            print_campaign(venues, count, (Difficulty)difficulty, request.seeds);
    }
    for (int i = 0; i < count; i++)
        content_free(venues[i].content);
    return is_loaded;
}

static Request read_request(int count, char **arguments) {
    Request request = {.seeds = USUAL_SEEDS};
    for (int i = 1; i < count; i++) {
        int table = 0;
        while (table < COUNT_OF(TABLES) && strcmp(TABLES[table].name, arguments[i]) != 0)
            table++;
        char *end;
        long seeds = strtol(arguments[i], &end, 10);
        if (table < COUNT_OF(TABLES))
            request.tables |= 1U << table;
        else if (!*end && seeds > 0 && seeds < 1000)
            request.seeds = (int)seeds;
        else
            request.what = arguments[i];
    }
    if (request.tables == 0) request.tables = ~0U;
    return request;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Request request = read_request(argc, argv);
    Mod mod;
    bool is_done = mod_open(&mod, request.what, PROJECT_FOLDER, &diagnostics) && report(&mod, request);
    diagnostics_print(&diagnostics, stderr);
    arena_free(&arena);
    return !is_done;
}

#include "endless/offer.h"

#include "base/hash.h"

int offer_times_taken(const Level *level, int upgrade) {
    int times = 0;
    for (int i = 0; i < level->upgrades.count; i++)
        times += level->upgrades.items[i].kind == upgrade;
    return times;
}

static bool can_be_taken(const Level *level, int index) {
    const Kind *kind = &level->kinds[index];
    return kind->role == ROLE_UPGRADE && level_find(level, ROLE_BIT(ROLE_UPGRADE), kind->name) == index &&
           offer_times_taken(level, index) < kind->upgrade.most;
}

/* Each draws a ticket by its name, so that it does not matter which others are in the draw. */
static uint64_t ticket_of(const Kind *kind, uint64_t seed, int depth) {
    uint64_t ticket = hash_mix(seed);
    hash_int(&ticket, depth);
    for (const char *letter = kind->name; *letter; letter++)
        hash_int(&ticket, (unsigned char)*letter);
    return hash_mix(ticket);
}

Offer offer_after(const Level *level, uint64_t seed, int depth) {
    Offer offer = {0};
    for (uint64_t lowest = 0; offer.count < OFFER_SIZE; offer.count++) {
        int best = NONE;
        uint64_t best_ticket = UINT64_MAX;
        for (int i = 0; i < level->kind_count; i++) {
            uint64_t ticket = can_be_taken(level, i) ? ticket_of(&level->kinds[i], seed, depth) : 0;
            if (ticket <= lowest || ticket > best_ticket) continue;
            best = i;
            best_ticket = ticket;
        }
        if (best == NONE) break;
        offer.kinds[offer.count] = best;
        lowest = best_ticket;
    }
    return offer;
}

#include "screens/title/catalogue.h"

#include "content/content.h"
#include "screens/title/poster.h"

enum { POSTER_SHRINK = 8 };

void catalogue_read(Catalogue *catalogue, const Mod *campaign, const Ui *ui) {
    if (catalogue->count > 0 && !remote_has_come(catalogue->awaited)) return;
    catalogue_close(catalogue);
    Arena *arena = &catalogue->arena;
    Image *posters = ARENA_NEW(arena, Image, campaign->level_count);
    catalogue->count = campaign->level_count;
    catalogue->listings = ARENA_NEW(arena, Listing, catalogue->count);
    catalogue->posters = art_create(arena, posters, catalogue->count);
    for (int i = 0; i < catalogue->count; i++) {
        Content *content = content_load(campaign, i);
        const Level *level = &content->level;
        catalogue->listings[i] =
            (Listing){campaign->levels[i], .about = "It has errors: choose it to see them."};
        bool is_whole = content->diagnostics.errors == 0;
        Download awaited = is_whole ? 0 : remote_awaited();
        if (is_whole || awaited)
            catalogue->listings[i] =
                (Listing){arena_format(arena, "%s", level->name), arena_format(arena, "%s", level->about),
                          level_is_match(level), .points = level->pong.points};
        if (is_whole) catalogue->listings[i].practice = practice_points(arena, level);
        if (is_whole) posters[i] = poster_take(arena, level, ui, POSTER_SHRINK);
        if (awaited) catalogue->awaited = awaited;
        content_free(content);
    }
}

void catalogue_close(Catalogue *catalogue) {
    art_release(&catalogue->posters);
    arena_free(&catalogue->arena);
    *catalogue = (Catalogue){0};
}

#include "content/tiled/syntax/text_place.h"

void place_advance(Place *place, const char *from, const char *to) {
    for (; from < to; from++) {
        if (*from == '\n')
            *place = (Place){place->file, place->line + 1, 1, NULL};
        else if ((*from & 0xc0) != 0x80)
            place->column++;
    }
}

Place place_in_text(const char *file, const char *text, size_t offset) {
    Place place = {file, 1, 1, NULL};
    place_advance(&place, text, text + offset);
    return place;
}

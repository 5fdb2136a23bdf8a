#include "screens/title/hangar.h"

void hangar_read(Hangar *hangar, const Level *level) {
    hangar->count = level->ships.count;
    hangar->chosen = 0;
    for (int i = 0; i < hangar->count; i++) {
        const Kind *kind = &level->kinds[level->ships.items[i].kind];
        SDL_utf8strlcpy(hangar->ships[i].name, kind->name, sizeof hangar->ships[i].name);
        SDL_utf8strlcpy(hangar->ships[i].title, *kind->title ? kind->title : kind->name,
                        sizeof hangar->ships[i].title);
        SDL_utf8strlcpy(hangar->ships[i].about, kind->ship.about, sizeof hangar->ships[i].about);
        if (level->ships.items[i].kind == level->ship) hangar->chosen = i;
    }
}

void hangar_add_choice(const Hangar *hangar, Menu *menu, int id, Box box) {
    if (hangar->count > 1) menu_add_choice(menu, id, box, "Ship", hangar->ships[hangar->chosen].title);
}

const char *hangar_turn(Hangar *hangar, int notches) {
    hangar->chosen = menu_turned(hangar->chosen, notches, hangar->count);
    return hangar->ships[hangar->chosen].name;
}

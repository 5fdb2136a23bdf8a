/* A level's hints name the usual keys. This finds what each of those is to whoever is playing. */
#ifndef SCREENS_INPUT_HINT_KEYS_H
#define SCREENS_INPUT_HINT_KEYS_H

#include "profile/bindings.h"
#include "view/ui.h"

/* `devices` has the one that each player is using. For two, a name is both of theirs, as in "F/N". */
KeyNames hint_keys(const Bindings *bindings, const Device *devices, int player_count);

#endif

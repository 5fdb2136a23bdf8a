#include "content/loader.h"

bool loader_has_room(Loader *loader, size_t bytes, Place place) {
    if (loader->out_of_room) return false;
    loader->out_of_room = loader->arena->used + loader->postponed_bytes + bytes > LEVEL_MEMORY_LIMIT;
    if (loader->out_of_room)
        diagnostics_error(loader->diagnostics, place,
                          "this takes the level past its limit of %d MB of memory", LEVEL_MEMORY_LIMIT >> 20);
    return !loader->out_of_room;
}

#include "content/media.h"

#include "base/scalar.h"
#include "base/spelling.h"
#include "files/sound_header.h"

#include <string.h>

typedef struct {
    const char *noun, *folder;
    const char *endings[2];
    bool is_decoration;
} MediaType;

static void offer_files(Loader *loader, Arena *scratch, MediaType type, Spelling *spelling,
                        const char *folder) {
    DiskList list = file_set_browse(loader->files, scratch, folder);

    for (int i = 0; i < list.count; i++) {
        const char *dot = strrchr(list.names[i], '.');
        if (!dot) continue;
        bool suits = false;
        for (int j = 0; j < COUNT_OF(type.endings) && type.endings[j]; j++)
            suits |= strcmp(dot, type.endings[j]) == 0;
        if (suits)
            spelling_offer(spelling, arena_text(scratch, list.names[i], (size_t)(dot - list.names[i])));
    }
}

static void report_missing(Loader *loader, MediaType type, const char *name, Place place) {
    Arena scratch = {0};
    /* Endings are left out, or sharing one would make any two names look alike. */
    Spelling spelling = spelling_of(arena_text(&scratch, path_name(name), strcspn(path_name(name), ".")));
    offer_files(loader, &scratch, type, &spelling, path_folder(&scratch, name));
    offer_files(loader, &scratch, type, &spelling, type.folder);
    const FileSet *files = loader->files;
    diagnostics_error(loader->diagnostics, place,
                      "there is no %s '%s' in %s or its %s/ folder, nor in the game's%s", type.noun, name,
                      files->home_folder ? arena_format(&scratch, "'%s'", files->home_folder) : "the mod",
                      type.folder, spelling_advice(&spelling));
    arena_free(&scratch);
}

static File find_file(Loader *loader, MediaType type, const char *written) {
    const char *name = path_with_slashes(loader->arena, written);
    bool has_ending = strchr(path_name(name), '.') != NULL;
    const char *places[] = {name, path_join(loader->arena, type.folder, name)};

    for (int place = 0; place < COUNT_OF(places); place++) {
        for (int i = 0; i < COUNT_OF(type.endings) && type.endings[i]; i++) {
            const char *ending = has_ending ? "" : type.endings[i];
            const char *whole = arena_format(loader->arena, "%s%s", places[place], ending);
            File file = (type.is_decoration ? file_set_read_decoration : file_set_read)(loader->files, whole);
            if (file.exists) return file;
        }
    }
    return (File){.path = name};
}

/* True when the file is there to be decoded. */
static bool open_media(Loader *loader, MediaType type, const char *name, Place place, File *file) {
    if (diagnostics_full(loader->diagnostics) || !loader_has_room(loader, 0, place)) return false;
    *file = find_file(loader, type, name);

    if (!file->exists)
        report_missing(loader, type, file->path, place);
    else if (file->problem)
        diagnostics_error(loader->diagnostics, place, "cannot read %s: %s", file->path, file->problem);
    return file->exists && !file->problem && loader_has_room(loader, 0, place);
}

int media_add_picture(Loader *loader, Image image) {
    Level *level = loader->level;
    *ARENA_APPEND(loader->arena, level->pictures, level->picture_count) = image;
    return level->picture_count - 1;
}

static int load_picture(Loader *loader, const char *name, Place place, bool is_decoration) {
    File file;
    MediaType type = {"picture", "sprites", {".png"}, is_decoration};
    if (!open_media(loader, type, name, place, &file)) return NONE;
    int index = name_table_find(&loader->picture_paths, file.path);
    if (index != NONE) return index;

    Image image;
    /* A mod's picture is decoded now, so that a fault in it is reported with its line. */
    const char *problem = (file.is_games ? image_postpone : image_decode)(
        loader->arena, file.bytes, LEVEL_MEMORY_LIMIT - loader->arena->used, &image);
    if (problem) {
        diagnostics_error(loader->diagnostics, place, "cannot use %s: %s", file.path, problem);
        return NONE;
    }
    if (!image.rgba) loader->postponed_bytes += (size_t)image.width * (size_t)image.height * sizeof(Colour);
    index = media_add_picture(loader, image);
    name_table_set(&loader->picture_paths, loader->arena, file.path, index);
    return index;
}

const Image *media_pixels(Loader *loader, int picture) {
    Image *image = &loader->level->pictures[picture];
    *image = image_with_pixels(loader->arena, *image);
    return image;
}

int media_picture(Loader *loader, const char *name, Place place) {
    return load_picture(loader, name, place, false);
}

int media_decoration(Loader *loader, const char *name, Place place) {
    return load_picture(loader, name, place, true);
}

/* Music is decoded as it plays. An effect is decoded whole, and takes several times its room meanwhile. */
static const char *admit_sound(Loader *loader, Bytes bytes, bool is_music) {
    enum { LOWEST_RATE = 1000, DECODED_BYTES_A_SECOND = 44100 * 4, ROOM_TO_DECODE = 4 };
    SoundHeader header = sound_header(bytes);
    if (!header.is_sound) return "save it as WAV, Ogg or FLAC";
    if (header.rate > 0 && header.rate < LOWEST_RATE)
        return arena_format(loader->arena, "its sample rate is %u Hz, and the lowest is %d", header.rate,
                            LOWEST_RATE);
    double decoded = is_music ? 0 : header.seconds * DECODED_BYTES_A_SECOND;
    if ((double)loader->arena->used + ROOM_TO_DECODE * decoded > LEVEL_MEMORY_LIMIT)
        return arena_format(loader->arena,
                            "it lasts %.0f s, which would take the level past its limit of %d MB",
                            header.seconds, LEVEL_MEMORY_LIMIT >> 20);
    loader->arena->used += (size_t)decoded;
    return NULL;
}

static int add_sound(Loader *loader, Sound sound) {
    Level *level = loader->level;
    *ARENA_APPEND(loader->arena, level->sounds, level->sound_count) = sound;
    return level->sound_count - 1;
}

int media_sound(Loader *loader, const char *folder, const char *name, Place place) {
    File file;
    MediaType type = {"sound", folder, {".wav", ".ogg"}, true};
    if (loader->does_without_art && !find_file(loader, type, name).exists)
        return add_sound(loader, (Sound){"", {0}});
    if (!open_media(loader, type, name, place, &file)) return NONE;
    int index = name_table_find(&loader->sound_paths, file.path);
    if (index != NONE) return index;

    const char *problem = admit_sound(loader, file.bytes, strcmp(folder, "music") == 0);
    if (problem) {
        diagnostics_error(loader->diagnostics, place, "cannot use %s: %s", file.path, problem);
        return NONE;
    }
    index = add_sound(loader, (Sound){file.path, file.bytes});
    name_table_set(&loader->sound_paths, loader->arena, file.path, index);
    return index;
}

void media_load_stock(Loader *loader) {
    Level *level = loader->level;
    Place place = {.file = level->file};
    for (int i = 0; i < STOCK_PICTURE_COUNT; i++)
        level->stock_pictures[i] = media_decoration(loader, stock_strip((StockPicture)i).name, place);
    for (int i = 0; i < STOCK_SOUND_COUNT; i++)
        level->stock_sounds[i] = media_sound(loader, "sounds", stock_sound_name((StockSound)i), place);
}

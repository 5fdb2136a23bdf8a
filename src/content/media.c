#include "content/media.h"

#include "base/scalar.h"
#include "base/spelling.h"
#include "content/misnamed.h"
#include "files/sound_header.h"

#include <string.h>

typedef struct {
    const char *noun, *folder;
    const char *endings[3];
    Wanted wanted;
    bool is_decoration;
} Convention;

static const Convention CONVENTIONS[MEDIA_TYPE_COUNT] = {
    [MEDIA_PICTURE] = {"picture", "sprites", {".png"}, WANTED_PICTURE, false},
    [MEDIA_DECORATION] = {"picture", "sprites", {".png"}, WANTED_PICTURE, true},
    [MEDIA_SOUND] = {"sound", "sounds", {".wav", ".ogg", ".flac"}, WANTED_SOUND, true},
    [MEDIA_MUSIC] = {"sound", "music", {".wav", ".ogg", ".flac"}, WANTED_SOUND, true},
};

struct UncheckedPicture {
    int picture;
    const char *path;
    Place place;
};

static void offer_files(Loader *loader, Arena *scratch, Convention convention, Spelling *spelling,
                        const char *folder) {
    DiskList list = file_set_browse(loader->files, scratch, folder);

    for (int i = 0; i < list.count; i++) {
        const char *dot = strrchr(list.names[i], '.');
        if (!dot) continue;
        bool suits = false;
        for (int j = 0; j < COUNT_OF(convention.endings) && convention.endings[j]; j++)
            suits |= disk_name_ends_in(dot, convention.endings[j]);
        if (suits)
            spelling_offer(spelling, arena_text(scratch, list.names[i], (size_t)(dot - list.names[i])));
    }
}

/* The game's newer pictures are in subfolders. */
static const char *subfolder_advice(Loader *loader, Arena *scratch, Convention convention, const char *stem) {
    DiskList folders = file_set_browse(loader->files, scratch, convention.folder);
    for (int i = 0; i < folders.count; i++) {
        if (strchr(folders.names[i], '.')) continue;
        Spelling spelling = spelling_of(stem);
        offer_files(loader, scratch, convention, &spelling,
                    path_join(scratch, convention.folder, folders.names[i]));
        if (spelling.nearest && spelling.distance == 0)
            return arena_format(scratch, "; did you mean '%s/%s'?", folders.names[i], spelling.nearest);
    }
    return "";
}

static void report_missing(Loader *loader, Convention convention, const char *name, Place place) {
    Arena scratch = {0};
    /* Endings are left out, or sharing one would make any two names look alike. */
    Spelling spelling = spelling_of(arena_text(&scratch, path_name(name), strcspn(path_name(name), ".")));
    offer_files(loader, &scratch, convention, &spelling, path_folder(&scratch, name));
    offer_files(loader, &scratch, convention, &spelling, convention.folder);
    FileSet *files = loader->files;
    const char *advice = misnamed_advice(files, convention.wanted, name);
    if (!*advice)
        advice = misnamed_advice(files, convention.wanted, path_join(&scratch, convention.folder, name));
    if (!*advice) advice = subfolder_advice(loader, &scratch, convention, spelling.typed);
    diagnostics_error(loader->diagnostics, place,
                      "there is no %s '%s' in %s or its %s/ folder, nor in the game's%s", convention.noun,
                      name,
                      files->home_folder ? arena_format(&scratch, "'%s'", files->home_folder) : "the mod",
                      convention.folder, *advice ? advice : spelling_advice(&spelling));
    arena_free(&scratch);
}

/* The game has a sound under one ending, and the mod's may have another, so the search goes on past the
 * game's. */
static File find_file(Loader *loader, Convention convention, const char *written) {
    const char *name = path_with_slashes(loader->arena, written);
    bool has_ending = strchr(path_name(name), '.') != NULL;
    const char *places[] = {name, path_join(loader->arena, convention.folder, name)};
    File found = {.path = name};
    for (int place = 0; place < COUNT_OF(places); place++) {
        for (int i = 0; i < COUNT_OF(convention.endings) && convention.endings[i]; i++) {
            const char *ending = has_ending ? "" : convention.endings[i];
            const char *whole = arena_format(loader->arena, "%s%s", places[place], ending);
            File file =
                (convention.is_decoration ? file_set_read_decoration : file_set_read)(loader->files, whole);
            if (file.exists && !(file.is_games && convention.wanted == WANTED_SOUND)) return file;
            if (file.exists && !found.exists) found = file;
        }
    }
    return found;
}

/* True when the file is there to be decoded. */
static bool open_file(Loader *loader, Convention convention, const char *name, Place place, File *file) {
    if (diagnostics_full(loader->diagnostics) || !loader_has_room(loader, 0, place)) return false;
    *file = find_file(loader, convention, name);
    if (!file->exists)
        report_missing(loader, convention, file->path, place);
    else if (file->problem)
        diagnostics_error(loader->diagnostics, place, "cannot read %s: %s", file->path, file->problem);
    else if (file->is_games && path_name(file->name) != file->name)
        misnamed_warn_if_passed_over(loader->files, convention.wanted, file->name, loader->diagnostics);
    return file->exists && !file->problem && loader_has_room(loader, 0, place);
}

static int refuse(Loader *loader, const char *path, const char *problem, Place place) {
    diagnostics_error(loader->diagnostics, place, "cannot use %s: %s", path, problem);
    return NONE;
}

static size_t pixel_bytes(const Image *image) {
    return (size_t)image->width * (size_t)image->height * sizeof(Colour);
}

int media_add_picture(Loader *loader, Image image) {
    Level *level = loader->level;
    *ARENA_APPEND(loader->arena, level->pictures, level->picture_count) = image;
    return level->picture_count - 1;
}

int media_add_picture_file(Loader *loader, File file, Place place) {
    Image image;
    const char *problem =
        image_postpone(loader->arena, file.bytes, LEVEL_MEMORY_LIMIT - loader->arena->used, &image);
    if (problem) return refuse(loader, file.path, problem, place);
    if (!loader_has_room(loader, pixel_bytes(&image), place)) return NONE;
    image.has_old_pixels = loader_predates(loader, 2);
    loader->postponed_bytes += pixel_bytes(&image);
    int picture = media_add_picture(loader, image);
    if (!file.is_games || !image_ends_as_png(file.bytes))
        *ARENA_APPEND(loader->arena, loader->unchecked, loader->unchecked_count) =
            (struct UncheckedPicture){picture, file.path, place};
    return picture;
}

void media_check_pictures(Loader *loader) {
    for (int i = 0; i < loader->unchecked_count && loader_has_room(loader, 0, loader->unchecked[i].place);
         i++) {
        struct UncheckedPicture unchecked = loader->unchecked[i];
        Image *image = &loader->level->pictures[unchecked.picture];
        size_t bytes = pixel_bytes(image);
        const char *problem = image_finish(loader->arena, image);
        if (problem)
            refuse(loader, unchecked.path, problem, unchecked.place);
        else
            loader->postponed_bytes -= bytes;
    }
    loader->unchecked_count = 0;
}

const Image *media_pixels(Loader *loader, int picture) {
    Image *image = &loader->level->pictures[picture];
    if (!image->rgba) media_check_pictures(loader);
    if (!image->rgba) loader->postponed_bytes -= pixel_bytes(image);
    *image = image_with_pixels(loader->arena, *image);
    return image;
}

static int add_sound(Loader *loader, Sound sound) {
    Level *level = loader->level;
    *ARENA_APPEND(loader->arena, level->sounds, level->sound_count) = sound;
    return level->sound_count - 1;
}

/* Music is decoded as it plays. An effect is decoded whole, and takes several times its room meanwhile. */
static int admit_sound(Loader *loader, File file, bool is_music, Place place) {
    enum { LOWEST_RATE = 1000, DECODED_BYTES_A_SECOND = 44100 * 4, ROOM_TO_DECODE = 4 };
    Arena *arena = loader->arena;
    SoundHeader header = sound_header(file.bytes);
    double decoded = is_music ? 0 : header.seconds * DECODED_BYTES_A_SECOND;
    const char *problem = NULL;
    if (!header.is_sound)
        problem = "save it as WAV, Ogg or FLAC";
    else if (header.rate > 0 && header.rate < LOWEST_RATE)
        problem =
            arena_format(arena, "its sample rate is %u Hz, and the lowest is %d", header.rate, LOWEST_RATE);
    else if ((double)(arena->used + loader->postponed_bytes) + ROOM_TO_DECODE * decoded > LEVEL_MEMORY_LIMIT)
        problem = arena_format(arena, "it lasts %.0f s, which would take the level past its limit of %d MB",
                               header.seconds, LEVEL_MEMORY_LIMIT >> 20);
    if (problem) return refuse(loader, file.path, problem, place);
    loader->postponed_bytes += (size_t)decoded;
    return add_sound(loader,
                     (Sound){file.path, file.bytes, is_music, .place = file.is_games ? (Place){0} : place});
}

/* Several names may lead to one file. */
static int load_file(Loader *loader, MediaType type, const char *name, Place place) {
    bool is_sound = type == MEDIA_SOUND || type == MEDIA_MUSIC;
    File file = is_sound ? find_file(loader, CONVENTIONS[type], name) : (File){0};
    if (is_sound && loader->does_without_art && !file.exists) return add_sound(loader, (Sound){.name = ""});
    if (file.is_late)
        return add_sound(loader, (Sound){file.path, .is_music = type == MEDIA_MUSIC, .is_late = true});
    if (!open_file(loader, CONVENTIONS[type], name, place, &file)) return NONE;
    NameTable *paths = &loader->media_paths[is_sound ? type : MEDIA_PICTURE];
    int index = name_table_find(paths, file.path);
    if (index != NONE) return index;
    index = is_sound ? admit_sound(loader, file, type == MEDIA_MUSIC, place)
                     : media_add_picture_file(loader, file, place);
    if (index != NONE) name_table_set(paths, loader->arena, file.path, index);
    return index;
}

int media_load(Loader *loader, MediaType type, const char *name, Place place) {
    NameTable *names = &loader->media_names[type];
    int index = name_table_find(names, name);
    if (index != NONE) return index;
    index = load_file(loader, type, name, place);
    if (index != NONE)
        name_table_set(names, loader->arena, arena_text(loader->arena, name, strlen(name)), index);
    return index;
}

void media_load_stock(Loader *loader) {
    Level *level = loader->level;
    Place place = {.file = level->file};
    for (int i = 0; i < STOCK_PICTURE_COUNT; i++)
        level->stock_pictures[i] =
            media_load(loader, MEDIA_DECORATION, stock_strip((StockPicture)i).name, place);
    if (level->stock_pictures[STOCK_SPARK_COLOURS] != NONE)
        media_pixels(loader, level->stock_pictures[STOCK_SPARK_COLOURS]);
    for (int i = 0; i < STOCK_SOUND_COUNT; i++)
        level->stock_sounds[i] = media_load(loader, MEDIA_SOUND, stock_sound_name((StockSound)i), place);
}

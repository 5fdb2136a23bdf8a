#include "content/misnamed.h"

typedef struct {
    const char *readable, *unreadable; /* endings, separated by spaces */
    const char *format;
} Endings;

static const Endings ENDINGS[] = {
    [WANTED_TEXT] = {".txt .text .ini .level .levels .lvl .actors .actor .tmx .tmj",
                     ".rtf .doc .docx .odt .pages", "plain text"},
    [WANTED_PICTURE] = {".png .jpg .jpeg .gif .bmp",
                        ".webp .avif .heic .tga .tif .tiff .ico .svg .psd .xcf .kra .ase .aseprite .piskel",
                        "PNG"},
    [WANTED_SOUND] = {".wav .wave .ogg .oga .opus .flac",
                      ".mp3 .mp4 .m4a .aac .wma .webm .aif .aiff .caf .mid .midi .mod .xm .it .s3m",
                      "WAV, Ogg or FLAC"},
    [WANTED_TILED] = {".tsx .tsj .tx .tj .xml .json .txt", "", ""},
};

const char *misnamed_advice(FileSet *files, Wanted wanted, const char *name) {
    Endings endings = ENDINGS[wanted];
    const char *found = file_set_misnamed(files, name, endings.readable);
    if (found) return arena_format(files->arena, "; '%s' is there: rename it, or use that whole name", found);
    found = file_set_misnamed(files, name, endings.unreadable);
    return found ? arena_format(files->arena, "; '%s' is there: save it as %s", found, endings.format) : "";
}

void misnamed_warn_if_passed_over(FileSet *files, Wanted wanted, const char *name, Diagnostics *diagnostics) {
    Endings endings = ENDINGS[wanted];
    const char *found = file_set_misnamed(files, name, endings.readable);
    if (!found) found = file_set_misnamed(files, name, endings.unreadable);
    if (found)
        diagnostics_warning(
            diagnostics, (Place){.file = path_join(files->arena, files->home_folder, found)},
            "the game's own is used, and not this; to replace it, save this as %s and name it %s",
            endings.format, path_name(name));
}

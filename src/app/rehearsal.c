#include "app/rehearsal.h"

#include "base/utf8.h"
#include "view/speaker.h"
#include "view/ui.h"

static void try_sounds(const Level *level, Arena *arena, Diagnostics *diagnostics) {
    Speaker *speaker = NULL;
    for (int i = 0; i < level->sound_count; i++) {
        const Sound *sound = &level->sounds[i];
        if (!sound->place.file) continue;
        SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
        if (!speaker) speaker = speaker_open(arena);
        const char *problem = speaker_try(speaker, sound);
        if (problem)
            diagnostics_warning(
                diagnostics, sound->place,
                "%s will be silent, since the mixer cannot play it as %s (%s); save it as 16-bit "
                "PCM WAV, or as Ogg Vorbis",
                sound->name, sound->is_music ? "music" : "an effect", problem);
    }
    speaker_close(speaker);
}

static void try_caption(Font *font, Caption caption, Diagnostics *diagnostics) {
    for (const char *text = caption.text; *text;) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (font_has(font, character)) continue;
        diagnostics_warning(
            diagnostics, caption.place,
            "neither the game's font nor any that it finds on this machine has '%.*s' (U+%04X), so "
            "it will be drawn as a box; install DejaVu Sans or Noto Sans CJK, or use other letters",
            (int)(text - start), start, (unsigned)character);
        return;
    }
}

void rehearse(const Level *level, const char *game_folder, Diagnostics *diagnostics) {
    Arena arena = {0};
    try_sounds(level, &arena, diagnostics);
    if (level->caption_count > 0) {
        FileSet files = file_set_open(&arena, NULL, game_folder);
        Ui ui;
        bool is_open = ui_open(&ui, &files, diagnostics);
        for (int i = 0; is_open && i < level->caption_count; i++)
            try_caption(ui.fonts[FONT_TEXT], level->captions[i], diagnostics);
        ui_close(&ui);
    }
    arena_free(&arena);
}

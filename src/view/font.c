#include "view/font.h"

#include "base/utf8.h"

#include <SDL_ttf.h>

/* At this size each of the font's pixels is one of the screen's, with this many rows above the capitals. */
enum { PIXEL_SIZE = 16, ACCENT_ROWS = 3, GLYPH_SLOTS = 1024 };

typedef struct {
    uint32_t character; /* 0 in an empty slot */
    TTF_Font *face;
    int advance;
    SDL_Texture *texture;
    SDL_Rect size;
} Glyph;

static const char *const SYSTEM_FONTS[] = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/arial.ttf",
    "C:/Windows/Fonts/msgothic.ttc",
};

struct Font {
    TTF_Font *face;
    TTF_Font *fallbacks[COUNT_OF(SYSTEM_FONTS)];
    int fallbacks_tried;
    Glyph glyphs[GLYPH_SLOTS]; /* a character has one slot, and takes it over from any other */
};

Font *font_open(Arena *arena, Bytes bytes) {
    if (TTF_Init() != 0) return NULL;
    TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE, PIXEL_SIZE);
    if (!face) {
        TTF_Quit();
        return NULL;
    }
    Font *font = ARENA_NEW(arena, Font, 1);
    font->face = face;
    return font;
}

static void release_glyph(Glyph *glyph) {
    if (glyph->texture) SDL_DestroyTexture(glyph->texture);
    *glyph = (Glyph){0};
}

void font_release(Font *font) {
    for (int i = 0; i < GLYPH_SLOTS; i++)
        release_glyph(&font->glyphs[i]);
}

void font_close(Font *font) {
    font_release(font);
    for (int i = 0; i < font->fallbacks_tried; i++)
        if (font->fallbacks[i]) TTF_CloseFont(font->fallbacks[i]);
    TTF_CloseFont(font->face);
    TTF_Quit();
}

static TTF_Font *face_for(Font *font, uint32_t character) {
    if (TTF_GlyphIsProvided32(font->face, character)) return font->face;
    for (int i = 0; i < COUNT_OF(SYSTEM_FONTS); i++) {
        if (i == font->fallbacks_tried)
            font->fallbacks[font->fallbacks_tried++] =
                TTF_OpenFont(SYSTEM_FONTS[i], TTF_FontAscent(font->face));
        if (font->fallbacks[i] && TTF_GlyphIsProvided32(font->fallbacks[i], character))
            return font->fallbacks[i];
    }
    return font->face;
}

bool font_has(Font *font, uint32_t character) {
    character = utf8_printable(character);
    return TTF_GlyphIsProvided32(face_for(font, character), character);
}

static Glyph *next_glyph(Font *font, const char **text) {
    uint32_t character = utf8_printable(utf8_next(text));
    Glyph *glyph = &font->glyphs[character % GLYPH_SLOTS];
    if (glyph->character == character) return glyph;
    release_glyph(glyph);
    glyph->character = character;
    glyph->face = face_for(font, character);
    TTF_GlyphMetrics32(glyph->face, character, NULL, NULL, NULL, NULL, &glyph->advance);
    return glyph;
}

int font_width(Font *font, const char *text, size_t length) {
    int width = 0;
    for (const char *end = text + length; text < end;)
        width += next_glyph(font, &text)->advance;
    return int_max(width - 1, 0); /* less the space after the last letter */
}

static void render(Glyph *glyph, SDL_Renderer *renderer) {
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(glyph->face, glyph->character, (SDL_Color){255, 255, 255, 255});
    if (!surface) return;
    glyph->texture = SDL_CreateTextureFromSurface(renderer, surface);
    glyph->size = (SDL_Rect){0, 0, surface->w, surface->h};
    SDL_FreeSurface(surface);
}

void font_draw(Font *font, const Canvas *canvas, Vec2 at, Colour colour, const char *text) {
    while (*text) {
        Glyph *glyph = next_glyph(font, &text);
        if (!glyph->texture && glyph->character != ' ') render(glyph, canvas->renderer);
        double top = at.y - ACCENT_ROWS + TTF_FontAscent(font->face) - TTF_FontAscent(glyph->face);
        canvas_copy(canvas, glyph->texture, glyph->size, box_at(at.x, top, glyph->size.w, glyph->size.h),
                    (Paint){.colour = colour});
        at.x += glyph->advance;
    }
}

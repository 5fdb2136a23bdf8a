#include "view/art.h"

#include "content/tint.h"

enum { BAND_ROWS = 32 };

Art art_create(Arena *arena, const Image *images, int count) {
    return (Art){images, ARENA_NEW(arena, Upload, count), count};
}

void art_release(Art *art) {
    for (int i = 0; i < art->count; i++) {
        Upload *upload = &art->uploads[i];
        if (upload->texture) SDL_DestroyTexture(upload->texture);
        if (upload->partners) SDL_DestroyTexture(upload->partners);
        upload->texture = upload->partners = NULL;
        ink_free(&upload->ink);
    }
}

static bool is_opaque(const Image *image) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (image->rgba[i * 4 + 3] != 255) return false;
    return true;
}

/* A band at a time, since fresh memory for a whole backdrop costs more than converting it. */
static void fill_texture(SDL_Texture *texture, Uint32 format, const Image *image) {
    Arena scratch = {0};
    int pitch = image->width * 4;
    void *pixels = arena_alloc(&scratch, BAND_ROWS, (size_t)pitch);
    for (int y = 0; y < image->height; y += BAND_ROWS) {
        SDL_Rect band = {0, y, image->width, int_min(BAND_ROWS, image->height - y)};
        SDL_ConvertPixels(band.w, band.h, SDL_PIXELFORMAT_RGBA32, &image->rgba[(size_t)y * (size_t)pitch],
                          pitch, format, pixels, pitch);
        SDL_UpdateTexture(texture, &band, pixels, pitch);
    }
    arena_free(&scratch);
}

/* In the byte order that every renderer takes as it is, and that the software one has fast paths for. */
static SDL_Texture *make_texture(SDL_Renderer *renderer, const Image *image) {
    bool opaque = is_opaque(image);
    Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    fill_texture(texture, format, image);
    SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

static const Upload *uploaded(const Art *art, const Canvas *canvas, int picture, bool with_ink) {
    Upload *upload = &art->uploads[picture];
    bool lacks_ink = with_ink && !upload->ink.is_found;
    if (upload->texture && !lacks_ink) return upload;
    Arena scratch = {0};
    Image image = image_with_pixels(&scratch, art->images[picture]);
    if (!upload->texture) upload->texture = make_texture(canvas->renderer, &image);
    if (lacks_ink) upload->ink = ink_find(&image);
    arena_free(&scratch);
    return upload;
}

SDL_Texture *art_texture(const Art *art, const Canvas *canvas, int picture) {
    return uploaded(art, canvas, picture, false)->texture;
}

static SDL_Texture *partners_texture(const Art *art, const Canvas *canvas, int picture) {
    Upload *upload = &art->uploads[picture];
    if (upload->partners) return upload->partners;
    Arena scratch = {0};
    Image image =
        tint_image(&scratch, image_with_pixels(&scratch, art->images[picture]), colour_of_player(1));
    upload->partners = make_texture(canvas->renderer, &image);
    arena_free(&scratch);
    return upload->partners;
}

Sprite sprite_of_stock(const Level *level, StockPicture stock, int frame) {
    int frames = stock_strip(stock).frames;
    return (Sprite){level->stock_pictures[stock], frames, frame % frames};
}

static SDL_Rect source_of(const Art *art, Sprite sprite) {
    const Image *strip = &art->images[sprite.picture];
    int width = strip->width / sprite.frames;
    return (SDL_Rect){sprite.frame * width, 0, width, strip->height};
}

void art_draw_sized(const Art *art, const Canvas *canvas, Sprite sprite, Box place, Paint paint) {
    SDL_Texture *texture = (paint.is_partners ? partners_texture : art_texture)(art, canvas, sprite.picture);
    canvas_copy(canvas, texture, source_of(art, sprite), place, paint);
}

void art_draw(const Art *art, const Canvas *canvas, Sprite sprite, Vec2 centre, Paint paint) {
    SDL_Rect source = source_of(art, sprite);
    art_draw_sized(art, canvas, sprite, box_around(centre, vec2(source.w / 2.0, source.h / 2.0)), paint);
}

void art_draw_large(const Art *art, const Canvas *canvas, int picture, Vec2 corner, Box area, Paint paint) {
    const Upload *upload = uploaded(art, canvas, picture, true);
    Canvas sheet = canvas_from(canvas, corner);
    Box seen = box_grown(box_moved(area, vec2_negate(corner)), 1);
    for (int i = 0; i < upload->ink.count; i++) {
        SDL_Rect blot = upload->ink.blots[i];
        int top = paint.upside_down ? art->images[picture].height - blot.y - blot.h : blot.y;
        Box place = box_at(blot.x, top, blot.w, blot.h);
        if (box_overlaps(place, seen)) canvas_copy(&sheet, upload->texture, blot, place, paint);
    }
}

void art_glow(const Art *art, const Canvas *canvas, const Level *level, Vec2 centre, double radius,
              Colour colour) {
    art_draw_sized(art, canvas, sprite_of_stock(level, STOCK_GLOW, 0),
                   box_around(centre, vec2(radius, radius)), (Paint){colour, .additive = true});
}

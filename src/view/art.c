#include "view/art.h"

#include "base/trig.h"
#include "content/tint.h"

/* A texture of this side is the largest that every GPU takes. */
enum { PAGE_SIDE = 2048, BAND_ROWS = 32 };
_Static_assert(PAGES_A_SIDE *PAGE_SIDE >= IMAGE_SIDE_LIMIT, "any picture fits in its pages");

Art art_create(Arena *arena, const Image *images, int count) {
    return (Art){images, ARENA_NEW(arena, Upload, count), count};
}

static void release_pages(Pages *pages) {
    for (int i = 0; i < COUNT_OF(pages->textures); i++)
        if (pages->textures[i]) SDL_DestroyTexture(pages->textures[i]);
    *pages = (Pages){0};
}

void art_release(Art *art) {
    for (int i = 0; i < art->count; i++) {
        release_pages(&art->uploads[i].plain);
        release_pages(&art->uploads[i].partners);
        ink_free(&art->uploads[i].ink);
    }
}

static Bytes source_bytes(const Image *image) {
    return image->rgba ? (Bytes){image->rgba, (size_t)image->width * (size_t)image->height * 4}
                       : image->postponed;
}

void art_inherit(Art *art, Art *old) {
    for (int i = 0; i < int_min(art->count, old->count); i++) {
        Bytes now = source_bytes(&art->images[i]);
        Bytes before = source_bytes(&old->images[i]);
        if (!old->uploads[i].plain.textures[0] || art->images[i].width != old->images[i].width ||
            !bytes_are_same(now, before))
            continue;
        art->uploads[i] = old->uploads[i];
        old->uploads[i] = (Upload){0};
    }
}

/* The part of `area` that is on this page. False if there is none. */
static bool cut_to_page(int page, SDL_Rect area, SDL_Rect *part) {
    SDL_Rect whole = {page % PAGES_A_SIDE * PAGE_SIDE, page / PAGES_A_SIDE * PAGE_SIDE, PAGE_SIDE, PAGE_SIDE};
    return SDL_IntersectRect(&whole, &area, part);
}

static bool is_opaque(const Image *image) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (image->rgba[i * 4 + 3] != 255) return false;
    return true;
}

/* A band at a time, since fresh memory for a whole backdrop costs more than converting it. */
static void fill_texture(SDL_Texture *texture, Uint32 format, const Image *image, SDL_Rect part) {
    Arena scratch = {0};
    int pitch = part.w * 4;
    void *pixels = arena_alloc(&scratch, BAND_ROWS, (size_t)pitch);
    for (int y = 0; y < part.h; y += BAND_ROWS) {
        SDL_Rect band = {0, y, part.w, int_min(BAND_ROWS, part.h - y)};
        const uint8_t *first = &image->rgba[(size_t)((part.y + y) * image->width + part.x) * 4];
        SDL_ConvertPixels(band.w, band.h, SDL_PIXELFORMAT_RGBA32, first, image->width * 4, format, pixels,
                          pitch);
        SDL_UpdateTexture(texture, &band, pixels, pitch);
    }
    arena_free(&scratch);
}

/* In the byte order that every renderer takes as it is, and that the software one has fast paths for. */
static Pages make_pages(SDL_Renderer *renderer, const Image *image) {
    bool opaque = is_opaque(image);
    Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    Pages pages = {0};
    for (int page = 0; page < COUNT_OF(pages.textures); page++) {
        SDL_Rect part;
        if (!cut_to_page(page, (SDL_Rect){0, 0, image->width, image->height}, &part)) continue;
        SDL_Texture *texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, part.w, part.h);
        fill_texture(texture, format, image, part);
        SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
        pages.textures[page] = texture;
    }
    return pages;
}

static const Pages *uploaded(const Art *art, const Canvas *canvas, int picture, bool is_partners,
                             bool with_ink) {
    Upload *upload = &art->uploads[picture];
    Pages *pages = is_partners ? &upload->partners : &upload->plain;
    bool lacks_ink = with_ink && !upload->ink.is_found;
    if (pages->textures[0] && !lacks_ink) return pages;
    Arena scratch = {0};
    Image image = image_with_pixels(&scratch, art->images[picture]);
    if (lacks_ink) upload->ink = ink_find(&image);
    if (is_partners) image = tint_image(&scratch, image, colour_of_player(1));
    if (!pages->textures[0]) *pages = make_pages(canvas->renderer, &image);
    arena_free(&scratch);
    return pages;
}

/* Where a part of `source` goes, when all of it goes to `place`. */
static Box place_of_part(SDL_Rect part, SDL_Rect source, Box place, Paint paint) {
    Vec2 scale = vec2((place.max.x - place.min.x) / source.w, (place.max.y - place.min.y) / source.h);
    Vec2 offset =
        vec2((part.x - source.x + (part.w - source.w) / 2.0) * scale.x,
             (part.y - source.y + (part.h - source.h) / 2.0) * (paint.upside_down ? -scale.y : scale.y));
    return box_around(vec2_add(vec2_lerp(place.min, place.max, 0.5), trig_rotate(offset, paint.degrees)),
                      vec2(part.w * scale.x / 2, part.h * scale.y / 2));
}

void art_draw_part(const Art *art, const Canvas *canvas, int picture, SDL_Rect source, Box place,
                   Paint paint) {
    const Pages *pages = uploaded(art, canvas, picture, paint.is_partners, false);
    for (int page = 0; page < COUNT_OF(pages->textures); page++) {
        SDL_Rect part;
        if (!pages->textures[page] || !cut_to_page(page, source, &part)) continue;
        canvas_copy(
            canvas, pages->textures[page], (SDL_Rect){part.x % PAGE_SIDE, part.y % PAGE_SIDE, part.w, part.h},
            SDL_RectEquals(&part, &source) ? place : place_of_part(part, source, place, paint), paint);
    }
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
    art_draw_part(art, canvas, sprite.picture, source_of(art, sprite), place, paint);
}

void art_draw(const Art *art, const Canvas *canvas, Sprite sprite, Vec2 centre, Paint paint) {
    SDL_Rect source = source_of(art, sprite);
    art_draw_sized(art, canvas, sprite, box_around(centre, vec2(source.w / 2.0, source.h / 2.0)), paint);
}

/* A frame that is not on the first page is left out. */
void art_draw_triangle(const Art *art, const Canvas *canvas, Sprite sprite, const Vec2 source[3],
                       const Vec2 place[3], Paint paint) {
    const Image *strip = &art->images[sprite.picture];
    SDL_Rect frame = source_of(art, sprite);
    if (frame.x + frame.w > PAGE_SIDE || frame.h > PAGE_SIDE) return;
    Vec2 shares[3];
    for (int i = 0; i < 3; i++)
        shares[i] = vec2((frame.x + frame.w / 2.0 + source[i].x) / int_min(strip->width, PAGE_SIDE),
                         0.5 + source[i].y / frame.h);
    canvas_triangle(canvas, uploaded(art, canvas, sprite.picture, false, false)->textures[0], shares, place,
                    paint);
}

void art_draw_large(const Art *art, const Canvas *canvas, int picture, Vec2 corner, Box area, Paint paint) {
    uploaded(art, canvas, picture, false, true);
    const Upload *upload = &art->uploads[picture];
    Canvas sheet = canvas_from(canvas, corner);
    Box seen = box_grown(box_moved(area, vec2_negate(corner)), 1);
    for (int i = 0; i < upload->ink.count; i++) {
        SDL_Rect blot = upload->ink.blots[i];
        int top = paint.upside_down ? art->images[picture].height - blot.y - blot.h : blot.y;
        Box place = box_at(blot.x, top, blot.w, blot.h);
        if (box_overlaps(place, seen)) art_draw_part(art, &sheet, picture, blot, place, paint);
    }
}

void art_glow(const Art *art, const Canvas *canvas, const Level *level, Vec2 centre, double radius,
              Colour colour) {
    art_draw_sized(art, canvas, sprite_of_stock(level, STOCK_GLOW, 0),
                   box_around(centre, vec2(radius, radius)), (Paint){colour, .additive = true});
}

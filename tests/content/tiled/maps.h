/* Tiled maps from a few lines of text, and pictures of their layers. */
#ifndef CONTENT_TILED_MAPS_H
#define CONTENT_TILED_MAPS_H

#include "support/game.h"
#include "support/process.h"

#define KEPT PROJECT_FOLDER "/tests/content/tiled/kept"

/* Four tiles by two. The pixel at (x, y) of sheet.png is (8x, 16y, 200), and tile 7's right half is clear. */
#define SHEET "<image source='sheet.png'/>"
#define TILESET(more)                                                                                        \
    "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'>" SHEET more "</tileset>"

#define SIZED_MAP(size, body) "<map orientation='orthogonal' " size ">\n" body "</map>"
#define MAP(body) SIZED_MAP("width='3' height='2' tilewidth='8' tileheight='8'", body)
#define WIDE_MAP(body) SIZED_MAP("width='120' height='32' tilewidth='8' tileheight='8'", body)
#define JSON_MAP(more)                                                                                       \
    "{\"width\":3,\"height\":2,\"tilewidth\":8,\"tileheight\":8,\"orientation\":\"orthogonal\"," more "}"
#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define LAYER(cells) "<layer name='ground'>" CSV(cells) "</layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define START "<object id='99' type='start' x='44' y='132'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define SET(name, value) "<property name='" name "' value='" value "'/>"

/* Loaded from memory as "test.tmx", beside sheet.png and the further files given, each as a name and a text.
 */
#define map_of(...) map_with_files((const char *[]){__VA_ARGS__, NULL})
Content *map_with_files(const char *const *texts);

/* By its path, as the commands do. */
Content *map_at(const char *path);

/* Fails unless one of its messages has this text. Frees the content. */
void expect_error(Content *content, const char *message);
void expect_warning(Content *content, const char *message);

/* The level's layers over black, as they are at this time with the view's corner at `corner`. */
typedef struct {
    Vec2 corner, size;
    double seconds;
    bool has_parallax, only_tile_layers;
    const World *world; /* or NULL for a new one */
} Viewpoint;

Image layers_picture(Content *content, Viewpoint view);
Colour image_pixel(const Image *image, int x, int y);

/* After the autopilot has played for this long. */
uint64_t hash_of_play(Content *content, double seconds, Scenery scenery);

#endif

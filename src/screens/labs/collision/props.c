#include "screens/labs/collision/props.h"

#define LEVEL_NAME "collision-lab.level"

static const char CAVE[] = "[map]\n"
                           "###########\n"
                           "###########\n"
                           "###########\n"
                           "###########\n"
                           "####..#####\n"
                           "####.......\n"
                           "####.......\n"
                           "###########\n"
                           "###########\n"
                           "###########\n"
                           "###########\n"
                           ".\n.\n.\n.....S\n";

static const struct {
    Role role;
    const char *name;
} KINDS[PROP_COUNT] = {
    [PROP_SHIP] = {ROLE_SHIP, "deltawing"},     [PROP_SHOT] = {ROLE_SHOT, "pulse"},
    [PROP_BALL] = {ROLE_BALL, "ball"},          [PROP_PADDLE] = {ROLE_PADDLE, "paddle"},
    [PROP_MINE] = {ROLE_ENEMY, "mine"},         [PROP_SAUCER] = {ROLE_ENEMY, "saucer"},
    [PROP_ASTEROID] = {ROLE_ENEMY, "asteroid"}, [PROP_BOSS] = {ROLE_ENEMY, "warden"},
};

/* The game's actor files are there to be edited, so a kind may be gone, or have another sort of hitbox. */
static void find_kind(Props *props, Prop prop) {
    bool needs_mask = prop == PROP_ASTEROID;
    int kind = level_find(props->level, ROLE_BIT(KINDS[prop].role), KINDS[prop].name);
    if (kind != NONE && (props->level->kinds[kind].hitbox.shapes.count == 0) == needs_mask)
        props->kinds[prop] = &props->level->kinds[kind];
    else
        diagnostics_error(&props->content->diagnostics, (Place){.file = LEVEL_NAME},
                          "this lab needs the game's [%s %s], with a hitbox of %s",
                          role_name(KINDS[prop].role), KINDS[prop].name, needs_mask ? "pixels" : "shapes");
}

bool props_open(Props *props, const char *game_folder) {
    Content *content = content_create(NULL, game_folder);
    *props = (Props){.content = content, .level = &content->level};
    file_set_provide(&content->files, LEVEL_NAME, (Bytes){(const uint8_t *)CAVE, sizeof CAVE - 1});
    content_read(content, LEVEL_NAME, false);
    for (Prop prop = PROP_SHIP; prop < PROP_COUNT && content->diagnostics.errors == 0; prop++)
        find_kind(props, prop);
    if (content->diagnostics.errors > 0) {
        diagnostics_print(&content->diagnostics, stderr);
        return false;
    }
    props->art = art_create(&content->arena, content->level.pictures, content->level.picture_count);
    props->nebula = nebula_create(&content->arena);
    Image *picture = ARENA_NEW(&content->arena, Image, 1);
    *picture = props->nebula.image;
    props->nebula_art = art_create(&content->arena, picture, 1);
    return true;
}

void props_release(Props *props) {
    art_release(&props->art);
    art_release(&props->nebula_art);
}

void props_close(Props *props) {
    props_release(props);
    content_free(props->content);
    *props = (Props){0};
}

Body props_body(const Props *props, Prop prop, Vec2 at) {
    return kind_body(props->kinds[prop], at, 0, false);
}

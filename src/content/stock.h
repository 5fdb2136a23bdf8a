/* Pictures and sounds that no actor names but every level has. A mod replaces one by having a file of its
 * name. */
#ifndef CONTENT_STOCK_H
#define CONTENT_STOCK_H

typedef enum {
    STOCK_CHECKPOINT,
    STOCK_DEBRIS,
    STOCK_DOOR,
    STOCK_EXPLOSION_LARGE,
    STOCK_EXPLOSION_SMALL,
    STOCK_FLAME,
    STOCK_GLOW,
    STOCK_ICONS,
    STOCK_MUZZLE,
    STOCK_RETURNABLE,
    STOCK_RETURN_FLASH,
    STOCK_RING,
    STOCK_SHIELD,
    STOCK_SMOKE,
    STOCK_SPARK_COLOURS,
    STOCK_PICTURE_COUNT
} StockPicture;

typedef enum {
    SOUND_BALL_BURST,
    SOUND_BALL_LOST,
    SOUND_BALL_STRIKE,
    SOUND_BLAST,
    SOUND_BOMB,
    SOUND_BOSS_WRECK,
    SOUND_CHECKPOINT,
    SOUND_CRUMBLE,
    SOUND_DOCK,
    SOUND_GRAZE,
    SOUND_GUARD_OPEN,
    SOUND_GUARD_RETURN,
    SOUND_HURT,
    SOUND_LOST,
    SOUND_MULTIPLIER,
    SOUND_PADDLE,
    SOUND_POINT_LOST,
    SOUND_POINT_WON,
    SOUND_REPAIR,
    SOUND_RICOCHET,
    SOUND_SERVE,
    SOUND_SHIELD_HIT,
    SOUND_SHIP_LOST,
    SOUND_STUN,
    SOUND_WALL,
    SOUND_WON,
    STOCK_SOUND_COUNT
} StockSound;

typedef struct {
    const char *name;
    int frames;
} StockStrip;

StockStrip stock_strip(StockPicture picture);
const char *stock_sound_name(StockSound sound);

#endif

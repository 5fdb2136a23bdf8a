#include "content/stock.h"

StockStrip stock_strip(StockPicture picture) {
    static const StockStrip strips[STOCK_PICTURE_COUNT] = {
        [STOCK_CHECKPOINT] = {"sprites/checkpoint.png", 2},
        [STOCK_DEBRIS] = {"effects/debris.png", 8},
        [STOCK_DOOR] = {"effects/door-panel.png", 2},
        [STOCK_EXPLOSION_LARGE] = {"effects/explosion-large.png", 12},
        [STOCK_EXPLOSION_SMALL] = {"effects/explosion-small.png", 8},
        [STOCK_FLAME] = {"effects/flame.png", 4},
        [STOCK_GLOW] = {"effects/glow.png", 1},
        [STOCK_ICONS] = {"ui/icons.png", 10},
        [STOCK_MUZZLE] = {"effects/muzzle.png", 3},
        [STOCK_RETURNABLE] = {"effects/returnable.png", 8},
        [STOCK_RETURN_FLASH] = {"effects/return-flash.png", 7},
        [STOCK_RING] = {"effects/ring.png", 8},
        [STOCK_SHIELD] = {"effects/shield.png", 4},
        [STOCK_SMOKE] = {"effects/smoke.png", 6},
        [STOCK_SPARK_COLOURS] = {"effects/spark-colours.png", 9},
    };
    return strips[picture];
}

const char *stock_sound_name(StockSound sound) {
    static const char *const names[STOCK_SOUND_COUNT] = {
        [SOUND_BALL_BURST] = "ball-burst",
        [SOUND_BALL_LOST] = "ball-lost",
        [SOUND_BALL_STRIKE] = "ball-strike",
        [SOUND_BLAST] = "blast",
        [SOUND_BOMB] = "explosion-large",
        [SOUND_BOSS_WRECK] = "campaign/tear",
        [SOUND_CHECKPOINT] = "checkpoint",
        [SOUND_CRUMBLE] = "crumble",
        [SOUND_DOCK] = "dock",
        [SOUND_GRAZE] = "graze",
        [SOUND_GUARD_OPEN] = "guard-open",
        [SOUND_GUARD_RETURN] = "guard-return",
        [SOUND_HURT] = "hurt",
        [SOUND_LOST] = "lost",
        [SOUND_MULTIPLIER] = "multiplier",
        [SOUND_PADDLE] = "paddle",
        [SOUND_POINT_LOST] = "point-lost",
        [SOUND_POINT_WON] = "point-won",
        [SOUND_REPAIR] = "repair",
        [SOUND_RICOCHET] = "ricochet",
        [SOUND_SERVE] = "serve",
        [SOUND_SHIELD_HIT] = "shield-hit",
        [SOUND_SHIP_LOST] = "ship-lost",
        [SOUND_STUN] = "stun",
        [SOUND_WALL] = "wall",
        [SOUND_WON] = "won",
    };
    return names[sound];
}

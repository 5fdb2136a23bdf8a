/* Explosions, debris and other things that only show. A spark is never stepped: where it is and how it looks
 * are functions of its age, so it lasts just as long and flies just as far at every frame rate. */
#ifndef VIEW_SPARKS_H
#define VIEW_SPARKS_H

#include "view/moment.h"
#include "view/ui.h"

enum { SPARK_CAPACITY = 1024 };

typedef enum {
    SPARK_STRIP,  /* plays a stock picture's frames once */
    SPARK_CHIP,   /* a piece of debris, which falls */
    SPARK_STREAK, /* a short bright line */
    SPARK_FLASH,  /* a pool of light that fades */
    SPARK_TITLE,  /* a word that floats up */
    SPARK_SHAFT,  /* a wedge of light that grows from `at` along `velocity`, to a half width of `size` */
    SPARK_WAVE,   /* a ring that grows to `size` */
    SPARK_RAY,    /* a line of light that thins away, from `at` and as long as `velocity` */
} SparkType;

typedef struct {
    SparkType type;
    double born, seconds;
    Vec2 at, velocity;
    Colour colour;
    StockPicture picture;
    double size; /* a flash's radius, or a strip's when it is stretched */
    int number;  /* a chip's frame */
    bool additive;
    const char *title;
} Spark;

/* When it is full, a new spark takes the place of the oldest. */
typedef struct {
    Spark items[SPARK_CAPACITY];
    int next;
    Random random; /* for scattering new ones */
} Sparks;

void sparks_add(Sparks *sparks, Spark spark);
void sparks_forget_after(Sparks *sparks, double time);
void sparks_draw(const Sparks *sparks, const Moment *moment, const Ui *ui);

#endif

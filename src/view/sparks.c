#include "view/sparks.h"

#define DRAG 3.0 /* the share of its speed that a spark loses in a second */
#define CHIP_GRAVITY 130.0
#define STREAK_SECONDS 0.025

void sparks_add(Sparks *sparks, Spark spark) {
    sparks->items[sparks->next] = spark;
    sparks->next = (sparks->next + 1) % SPARK_CAPACITY;
}

void sparks_forget_after(Sparks *sparks, double time) {
    for (Spark *spark = sparks->items; spark < sparks->items + SPARK_CAPACITY; spark++)
        if (spark->born > time) *spark = (Spark){0};
}

/* From 0 at its birth to 1 at its end; outside that it is not seen. */
static double spark_progress(const Spark *spark, double time) {
    return spark->seconds > 0 ? (time - spark->born) / spark->seconds : 1;
}

static Vec2 spark_position(const Spark *spark, double time) {
    double age = scalar_max(time - spark->born, 0);
    Vec2 at = vec2_advance(spark->at, spark->velocity, (1 - exp(-DRAG * age)) / DRAG);
    if (spark->type == SPARK_CHIP) at.y += CHIP_GRAVITY * age * age / 2;
    return at;
}

static void draw_strip(const Spark *spark, const Moment *moment, Vec2 at, double progress) {
    Sprite sprite =
        sprite_of_stock(moment->level, spark->picture, (int)(progress * stock_strip(spark->picture).frames));
    Paint paint = {spark->colour, .additive = spark->additive};
    if (spark->size > 0)
        art_draw_sized(moment->art, &moment->canvas, sprite, box_around(at, vec2(spark->size, spark->size)),
                       paint);
    else
        art_draw(moment->art, &moment->canvas, sprite, at, paint);
}

static void draw_ray(const Spark *spark, const Moment *moment, double progress) {
    Vec2 along = vec2_unit(spark->velocity, vec2(1, 0));
    int half_width = (int)(spark->size * (1 - progress) * 2);
    for (int i = half_width; i >= -half_width; i--) {
        Vec2 from = vec2_advance(spark->at, vec2(-along.y, along.x), i / 2.0);
        Colour colour = 2 * abs(i) <= half_width ? COLOUR_WHITE : spark->colour;
        canvas_line(&moment->canvas, from, vec2_add(from, spark->velocity),
                    colour_faded(colour, 1.5 * (1 - progress)));
    }
}

/* A slice of the round glow, so that it is brightest at its root. */
static void draw_shaft(const Spark *spark, const Moment *moment, double progress) {
    Sprite glow = sprite_of_stock(moment->level, STOCK_GLOW, 0);
    double reach = moment->level->pictures[glow.picture].height * 0.45;
    double growth = scalar_min((moment->time - spark->born) * 7, 1);
    Vec2 tip = vec2_advance(spark->at, spark->velocity, growth);
    Vec2 aside = vec2_scale(vec2_unit(vec2(-spark->velocity.y, spark->velocity.x), vec2(0, 1)),
                            spark->size * (0.5 + progress));
    Vec2 source[] = {{0, 0}, {reach, -1}, {reach, 1}};
    for (int is_core = 0; is_core <= 1; is_core++) {
        Vec2 end = vec2_lerp(spark->at, tip, is_core ? 0.5 : 1);
        double width = is_core ? 0.3 : 1;
        art_draw_triangle(
            moment->art, &moment->canvas, glow, source,
            (Vec2[]){spark->at, vec2_advance(end, aside, width), vec2_advance(end, aside, -width)},
            (Paint){is_core ? COLOUR_WHITE : spark->colour, .additive = true});
    }
}

/* A bright rim, with fainter and fainter ripples behind it. */
static void draw_wave(const Spark *spark, const Moment *moment, double progress) {
    static const double lags[] = {0, 0.5, 1.5, 4, 9};
    double radius = spark->size * (1 - (1 - progress) * (1 - progress));
    for (int i = 0; i < COUNT_OF(lags) && lags[i] < radius; i++)
        canvas_outline(
            &moment->canvas, shape_circle(spark->at, radius - lags[i]),
            colour_faded(i == 1 ? COLOUR_WHITE : spark->colour, 1.6 * (1 - progress) / (1 + lags[i] / 3)));
}

/* The picture has a square for each of these, so that a mod can paint over it. */
static Colour in_levels_colours(const Level *level, Colour colour) {
    const Colour usual[] = {COLOUR_WHITE, COLOUR_SILVER, COLOUR_SAND, COLOUR_YELLOW, COLOUR_ORANGE,
                            COLOUR_PINK,  COLOUR_VIOLET, COLOUR_CYAN, COLOUR_GREEN};
    const Image *swatches = &level->pictures[level->stock_pictures[STOCK_SPARK_COLOURS]];
    for (int i = 0; i < COUNT_OF(usual); i++) {
        if (colour.red != usual[i].red || colour.green != usual[i].green || colour.blue != usual[i].blue)
            continue;
        int middle =
            swatches->height / 2 * swatches->width + (2 * i + 1) * swatches->width / (2 * COUNT_OF(usual));
        return colour_faded(((const Colour *)swatches->rgba)[middle], colour.alpha / 255.0);
    }
    return colour;
}

static void draw_spark(const Spark *spark, const Moment *moment, const Ui *ui, double progress) {
    Vec2 at = spark_position(spark, moment->time);
    Colour fading = colour_faded(spark->colour, 3 * (1 - progress));
    switch (spark->type) {
    case SPARK_STRIP: draw_strip(spark, moment, at, progress); break;
    case SPARK_CHIP:
        art_draw(moment->art, &moment->canvas, sprite_of_stock(moment->level, STOCK_DEBRIS, spark->number),
                 at, (Paint){.colour = fading});
        break;
    case SPARK_STREAK:
        canvas_line(&moment->canvas, spark_position(spark, moment->time - STREAK_SECONDS), at, fading);
        break;
    case SPARK_FLASH:
        art_glow(moment->art, &moment->canvas, moment->level, at, spark->size,
                 colour_faded(spark->colour, 1 - progress));
        break;
    case SPARK_WAVE: draw_wave(spark, moment, progress); break;
    case SPARK_RAY: draw_ray(spark, moment, progress); break;
    case SPARK_TITLE:
        ui_text(ui, (Style){FONT_TEXT, fading, ALIGN_CENTRE}, vec2_sub(at, moment->canvas.origin), "%.24s",
                spark->title);
        break;
    case SPARK_SHAFT: draw_shaft(spark, moment, progress); break;
    }
}

/* Light costs by its area, and much of it in one place only adds up to white. So when there is too much,
 * every flash shrinks by this factor. */
static double flash_scale(const Sparks *sparks, double time) {
    enum { MOST_RADIUS_IN_ALL = 110 };
    double squares = 0;
    for (const Spark *spark = sparks->items; spark < sparks->items + SPARK_CAPACITY; spark++)
        if (spark->type == SPARK_FLASH && time >= spark->born && time < spark->born + spark->seconds)
            squares += spark->size * spark->size;
    return MOST_RADIUS_IN_ALL / scalar_max(sqrt(squares), MOST_RADIUS_IN_ALL);
}

void sparks_draw(const Sparks *sparks, const Moment *moment, const Ui *ui) {
    double scale = flash_scale(sparks, moment->time);
    for (int i = 0; i < SPARK_CAPACITY; i++) {
        const Spark *spark = &sparks->items[(sparks->next + i) % SPARK_CAPACITY];
        double progress = spark_progress(spark, moment->time);
        if (progress < 0 || progress >= 1) continue;
        Spark shown = *spark;
        if (shown.type == SPARK_FLASH) shown.size = ceil(shown.size * scale);
        shown.colour = in_levels_colours(moment->level, spark->colour);
        draw_spark(&shown, moment, ui, progress);
    }
}

/* The work that every library is given: in each step, find the first of the moving targets that each small,
 * moving circle hits. It is told in plain numbers, so that no library starts with its own types ready. */
#ifndef BULLETS_CONTENDER_H
#define BULLETS_CONTENDER_H

#define FIELD_WIDTH 480
#define FIELD_HEIGHT 256
#define BULLET_RADIUS 1.5
#define NO_TARGET (-1)

typedef enum { FORM_CIRCLE, FORM_BOX, FORM_CAPSULE } FormKind;

/* A circle's radius is its half width. So is a capsule's, and it stands upright. */
typedef struct {
    FormKind kind;
    double half_width, half_height;
} Form;

typedef struct {
    double x, y;   /* at the start of the step */
    double dx, dy; /* during it */
} Move;

typedef struct {
    const Move *targets; /* one for each form */
    const Move *bullets;
    int bullet_count;
} Step;

typedef struct {
    const char *name;
    void *(*create)(const Form *forms, int count);

    /* The timed part: updates the index, then writes each bullet's first target or NO_TARGET. */
    void (*run)(void *state, const Step *step, int *first_targets);

    void (*destroy)(void *state);
} Contender;

#ifdef __cplusplus
extern "C" {
#endif

extern const Contender DELTAWING, BRUTE_FORCE, BOX2D, CHIPMUNK_SPACE, CHIPMUNK_HASH;

#ifdef __cplusplus
}
#endif

#endif

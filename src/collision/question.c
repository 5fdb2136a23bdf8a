#include "collision/question.h"

#include "collision/body.h"
#include "collision/internal/reader.h"

#include <stdio.h>

typedef struct {
    Compound a, b;
    bool moves;
    Vec2 motion;
} Question;

static bool read_question(ShapeReader *reader, Arena *arena, Question *question) {
    if (!shape_reader_compound(reader, arena, &question->a)) return false;
    if (!shape_reader_expect(reader, ';', "';' and a second shape")) return false;
    if (!shape_reader_compound(reader, arena, &question->b)) return false;
    question->moves = shape_reader_accept(reader, ';');
    if (!question->moves) return shape_reader_finish(reader, "'+ SHAPE', '; DX DY' or nothing more");
    return shape_reader_pair(reader, "; DX DY", &question->motion) &&
           shape_reader_finish(reader, "nothing more");
}

typedef struct {
    char text[16];
} Decimal;

/* A number from -1 to 1, to nine places. Printing it as integers keeps out the locale's comma, and -0. */
static Decimal decimal(double value) {
    const unsigned billion = 1000000000;
    unsigned billionths = (unsigned)floor(fabs(value) * billion + 0.5);
    Decimal written;
    snprintf(written.text, sizeof written.text, "%s%u.%09u", value < 0 && billionths > 0 ? "-" : "",
             billionths / billion, billionths % billion);
    return written;
}

static void write_answer(const Question *question, char answer[QUESTION_ANSWER_SIZE]) {
    Body a = {.compound = &question->a};
    Body b = {.compound = &question->b};
    if (!question->moves) {
        snprintf(answer, QUESTION_ANSWER_SIZE, "%s", body_overlap(a, b) ? "hit" : "miss");
        return;
    }
    Hit hit = body_sweep(a, question->motion, b);
    if (!hit.found) {
        snprintf(answer, QUESTION_ANSWER_SIZE, "miss");
        return;
    }
    snprintf(answer, QUESTION_ANSWER_SIZE, "hit %s %s %s", decimal(hit.time).text, decimal(hit.normal.x).text,
             decimal(hit.normal.y).text);
}

/* A double cannot hold 0.1, so shapes that touch on paper might not touch here. Reading the line again in
 * units that make every number whole mends that, and changes no time and no normal. */
static void reread_as_whole_numbers(ShapeReader *reader, Arena *arena, Question *question) {
    if (reader->whole_scale == 1 || reader->whole_scale * scalar_max(reader->largest, 1) > SHAPE_LIMIT)
        return;
    reader->offset = 0;
    reader->scale = reader->whole_scale;
    read_question(reader, arena, question);
}

bool question_answer(const char *line, size_t length, char answer[QUESTION_ANSWER_SIZE], ShapeError *error) {
    Arena arena = {0};
    ShapeReader reader = shape_reader_start(line, length, error);
    Question question = {0};
    bool understood = read_question(&reader, &arena, &question);
    if (understood) {
        reread_as_whole_numbers(&reader, &arena, &question);
        write_answer(&question, answer);
    }
    arena_free(&arena);
    return understood;
}

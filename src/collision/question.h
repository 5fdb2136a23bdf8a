/* Collision questions as lines of text, for trying the library by hand and for tables of test cases.
 *
 *     circle 0 0 5 ; box 3 3 9 9              hit
 *     point 0 0 ; circle 10 0 2 ; 16 0        hit 0.500000000 -1.000000000 0.000000000
 *
 * `A ; B` asks whether two compounds overlap. `A ; B ; DX DY` moves A; a hit gives its time and normal. */
#ifndef COLLISION_QUESTION_H
#define COLLISION_QUESTION_H

#include "collision/compound.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { QUESTION_ANSWER_SIZE = 64 };

/* Writes `miss`, `hit` or `hit T NX NY`, with no newline. A line that is no question gives false. */
bool question_answer(const char *line, size_t length, char answer[QUESTION_ANSWER_SIZE], ShapeError *error);

#ifdef __cplusplus
}
#endif

#endif

/* A few seconds of rough play in a level that has just been read. */
#ifndef FUZZ_WORKOUT_H
#define FUZZ_WORKOUT_H

#include "content/content.h"

/* The options and the input are drawn from `fuzz_input`. It frees the Content, and gives whether that was
 * free of errors. */
bool workout(Content *content, Bytes fuzz_input);

#endif

/* Changing bytes at random nearly always spoils a file, and so tries the reader and not the rules. This adds
 * a line that is right for its section, with a value that is allowed but extreme. */
#ifndef FUZZ_LIBFUZZER_MUTATOR_H
#define FUZZ_LIBFUZZER_MUTATOR_H

#include "base/random.h"

#include <stddef.h>

/* Gives the new size, which is the old when there was no section to add to, or no room. */
size_t mutate_by_schema(uint8_t *data, size_t size, size_t most_size, Random *random);

#endif

/* What libFuzzer calls. $FUZZ_TARGET names the target. */
#include "fuzz/libfuzzer/mutator.h"
#include "fuzz/require.h"
#include "fuzz/target.h"

enum { MOST_LINES_AT_ONCE = 12 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most_size);

static const Target *chosen_target(void) {
    const Target *target = target_named(getenv("FUZZ_TARGET"));
    REQUIRE(target);
    return target;
}

/* With no target named, it lists them. */
int LLVMFuzzerInitialize(const int *argument_count, char **const *arguments) {
    (void)argument_count;
    (void)arguments;
    if (!getenv("FUZZ_TARGET")) {
        for (int i = 0; target_at(i); i++)
            puts(target_at(i)->name);
        exit(EXIT_SUCCESS);
    }
    target_prepare(chosen_target());
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target_attempt(chosen_target(), (Bytes){data, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed) {
    Random random = {seed};
    size_t size_before = size;
    if (chosen_target()->follows_schema && random_below(&random, 3) > 0)
        for (int lines = random_below(&random, MOST_LINES_AT_ONCE); lines >= 0; lines--)
            size = mutate_by_schema(data, size, most_size, &random);
    return size != size_before ? size : LLVMFuzzerMutate(data, size, most_size);
}

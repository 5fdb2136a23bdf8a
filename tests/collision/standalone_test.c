#include "support/test.h"

TEST(the_example_in_the_docs_builds_with_only_base_and_collision) {
    assert_int_equal(system("cd '" PROJECT_FOLDER "' && sh tests/collision/standalone.sh"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_in_the_docs_builds_with_only_base_and_collision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

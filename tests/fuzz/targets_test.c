/* Each fuzz target, over its seeds and over what it has found in the past, which is in kept/. */
#include "files/path.h"
#include "fuzz/target.h"
#include "support/process.h"
#include "support/test.h"

#include <unistd.h>

static int count_readable_seeds(Scratch *scratch, const Target *target) {
    DiskList seeds = disk_list(&scratch->arena, "seeds", "");
    int readable = 0;
    for (int i = 0; i < seeds.count; i++) {
        const char *path = path_join(&scratch->arena, "seeds", seeds.names[i]);
        Bytes seed;
        assert_null(disk_read(&scratch->arena, path, &seed));
        print_message("%s: %s\n", target->name, seeds.names[i]); /* a fault aborts, and this says where */
        readable += target_attempt(target, seed);
        assert_int_equal(remove(path), 0);
    }
    return readable;
}

TEST(every_target_survives_its_findings_and_has_a_seed_that_loads) {
    Scratch scratch = scratch_open();
    assert_int_equal(chdir(scratch.folder), 0);
    for (int i = 0; target_at(i); i++) {
        const Target *target = target_at(i);
        target_prepare(target);
        int readable = count_readable_seeds(&scratch, target);
        bool needs_tiled = strncmp(target->name, "tm", 2) == 0;
        bool needs_zips = strcmp(target->name, "zip") == 0 || strcmp(target->name, "code") == 0;
        if (readable == 0 && (TILED_IS_WHOLE || !needs_tiled) && (HAS_ZIPS || !needs_zips))
            fail_msg("no seed of %s loads", target->name);
    }
    assert_int_equal(chdir("/"), 0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_target_survives_its_findings_and_has_a_seed_that_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

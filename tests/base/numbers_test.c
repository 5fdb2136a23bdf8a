#include "base/number.h"
#include "base/random.h"
#include "base/scalar.h"
#include "base/trig.h"
#include "support/test.h"

TEST(our_trigonometry_agrees_with_the_c_library) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        double degrees = random_between(&random, -2000, 2000);
        assert_near(trig_sin(degrees), sin(degrees * M_PI / 180), 1e-13);
        assert_near(trig_cos(degrees), cos(degrees * M_PI / 180), 1e-13);
        Vec2 v = vec2(3 * cos(degrees), 3 * sin(degrees));
        assert_near(trig_angle(v), atan2(v.y, v.x) * 180 / M_PI, 1e-12);
    }
}

TEST(right_angles_are_exact_so_that_a_straight_shot_stays_straight) {
    assert_true(trig_direction(180).x == -1 && trig_direction(180).y == 0);
    assert_true(trig_direction(-90).x == 0 && trig_direction(-90).y == -1);
    assert_true(trig_rotate(vec2(1, 0), 0).x == 1 && trig_angle(vec2(0, 0)) == 0);
}

TEST(random_numbers_cover_their_range_evenly) {
    Random random = {7};
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++)
        counts[random_below(&random, 6)]++;
    for (int i = 0; i < 6; i++)
        assert_between(counts[i], 9600, 10400);
}

TEST(a_number_is_all_of_its_text_and_finite) {
    static const char *const refused[] = {"", "1x", "0x10", "nan", "inf", "1e999", "1 ", "--1", "."};
    double value = 0;
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(number_parse(refused[i], strlen(refused[i]), &value));
    assert_true(number_parse("-.5e1 and more", 5, &value));
    assert_near(value, -5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_trigonometry_agrees_with_the_c_library),
        cmocka_unit_test(right_angles_are_exact_so_that_a_straight_shot_stays_straight),
        cmocka_unit_test(random_numbers_cover_their_range_evenly),
        cmocka_unit_test(a_number_is_all_of_its_text_and_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/random.h"
#include "base/scalar.h"
#include "support/test.h"
#include "view/limiter.h"

enum {
    RATE = 44100,
    FRAMES = 2 * RATE,
    SAMPLES = FRAMES * LIMITER_SIDES,
    DELAY = LIMITER_DELAY_FRAMES * LIMITER_SIDES
};

/* Two seconds of a sine, half as loud on the right. */
static float *tone(double hertz, double height) {
    float *samples = test_malloc(SAMPLES * sizeof *samples);
    for (int i = 0; i < SAMPLES; i++) {
        int frame = i / LIMITER_SIDES;
        samples[i] = (float)(height * sin(2 * M_PI * hertz * frame / RATE) / (1 + i % LIMITER_SIDES));
    }
    return samples;
}

static void limit(float *samples) {
    Limiter limiter = limiter_make();
    limiter_run(&limiter, samples, FRAMES);
}

/* From `first` to the end, what came out is what went in, delayed and multiplied by `gain`. */
static void expect_copy(const float *out, const float *in, int first, double gain, double tolerance) {
    for (int i = first; i < SAMPLES - DELAY; i++)
        assert_near(out[i + DELAY], gain * in[i], tolerance);
}

TEST(sound_under_the_ceiling_is_only_delayed) {
    float *in = tone(440, 0.8), *out = tone(440, 0.8);
    limit(out);
    expect_copy(out, in, 0, 1, 0);
    test_free(in);
    test_free(out);
}

TEST(no_sample_passes_the_ceiling_whatever_the_peaks_and_the_size_of_the_buffers) {
    Random random = {1};
    Limiter limiter = limiter_make();
    for (int buffer = 0; buffer < 20000; buffer++) {
        float samples[300 * LIMITER_SIDES];
        int frames = random_below(&random, 300);
        for (int i = 0; i < frames * LIMITER_SIDES; i++) {
            double height = random_below(&random, 20000) == 0 ? 32 : 1;
            samples[i] = (float)random_between(&random, -height, height);
        }
        limiter_run(&limiter, samples, frames);
        for (int i = 0; i < frames * LIMITER_SIDES; i++)
            assert_true(fabsf(samples[i]) <= LIMITER_CEILING + 1e-6);
    }
}

TEST(a_loud_bass_note_is_turned_down_with_its_shape_and_its_place_kept) {
    float *in = tone(60, 2), *out = tone(60, 2);
    limit(out);
    expect_copy(out, in, SAMPLES / 10, LIMITER_CEILING / 2, 0.04);
    test_free(in);
    test_free(out);
}

TEST(the_volume_is_back_a_second_after_a_peak_even_one_that_is_no_number) {
    const float peaks[] = {30, -INFINITY, NAN};
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        float *in = tone(440, 0.5), *out = tone(440, 0.5);
        out[100] = peaks[i];
        limit(out);
        assert_true(fabsf(out[100 + DELAY]) < 1);
        expect_copy(out, in, SAMPLES / 2, 1, 0.001);
        test_free(in);
        test_free(out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_under_the_ceiling_is_only_delayed),
        cmocka_unit_test(no_sample_passes_the_ceiling_whatever_the_peaks_and_the_size_of_the_buffers),
        cmocka_unit_test(a_loud_bass_note_is_turned_down_with_its_shape_and_its_place_kept),
        cmocka_unit_test(the_volume_is_back_a_second_after_a_peak_even_one_that_is_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

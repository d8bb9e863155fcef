#include "base/permutation.h"
#include "support/fixture.h"

static void visits_every_number_once(void **state)
{
    Fixture *fixture = *state;
    static const size_t SIZES[] = {1, 2, 3, 63, 64, 65, 1000, 4097};
    Rng rng = rng_start("seed", "permutation");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Permutation permutation = permutation_new(&rng, SIZES[i]);
        bool *seen = NEW_ARRAY(fixture->arena, bool, SIZES[i]);
        for (size_t index = 0; index < SIZES[i]; index++) {
            uint64_t number = permutation_at(&permutation, index);
            assert_true(number < SIZES[i] && !seen[number]);
            seen[number] = true;
        }
    }
}

static void starts_with_any_number_equally_often(void **state)
{
    (void)state;
    enum { SIZE = 5, EXPECTED = 1000 };
    size_t firsts[SIZE] = {0};
    Rng rng = rng_start("seed", "permutation");
    for (int i = 0; i < SIZE * EXPECTED; i++) {
        Permutation permutation = permutation_new(&rng, SIZE);
        firsts[permutation_at(&permutation, 0)]++;
    }
    for (size_t i = 0; i < SIZE; i++)
        assert_in_range(firsts[i], EXPECTED - 120, EXPECTED + 120);
}

static void reaches_the_top_of_the_largest_size(void **state)
{
    (void)state;
    Rng rng = rng_start("seed", "permutation");
    Permutation permutation = permutation_new(&rng, PERMUTATION_MAX_SIZE);
    size_t high = 0;
    for (uint64_t index = 0; index < 100; index++) {
        uint64_t number = permutation_at(&permutation, index);
        assert_true(number < PERMUTATION_MAX_SIZE);
        high += number >= PERMUTATION_MAX_SIZE / 2;
    }
    assert_in_range(high, 30, 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(visits_every_number_once),
        FIXTURE_TEST(starts_with_any_number_equally_often),
        FIXTURE_TEST(reaches_the_top_of_the_largest_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

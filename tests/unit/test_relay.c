#include "base/relay.h"
#include "support/fixture.h"

enum { PIECES = 300, HEAVY_EVERY = 7 };

typedef struct {
    size_t next, stop_at;
} Counter;

static Piece make_number(void *maker, Arena *arena)
{
    Counter *counter = maker;
    size_t *number = NEW(arena, size_t);
    *number = counter->next++;
    return (Piece){number, .is_last = counter->next == PIECES, .is_heavy = *number % HEAVY_EVERY == 0};
}

static bool use_number(void *user, void *contents)
{
    Counter *counter = user;
    assert_int_equal(*(const size_t *)contents, counter->next);
    return counter->next++ != counter->stop_at;
}

static void test_pieces_come_in_order_until_one_is_refused(void **state)
{
    (void)state;
    static const size_t STOPS[] = {0, 1, 100, PIECES - 1, PIECES};
    for (size_t threads = 0; threads <= 2; threads++) {
        for (size_t i = 0; i < COUNT_OF(STOPS); i++) {
            Counter maker = {0}, user = {.stop_at = STOPS[i]};
            bool done = relay_run(threads, make_number, &maker, use_number, &user);
            assert_int_equal(done, STOPS[i] == PIECES);
            assert_int_equal(user.next, done ? PIECES : STOPS[i] + 1);
            assert_in_range(maker.next, user.next, user.next + HEAVY_EVERY);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(test_pieces_come_in_order_until_one_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

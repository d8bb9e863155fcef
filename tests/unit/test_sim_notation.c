#include "game/sim/notation.h"
#include "game/sim/sim.h"
#include "support/fixture.h"

/* The edges read, "?" if there are none to read, or "date". */
static const char *describe(Fixture *fixture, SimReading reading, const SimEndsList *edges)
{
    if (reading != SIM_READ)
        return reading == SIM_UNREADABLE ? "?" : "date";
    TextList texts = {0};
    for (size_t i = 0; i < edges->count; i++)
        LIST_PUSH(fixture->arena, &texts, sim_ends_text(fixture->arena, edges->items[i]));
    return text_join(fixture->arena, &texts, " ");
}

/* The texts are parted by '|'. */
static void assert_all_read_as(Fixture *fixture, const char *texts, const char *wanted)
{
    for (const char *end = texts; *end; texts = end + 1) {
        for (end = texts; *end && *end != '|';)
            end++;
        const char *text = text_copy_part(fixture->arena, texts, (size_t)(end - texts));
        SimEndsList edges = {0};
        const char *found = describe(fixture, sim_read_edges(fixture->arena, text, &edges), &edges);
        assert_string_equal(text_format(fixture->arena, "%s: %s", text, found),
                            text_format(fixture->arena, "%s: %s", text, wanted));
    }
}

static void assert_json_reads_as(Fixture *fixture, const char *json, const char *wanted)
{
    SimEndsList edges = {0};
    SimReading reading = sim_read_json_edges(fixture->arena, fixture_json(fixture, json), &edges);
    assert_string_equal(describe(fixture, reading, &edges), wanted);
}

static void an_edge_is_read_as_people_write_it(void **state)
{
    assert_all_read_as(*state, "2-6|6-2|2–6|2 — 6|2−6|26|62|2 6|(2,6)|(6; 2)|[2, 6]|2.6|2/6|2:6|2-6.|«2-6»|'2-6",
                       "2-6");
    assert_all_read_as(*state, "Ребро 2-6|2 и 6|edge 6-2|Ответ: 26|2\u00A0-\u00A06|26.0|2→6|2->6|2--6|2 to 6", "2-6");
    assert_all_read_as(*state, "2-10|10-2", "2-10");
    assert_all_read_as(*state, "3-3|33", "3-3");
}

static void a_list_is_read_with_any_separator(void **state)
{
    assert_all_read_as(*state, "1-5, 2-5, 2-6|1-5;5-2;2–6|15 25 26|15,25,26|(1,5),(2,5),(2,6)|1-5\n2-5\n2-6",
                       "1-5 2-5 2-6");
    assert_all_read_as(*state, "15 25|15.25|1-5 и 2-5|1 5 2 5|15-25", "1-5 2-5");
}

static void what_is_unclear_is_not_guessed(void **state)
{
    assert_all_read_as(*state, "|2|126|1-2-3|1-2-3-4|2 6 7|не 2-6|2-6?|2-6 или 3-4|a-b|ребро|9999999999999|\xD0", "?");
    assert_all_read_as(*state, "2 маршрут|decide 2", "?");
}

static void an_edge_is_recovered_from_a_date(void **state)
{
    assert_all_read_as(*state, "2026-06-02|2026-02-06|2026-06-02 00:00:00|2026-06-02T00:00|02.06.2026|2/6/2026", "2-6");
    assert_all_read_as(*state, "02.июн|6-Feb|Feb-06|2 июня|2 июня 2026 г.|02.06|02.06.26|06.фев", "2-6");
    assert_all_read_as(*state, "3 мая|03.май|3-May", "3-5");
    assert_all_read_as(*state, "2026-12-02|2003-02-01|01.02.2003|15.июн|46175|2026-06-02 12:30|2026-06-06", "date");
}

static void json_may_hold_numbers_and_pairs(void **state)
{
    assert_json_reads_as(*state, "26", "2-6");
    assert_json_reads_as(*state, "2.6", "2-6");
    assert_json_reads_as(*state, "[6, 2]", "2-6");
    assert_json_reads_as(*state, "['6', '2']", "2-6");
    assert_json_reads_as(*state, "[[1, 5], '2026-05-02', 26, '', null]", "1-5 2-5 2-6");
    assert_json_reads_as(*state, "-26", "?");
    assert_json_reads_as(*state, "1e300", "?");
    assert_json_reads_as(*state, "[2, 6, 7]", "?");
    assert_json_reads_as(*state, "{'edge': '2-6'}", "?");
    assert_json_reads_as(*state, "true", "?");
}

static void a_step_is_one_edge(void **state)
{
    Fixture *fixture = *state;
    const Game *game = sim_game_new(fixture->arena, 7);
    Step step;
    assert_true(game->hooks->read_step(game, "6–2", &step));
    assert_string_equal(game->hooks->step_text(fixture->arena, game, &step), "2-6");
    assert_false(game->hooks->read_step(game, "2-6 3-4", &step));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(an_edge_is_read_as_people_write_it), FIXTURE_TEST(a_list_is_read_with_any_separator),
        FIXTURE_TEST(what_is_unclear_is_not_guessed),     FIXTURE_TEST(an_edge_is_recovered_from_a_date),
        FIXTURE_TEST(json_may_hold_numbers_and_pairs),    FIXTURE_TEST(a_step_is_one_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

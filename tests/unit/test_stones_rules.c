#include "support/naive_stones.h"

static bool read_rules(Fixture *fixture, const char *fields)
{
    StonesRules rules;
    return stones_rules_read(fixture->arena, fixture_field(fixture, text_format(fixture->arena, "{%s}", fields)),
                             &rules, &fixture->error);
}

static MoveList moves_of(Fixture *fixture, const Game *game, Position position)
{
    MoveList moves = {0};
    assert_done(fixture, game->hooks->moves(fixture->arena, game, &position, &moves, &fixture->error));
    return moves;
}

static const char *describe_moves(Fixture *fixture, const Game *game, Position position)
{
    Arena *arena = fixture->arena;
    MoveList moves = moves_of(fixture, game, position);
    TextList parts = {0};
    for (size_t i = 0; i < moves.count; i++)
        LIST_PUSH(arena, &parts,
                  text_format(arena, "%s %s", game->hooks->move_name(arena, game, &moves.items[i]),
                              game->hooks->step_text(arena, game, &moves.items[i].step)));
    return text_join(arena, &parts, "; ");
}

static void moves_are_read_as_people_type_them(void **state)
{
    Fixture *fixture = *state;
    const Game *game = stones_game_of(
        fixture, "'heaps': 1, 'end': 'a ≥ 99', 'moves': [' + 1 … 2', '−3', '× 2', 'x3', ':2', '÷ 2 UP', '/9 exact', "
                 "'/4 exact', '-10', '*1', 'Pass']");
    assert_string_equal(describe_moves(fixture, game, (Position){.cells = {9}}),
                        "+1 10; +2 11; -3 6; *2 18; *3 27; /2 4; /2 up 5; /9 exact 1; pass 9");
    assert_string_equal(describe_moves(fixture, game, (Position){.cells = {99}}), "");
}

static void faulty_rules_are_refused(void **state)
{
    static const char *const CASES[][2] = {
        {"", "field.list_range"},
        {"1", "rules.bad_move"},
        {"'2'", "rules.bad_move"},
        {"'+1 2'", "rules.bad_move"},
        {"'+1, *2'", "rules.bad_move"},
        {"'*1.5'", "rules.bad_move"},
        {"'*2 up'", "rules.bad_move"},
        {"'+99999999999999999999'", "rules.bad_move"},
        {"'+3..1'", "rules.run_backwards"},
        {"'/0..2'", "rules.divides_by_zero"},
        {"'+1..1001'", "rules.too_many_moves"},
        {"'+0..9223372036854775807'", "rules.too_many_moves"},
        {"{'if': 'a > 1'}", "rules.do_or_to"},
        {"{'do': '+1', 'to': [1, 1]}", "rules.do_or_to"},
        {"{'to': [1, 1], 'heap': 1}", "rules.to_with_heap"},
        {"{'to': ['a']}", "field.list_size"},
        {"{'to': ['x', 'b']}", "rules.no_chosen_heap"},
        {"{'to': ['a', 1], 'if': 'new > 1'}", "rules.no_chosen_heap"},
        {"{'do': '+1', 'heap': 3}", "field.not_integer"},
        {"{'do': '+1', 'time': 3}", "field.unknown"},
        {"{'do': '+1', 'if': 'x < N'}", "rules.bare_parameter"},
        {"{'do': '+1', 'if': 'c > 1'}", "rules.no_such_heap"},
        {"{'do': '+1', 'times_each': 999999}, {'do': '+2', 'times_each': 999999}", "rules.too_many_counters"},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *fields = text_format(fixture->arena, "'heaps': 2, 'end': 'sum > 9', 'moves': [%s]", CASES[i][0]);
        assert_fails(fixture, read_rules(fixture, fields), CASES[i][1]);
    }
    assert_fails(fixture, read_rules(fixture, "'heaps': 1, 'end': 'a > 9', 'moves': ['+other']"),
                 "rules.no_other_heap");
    assert_fails(fixture, read_rules(fixture, "'heaps': 5, 'end': 'a > 9', 'moves': ['+1']"), "field.not_integer");
    assert_fails(fixture, read_rules(fixture, "'heaps': 1, 'moves': ['+1']"), "field.missing");
}

static void no_repeat_knows_a_move_on_any_heap_and_in_any_entry(void **state)
{
    Fixture *fixture = *state;
    const Game *game = stones_game_of(fixture, "'heaps': 2, 'end': 'sum > 99', 'no_repeat': 'opponent', 'moves': "
                                               "[{'do': '+1..2', 'heap': 1}, {'do': '+2..3', 'heap': 2}]");
    Position after_two = moves_of(fixture, game, (Position){.cells = {1, 1}}).items[1].to;
    assert_string_equal(describe_moves(fixture, game, after_two), "+1 (4, 1); +3 (3, 4)");
}

static void moves_to_the_same_heaps_merge_unless_their_futures_differ(void **state)
{
    Fixture *fixture = *state;
    Position two = {.cells = {2}};
    const Game *game = stones_game_of(fixture, "'heaps': 1, 'end': 'a > 9', 'no_repeat': 'own', 'moves': ['+2', '*2']");
    assert_string_equal(describe_moves(fixture, game, two), "+2 4; *2 4");
    assert_false(game->hooks->move_is_named(game, &two, &moves_of(fixture, game, two).items[0], "*2"));

    game = stones_game_of(fixture, "'heaps': 1, 'end': 'a > 3', 'no_repeat': 'own', 'moves': ['+2', '*2', '+3']");
    assert_string_equal(describe_moves(fixture, game, two), "+2 4; +3 5");
    Move merged = moves_of(fixture, game, two).items[0];
    assert_true(game->hooks->move_is_named(game, &two, &merged, "× 2"));
    assert_false(game->hooks->move_is_named(game, &two, &merged, "+3"));
}

static void every_printed_name_reads_back(void **state)
{
    Fixture *fixture = *state;
    Arena *arena = fixture->arena;
    const Game *game = stones_game_of(
        fixture, "'heaps': 2, 'end': 'sum > 999', 'no_repeat': 'own', 'moves': ['+1', '-1', '*2', '/2', '/2 up', "
                 "'/2 exact', '+other', 'pass', {'to': ['a * 2', 'b - 5']}]");
    Position start = {.cells = {10, 7}};
    MoveList moves = moves_of(fixture, game, start);
    assert_int_equal(moves.count, 15);
    for (size_t i = 0; i < moves.count; i++) {
        const Move *move = &moves.items[i];
        const char *names[] = {game->hooks->move_name(arena, game, move),
                               game->hooks->move_text(arena, game, fixture->ru, move),
                               game->hooks->move_text(arena, game, fixture->en, move)};
        for (size_t k = 0; k < COUNT_OF(names); k++) {
            assert_true(game->hooks->move_is_named(game, &start, move, names[k]));
            assert_false(game->hooks->move_is_named(game, &start, &moves.items[(i + 1) % moves.count], names[k]));
        }
    }
}

static void a_tokens_move_has_the_letters_of_the_statement(void **state)
{
    Fixture *fixture = *state;
    const Game *game = stones_game_of(fixture, "'heaps': 2, 'negative': true, 'end': 'sum > 99', 'no_repeat': 'own',"
                                               "'moves': [{'to': ['abs(a) - 3', 'b + max']}]");
    Position start = {.cells = {10, 7}};
    Move move = moves_of(fixture, game, start).items[0];
    assert_string_equal(game->hooks->move_text(fixture->arena, game, fixture->ru, &move), "(abs(x) − 3, y + max)");
    assert_true(game->hooks->move_is_named(game, &start, &move, "(abs(x)-3, y+max)"));
    assert_true(game->hooks->move_is_named(game, &start, &move, "(abs(a)-3, b+max)"));
    assert_false(game->hooks->move_is_named(game, &start, &move, "(abs(y)-3, x+max)"));
}

static void steps_are_read_loosely_but_never_guessed(void **state)
{
    static const char *const GOOD[] = {"(5, 28)", "5;28", "5 28", " [5,28] ", "(5; 28)."};
    static const char *const BAD[] = {"", "5", "5, 28, 1", "5-28", "5.28", "5, x", "5, 99999999999999999999"};
    Fixture *fixture = *state;
    const Game *game = stones_game_of(fixture, "'heaps': 2, 'end': 'sum > 99', 'moves': ['+1']");
    Step step;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++)
        assert_true(game->hooks->read_step(game, GOOD[i], &step) && step_equal(&step, &(Step){{5, 28}}));
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(game->hooks->read_step(game, BAD[i], &step));
    assert_true(game->hooks->read_step(game, "(−5, -1)", &step));
    assert_string_equal(game->hooks->step_text(fixture->arena, game, &step), "(−5, −1)");

    Position start;
    assert_fails(fixture, game->hooks->read_start(game, fixture_json(fixture, "[4]"), &start, &fixture->error),
                 "rules.bad_position");
    assert_fails(fixture, game->hooks->read_start(game, fixture_json(fixture, "[4, -1]"), &start, &fixture->error),
                 "rules.negative_heap");
    const cJSON *json = json_keep(fixture->arena, game->hooks->step_json(game, &(Step){{4, INT64_MAX - 1}}));
    assert_done(fixture, game->hooks->read_start(game, json, &start, &fixture->error));
    assert_true(position_equal(&start, &(Position){.cells = {4, INT64_MAX - 1}}));
}

static bool are_mirrors(const Game *game, Position left, Position right)
{
    left = game->hooks->unmirrored(game, &left);
    right = game->hooks->unmirrored(game, &right);
    return position_equal(&left, &right);
}

static void heaps_are_mirrored_only_where_the_rules_treat_them_alike(void **state)
{
    static const struct {
        const char *moves, *end;
        bool alike;
    } CASES[] = {
        {"'+1'", "a + b >= 65", true},
        {"'+1'", "a >= 20 or 20 <= b", true},
        {"'+1'", "a * a + b * b > 99", true},
        {"'+1'", "abs(a - b) > 9 or a == b", true},
        {"'+1'", "a >= 65 - b", true},
        {"{'do': '+1', 'if': 'x < other'}", "a * b > 99", true},
        {"{'do': '+1', 'heap': 1, 'if': 'a < 9'}, {'do': '+1', 'heap': 2, 'if': 'x < 9'}", "sum > 9", true},
        {"{'to': ['a + 5', 'b - 5']}, {'to': ['a - 5', '5 + b']}", "max > 9", true},
        {"'+1'", "a - b >= 9", false},
        {"'+1'", "a / b >= 9", false},
        {"'+1'", "a >= 20 or b >= 21", false},
        {"'+1'", "(a or b) > 9", false},
        {"'+1'", "sum > 9', 'allowed': 'a <= b", false},
        {"'+1'", "sum > 9', 'last_mover_wins': 'a % 2", false},
        {"{'do': '+1', 'if': 'a < 9'}", "sum > 9", false},
        {"{'do': '+1', 'heap': 1}, {'do': '+1', 'heap': 2, 'times': 1}", "sum > 9", false},
        {"{'to': ['a + 5', 'b - 5']}", "max > 9", false},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game *game = stones_game_of(fixture, text_format(fixture->arena, "'heaps': 2, 'moves': [%s], 'end': '%s'",
                                                               CASES[i].moves, CASES[i].end));
        assert_int_equal(are_mirrors(game, (Position){.cells = {3, 5}}, (Position){.cells = {5, 3}}), CASES[i].alike);
    }
    const Game *game = stones_game_of(fixture, "'heaps': 4, 'moves': ['+1'], 'end': 'a + c + d > 99'");
    assert_true(are_mirrors(game, (Position){.cells = {1, 2, 3, 4}}, (Position){.cells = {3, 2, 4, 1}}));
    assert_false(are_mirrors(game, (Position){.cells = {1, 2, 3, 4}}, (Position){.cells = {2, 1, 3, 4}}));
}

static void a_mirror_image_takes_its_counters_along(void **state)
{
    Fixture *fixture = *state;
    const Game *game = stones_game_of(fixture, "'heaps': 2, 'end': 'sum > 99', 'moves': [{'do': '*2', 'heap': 1, "
                                               "'times': 1}, {'do': '*2', 'heap': 2, 'times': 1}]");
    MoveList left = moves_of(fixture, game, (Position){.cells = {2, 3}});
    MoveList right = moves_of(fixture, game, (Position){.cells = {3, 2}});
    assert_true(are_mirrors(game, left.items[0].to, right.items[1].to));
    Position other_spent = right.items[1].to;
    other_spent.memory[1] = right.items[0].to.memory[1];
    assert_false(are_mirrors(game, left.items[0].to, other_spent));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(moves_are_read_as_people_type_them),
        FIXTURE_TEST(faulty_rules_are_refused),
        FIXTURE_TEST(no_repeat_knows_a_move_on_any_heap_and_in_any_entry),
        FIXTURE_TEST(moves_to_the_same_heaps_merge_unless_their_futures_differ),
        FIXTURE_TEST(every_printed_name_reads_back),
        FIXTURE_TEST(a_tokens_move_has_the_letters_of_the_statement),
        FIXTURE_TEST(steps_are_read_loosely_but_never_guessed),
        FIXTURE_TEST(heaps_are_mirrored_only_where_the_rules_treat_them_alike),
        FIXTURE_TEST(a_mirror_image_takes_its_counters_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

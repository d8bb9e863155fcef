/* The rules of marking, one by one, and the errors of a strategy question. */
#include "support/marked.h"

#include <string.h>

#define ONE_HEAP "'game': 'stones', 'heaps': 1, "
#define ROWS_4_30 "[[4,30],[5,30],[5,60]], [[4,30],[8,30],[8,60]], [[4,30],[4,31],[4,62]]"
#define LAST_ROW_4_30 "[[4,30],[4,60],[5,60]]"
#define ENTRY(start, winner, moves, rows) \
    "{'position': " start ", 'winner': '" winner "', 'moves': " #moves ", 'lines': [" rows "]}"
#define RIGHT_4_30 ENTRY("[4,30]", "second", 1, ROWS_4_30 ", " LAST_ROW_4_30)
#define SHORT_4_30 ENTRY("[4,30]", "second", 1, ROWS_4_30)
#define RIGHT_5_30 ENTRY("[5,30]", "first", 1, "[[5,30],[5,60]]")
#define LEANING_4_29 ENTRY("[4,29]", "first", 2, "[[4,29],[4,30]]")

static void assert_share(Judgement judgement, Verdict verdict, double share)
{
    assert_string_equal(verdict_name(judgement.verdict), verdict_name(verdict));
    assert_true(judgement.share > share - 1e-12 && judgement.share < share + 1e-12);
}

static Judgement judge_classic(Fixture *fixture, const char *options, const char *answer)
{
    const char *fields = text_format(fixture->arena, "'positions': [[4, 30], [5, 30]]%s", options);
    return marked_answer(fixture, marked_task(fixture, CLASSIC_RULES, fields, NULL), answer);
}

static void key_has_the_exact_form(void **state)
{
    Fixture *fixture = *state;
    const Question *question = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 31]]", NULL)->questions.items[0];
    const char *key = "[{'position': [4, 31], 'winner': 'first', 'moves': 1, 'lines': [[[4, 31], [4, 62]]]}]";
    assert_string_equal(json_print(fixture->arena, question->key),
                        json_print(fixture->arena, fixture_json(fixture, key)));
    assert_string_equal(question->kind->key_text(fixture->arena, question, fixture->ru), "(4, 31) — Петя, 1\u00A0ход");

    const Task *named = marked_task(fixture, ONE_HEAP "'moves': ['+2', '*2'], 'end': 'a >= 6', 'no_repeat': 'opponent'",
                                    "'positions': [[2]]", NULL);
    assert_contains(json_print(fixture->arena, named->questions.items[0]->key),
                    "[[2], {\"to\": [4], \"move\": \"+2\"}, [8]]");
}

static void parts_share_the_points(void **state)
{
    Fixture *fixture = *state;
    assert_marked(judge_classic(fixture, "", "[" RIGHT_5_30 ", " RIGHT_4_30 "]"), NULL);
    assert_share(judge_classic(fixture, "", "[" RIGHT_5_30 "]"), VERDICT_PARTIAL, 0.5);
    assert_share(judge_classic(fixture, "", "[" SHORT_4_30 ", " RIGHT_5_30 "]"), VERDICT_PARTIAL, 5.0 / 6);
    assert_share(judge_classic(fixture, ", 'weights': [1, 2, 4]", "[" SHORT_4_30 "]"), VERDICT_PARTIAL, 3.0 / 14);
    assert_share(judge_classic(fixture, ", 'needs_lines': true", "[" SHORT_4_30 ", " RIGHT_5_30 "]"), VERDICT_PARTIAL,
                 0.5);
    assert_share(judge_classic(fixture, ", 'partial_credit': false", "[" SHORT_4_30 ", " RIGHT_5_30 "]"), VERDICT_WRONG,
                 0);
    assert_marked(judge_classic(fixture, ", 'weights': [1, 1, 0]", "[" SHORT_4_30 ", " RIGHT_5_30 "]"), NULL);
    assert_share(judge_classic(fixture, "", "[" ENTRY("[5,30]", "second", 1, "[[5,30],[5,60]]") "]"), VERDICT_WRONG, 0);
    assert_share(judge_classic(fixture, "", "[" ENTRY("[5,30]", "", 1, "[[5,30],[5,60]]") "]"), VERDICT_PARTIAL,
                 1.0 / 3);
    assert_share(judge_classic(fixture, "", "[" ENTRY("[5,30]", "", 1, "") "]"), VERDICT_WRONG, 0);
}

static void slower_win_is_right_but_its_move_number_is_not(void **state)
{
    Fixture *fixture = *state;
    const Task *task =
        marked_task(fixture, ONE_HEAP "'moves': ['+1', '+3'], 'end': 'a >= 10'", "'positions': [[7]]", NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[7]", "first", 1, "[7, 10]")), NULL);
    task = marked_task(fixture, ONE_HEAP "'moves': ['+1', '+3'], 'end': 'a >= 10', 'allowed': 'a <= 10'",
                       "'positions': [[7]]", NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[7]", "first", 1, "[7, 8, 9, 10]")), NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[7]", "first", 2, "[7, 8, 9, 10]")),
                  "strategy.fault.moves_too_many");
    assert_marked(marked_answer(fixture, task, ENTRY("[7]", "first", 0, "[7, 10]")), "strategy.fault.moves_too_few");
}

static void blank_and_unreadable_are_told_from_wrong(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 30], [5, 30]]", NULL);
    const Question *question = task->questions.items[0];
    const char *blank = json_print(fixture->arena, json_keep(fixture->arena, question->kind->blank(question)));
    assert_share(marked_answer(fixture, task, blank), VERDICT_BLANK, 0);
    assert_share(marked_answer(fixture, task, "[" ENTRY("[4,30]", " ", null, "['', ''], []") ", {}]"), VERDICT_BLANK,
                 0);
    assert_share(marked_answer(fixture, task, ENTRY("[4,30]", "", null, "[[4,30]]")), VERDICT_BLANK, 0);
    static const char *const WRONG[] = {
        "[" RIGHT_5_30 ", " ENTRY("[5,30]", "second", 1, "") "]",
        "[" ENTRY("[5,30]", "draw", 1, "[[5,30],[5,60]]") "]",
        "[" ENTRY("[-5,30]", "first", 1, "") "]",
    };
    for (size_t i = 0; i < COUNT_OF(WRONG); i++)
        assert_share(marked_answer(fixture, task, WRONG[i]), VERDICT_WRONG, 0);
    assert_share(marked_answer(fixture, task, "[" SHORT_4_30 ", " RIGHT_4_30 "]"), VERDICT_PARTIAL, 1.0 / 3);
    static const char *const UNREADABLE[] = {
        "'не знаю'",
        "42",
        "true",
        "{'winer': 'first'}",
        "[" ENTRY("'где-то'", "first", 1, "") "]",
        "[" ENTRY("[5,30]", "Вася", 1, "") "]",
        "[" ENTRY("[5,30]", "Вася", 1, "[[5,30],[5,60]]") "]",
        "'?!'",
    };
    for (size_t i = 0; i < COUNT_OF(UNREADABLE); i++)
        assert_share(marked_answer(fixture, task, UNREADABLE[i]), VERDICT_UNREADABLE, 0);
    Judgement judgement = marked_answer(fixture, task, ENTRY("[5,30]", "first", 1, "'удвоить большую кучу'"));
    assert_share(judgement, VERDICT_UNREADABLE, 1.0 / 3);
    assert_contains(judgement.hint, "удвоить большую кучу");
}

static Judgement judge_second_part(Fixture *fixture, const char *first_part, const char *second_part)
{
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 30]]", "'positions': [[4, 29]]", NULL);
    const char *answers = text_format(fixture->arena, "{'1': [%s], '2': [%s]}", first_part, second_part);
    return marked_judge(fixture, task, 1, fixture_json(fixture, answers));
}

static void rows_lean_on_sound_proofs_only(void **state)
{
    Fixture *fixture = *state;
    assert_marked(judge_second_part(fixture, RIGHT_4_30, LEANING_4_29), NULL);
    assert_marked(judge_second_part(fixture, "", LEANING_4_29 ", " RIGHT_4_30), NULL);
    assert_marked(judge_second_part(fixture,
                                    ENTRY("[30,4]", "second", 1, "'30,5 60,5', '30,8 60,8', '31,4 62,4', '60,4 60,5'"),
                                    LEANING_4_29),
                  NULL);
    assert_marked(judge_second_part(fixture, "", LEANING_4_29), "strategy.fault.stops_early");
    assert_marked(judge_second_part(fixture, ENTRY("[4,30]", "second", 1, ""), LEANING_4_29),
                  "strategy.fault.stops_early");
    assert_marked(judge_second_part(fixture, SHORT_4_30, LEANING_4_29), "strategy.fault.leans");
    assert_marked(judge_second_part(fixture,
                                    ENTRY("[4,30]", "second", 1, ROWS_4_30 ", " LAST_ROW_4_30 ", [[4,30],[9,9]]"),
                                    LEANING_4_29),
                  "strategy.fault.leans");
    /* Part 1 wins from (5, 30) for the player to move, so it is no proof for the one who has just moved there. */
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 30]]", "'positions': [[5, 29]]", NULL);
    cJSON *answers =
        fixture_json(fixture, "{'1': " RIGHT_4_30 ", '2': " ENTRY("[5,29]", "first", 2, "[[5,29],[5,30]]") "}");
    assert_marked(marked_judge(fixture, task, 1, answers), "strategy.fault.loses");
}

static void proofs_may_not_lean_in_a_circle(void **state)
{
    Fixture *fixture = *state;
    const char *rules = ONE_HEAP "'moves': [{'do': '+1', 'if': 'a != 6'}, {'do': '-1', 'if': 'a == 6'}, "
                                 "{'do': '+5', 'if': 'a == 5'}], 'end': 'a >= 10'";
    const Task *task = marked_task(fixture, rules, "'positions': [[5], [6]]", NULL);
    const char *lost = ENTRY("[6]", "second", 1, "[6, 5]");
    const char *circle = text_format(fixture->arena, "[%s, %s]", ENTRY("[5]", "first", 1, "[5, 6]"), lost);
    assert_marked(marked_answer(fixture, task, circle), "strategy.fault.leans");
    assert_share(marked_answer(fixture, task, circle), VERDICT_PARTIAL, 2.0 / 3);
    assert_marked(marked_answer(fixture, task, ENTRY("[5]", "first", 1, "[5, 6, 5]")), "strategy.fault.leans");
    const char *sound = text_format(fixture->arena, "[%s, %s]", lost, ENTRY("[5]", "first", 1, "[5, 6, 5, 10]"));
    assert_marked(marked_answer(fixture, task, sound), NULL);
}

static void mirror_images_count_only_where_heaps_are_alike(void **state)
{
    Fixture *fixture = *state;
    const char *half = ENTRY("[3,3]", "second", 1, "[[3,3],[4,3],[4,4]]");
    const char *alike = "'game': 'stones', 'heaps': 2, 'moves': ['+1'], 'end': 'sum >= 8'";
    const char *unlike = "'game': 'stones', 'heaps': 2, 'moves': ['+1'], 'end': 'sum >= 8', 'allowed': 'a <= 4'";
    assert_marked(marked_answer(fixture, marked_task(fixture, alike, "'positions': [[3, 3]]", NULL), half), NULL);
    assert_marked(marked_answer(fixture, marked_task(fixture, unlike, "'positions': [[3, 3]]", NULL), half),
                  "strategy.fault.reply_missing");
}

static void mirrored_entries_serve_only_starts_that_have_none(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[30, 5]]", NULL);
    assert_marked(marked_answer(fixture, task, RIGHT_5_30), NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[30,5]", "first", 1, "[[5,30],[5,60]]")), NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[30,5]", "first", 1, "[[30,5],[5,60]]")),
                  "strategy.fault.illegal");
    task = marked_task(fixture, CLASSIC_RULES, "'positions': [[30, 5], [5, 30]]", NULL);
    assert_share(marked_answer(fixture, task, RIGHT_5_30), VERDICT_PARTIAL, 0.5);
}

static void one_reading_may_be_left_to_its_mirror_image(void **state)
{
    Fixture *fixture = *state;
    const char *rules =
        "'game': 'stones', 'heaps': 2, 'moves': ['+2', '*2'], 'end': 'sum >= 8', 'no_repeat': 'opponent'";
    const Task *task = marked_task(fixture, rules, "'positions': [[2, 2]]", NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2,2]", "second", 1, "[[2,2],[4,2],[8,2]], [[2,2],[2,4],[2,6]]")),
                  NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2,2]", "second", 1, "[[2,2],[4,2],[8,2]], [[2,2],[2,4],[2,8]]")),
                  "strategy.fault.illegal");
}

static void unnamed_steps_take_any_naming_that_works(void **state)
{
    Fixture *fixture = *state;
    const char *rules = ONE_HEAP "'moves': ['+2', '*2'], 'end': 'a >= 6', 'no_repeat': 'opponent'";
    const Task *task = marked_task(fixture, rules, "'positions': [[2]]", NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2]", "second", 1, "[2, 4, 8], [2, 4, 6]")), NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2]", "second", 1, "'2 → 4 (+2) → 8', '2 ×2 4 → 6'")), NULL);
    /* After the opponent's doubling the winner may not double. */
    assert_share(marked_answer(fixture, task, ENTRY("[2]", "second", 1, "[2, 4, 8]")), VERDICT_PARTIAL, 2.0 / 3);
    assert_marked(marked_answer(fixture, task, ENTRY("[2]", "second", 1, "[2, {'to': [4], 'move': '+2'}, 8]")),
                  "strategy.fault.reply_missing");
    assert_marked(
        marked_answer(fixture, task, ENTRY("[2]", "second", 1, "[2, {'to': [4], 'move': '*2'}, 8], [2, 4, 6]")),
        "strategy.fault.illegal");

    /* The winner's own 2 → 4 is one move, so the replies to both of its readings are too many. */
    task = marked_task(fixture, ONE_HEAP "'moves': ['+2', '*2'], 'end': 'a >= 9', 'no_repeat': 'opponent'",
                       "'positions': [[2]]", NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2]", "first", 2, "[2, 4, 8, 10]")), NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2]", "first", 2, "[2, 4, 6, 12]")), NULL);
    assert_marked(marked_answer(fixture, task, ENTRY("[2]", "first", 2, "[2, 4, 8, 10], [2, 4, 6, 12]")),
                  "strategy.fault.illegal");
}

static void feedback_names_the_fault_and_not_the_answer(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 29]]", NULL);
    const char *hint =
        marked_answer(fixture, task, ENTRY("[4,29]", "first", 2, "[[4,29],[5,29],[10,29],[10,58]]")).hint;
    assert_contains(hint, "the move (5, 29) by Petya throws the win away: Vanya replies (6, 29) and wins");
    assert_null(strstr(hint, "(4, 30)"));
    hint = marked_answer(fixture, task, ENTRY("[4,29]", "first", 2, "[[4,29],[4,30],[4,32]]")).hint;
    assert_contains(hint, "after (4, 29) → (4, 30), Vanya cannot play (4, 32). The legal moves are (5, 30), ");
}

static bool read_start(Fixture *fixture, const char *rules, const char *start, Task **task)
{
    const char *text =
        text_format(fixture->arena, "{%s, 'questions': [{'id': '1', 'ask': 'strategy'%s}]}", rules, start);
    return task_read(fixture->arena, fixture_field(fixture, text), &DEFAULT_MARKING, task, &fixture->error);
}

static void bad_starts_are_refused(void **state)
{
    static const char *const CASES[][3] = {
        {CLASSIC_RULES, ", 'positions': [[5, 60]]", "strategy.finished"},
        {CLASSIC_RULES, ", 'positions': [[4, 30], [4, 30]]", "strategy.listed_twice"},
        {ONE_HEAP "'moves': ['+1', '-1'], 'end': 'a >= 10'", ", 'positions': [[3]]", "strategy.drawn"},
        {ONE_HEAP "'moves': ['+1'], 'end': 'a >= 20000'", ", 'positions': [[1]]", "strategy.too_long"},
        {ONE_HEAP "'moves': ['+1', '+2'], 'end': 'a >= 1000'", ", 'positions': [[1]]", "strategy.too_many_rows"},
        {SIM_PUZZLE, ", 'positions': [[1]]", "strategy.positions_unwanted"},
    };
    Fixture *fixture = *state;
    Task *task = NULL;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_fails(fixture, read_start(fixture, CASES[i][0], CASES[i][1], &task), CASES[i][2]);
}

static void long_and_unbounded_games_have_keys(void **state)
{
    static const char *const CASES[][2] = {
        {ONE_HEAP "'moves': ['+1'], 'end': 'a >= 2001'", "'positions': [[1]]"},
        {ONE_HEAP "'moves': ['+1', '*2'], 'end': 'a == 50'", "'positions': [[25]]"},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Task *task = marked_task(fixture, CASES[i][0], CASES[i][1], NULL);
        assert_marked(marked_answer(fixture, task, json_print(fixture->arena, task->questions.items[0]->key)), NULL);
    }
}

static void early_sim_position_has_a_key_though_not_the_shortest(void **state)
{
    Fixture *fixture = *state;
    const char *board = "'game': 'sim', 'red': ['1-2', '1-7', '3-4'], 'blue': ['2-3', '4-5']";
    const Task *task = marked_task(fixture, board, "", NULL);
    assert_marked(marked_answer(fixture, task, json_print(fixture->arena, task->questions.items[0]->key)), NULL);
}

static void huge_answers_are_refused(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 30]]", NULL);
    Buffer row = {.arena = fixture->arena};
    for (int i = 0; i < 3000; i++)
        buffer_add(&row, "(4, 30) → ");
    const char *answer = text_format(fixture->arena, "{'winner': 'second', 'lines': '%s'}", buffer_text(&row));
    assert_marked(marked_answer(fixture, task, answer), "strategy.unreadable.too_large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(key_has_the_exact_form),
        FIXTURE_TEST(parts_share_the_points),
        FIXTURE_TEST(slower_win_is_right_but_its_move_number_is_not),
        FIXTURE_TEST(blank_and_unreadable_are_told_from_wrong),
        FIXTURE_TEST(rows_lean_on_sound_proofs_only),
        FIXTURE_TEST(proofs_may_not_lean_in_a_circle),
        FIXTURE_TEST(mirror_images_count_only_where_heaps_are_alike),
        FIXTURE_TEST(mirrored_entries_serve_only_starts_that_have_none),
        FIXTURE_TEST(one_reading_may_be_left_to_its_mirror_image),
        FIXTURE_TEST(unnamed_steps_take_any_naming_that_works),
        FIXTURE_TEST(feedback_names_the_fault_and_not_the_answer),
        FIXTURE_TEST(bad_starts_are_refused),
        FIXTURE_TEST(long_and_unbounded_games_have_keys),
        FIXTURE_TEST(early_sim_position_has_a_key_though_not_the_shortest),
        FIXTURE_TEST(huge_answers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

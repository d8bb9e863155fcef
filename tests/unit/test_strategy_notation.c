/* The ways in which people write a strategy. Each is right as it stands, and not right with a number changed. */
#include "support/marked.h"

#include <string.h>

/* Petya moves from 5 to 7, and meets 8 and 9 with 10. */
#define SMALL_RULES "'game': 'stones', 'heaps': 1, 'moves': ['+1', '+2'], 'end': 'a >= 10'"

static void check_answer(Fixture *fixture, const Task *task, const char *answer, const char *part, const char *damage)
{
    Judgement judgement = marked_answer(fixture, task, answer);
    if (judgement.verdict != VERDICT_RIGHT)
        fixture_fail(judgement.hint ? judgement.hint : "blank", answer, __FILE__, __LINE__);
    const char *at = strstr(answer, part);
    assert_non_null(at);
    const char *damaged =
        text_format(fixture->arena, "%.*s%s%s", (int)(at - answer), answer, damage, at + strlen(part));
    if (marked_answer(fixture, task, damaged).verdict == VERDICT_RIGHT)
        fixture_fail("right", damaged, __FILE__, __LINE__);
}

static void two_heaps(void **state)
{
    static const char *const LINES[] = {
        /* Tables. */
        "[[[4,30],[8,30],[8,60]], [[4,30],[4,60],[5,60]], [[4,30],[4,31],[4,62]], [[4,30],[5,30],[5,60]]]",
        "[[[4,29],[4,30],[5,30],[5,60]], [null,null,[8,30],[8,60]], ['','',[4,31],[4,62]], [[],[],[4,60],[5,60]]]",
        "[['4, 29','4, 30','5, 30','5, 60',''], ['','','8,30','8,60',''], ['','','','',''], ['','','4;31','4 62',''], "
        "['4,29','','(4,60)','(5,60)','']]",
        "[['','4,30','5,30','5,60'], ['','','8,30','8,60'], ['-','—','4,31','4,62'], ['','〃','4,60','5,60']]",
        "[['4,29'], ['','4,30'], ['','','5,30'], ['','','','5,60'], ['','','8,30','8,60'], ['','','4,31','4,62'], "
        "['','','4,60','5,60']]",
        "[[['4','30'],['5','30'],['5','60']], [['4','30'],['8','30'],['8','60']], ['4,30','4,31','4,62'], "
        "['4,30 → 4,60','5,60']]",
        "[['Начало','1-й ход Пети','1-й ход Вани','2-й ход Пети'], ['4,29','4,30','5,30 (35)','5,60','65'], "
        "['','','8,30 Σ=38','8,60 (8+60=68)'], ['','','В: 4,31','П: 4,62 ≥ 65'], ['','','×2 (4,60)','(5,60) победа']]",
        /* Text. */
        "['(4, 29) → (4, 30) → (5, 30) → (5, 60)', '4,29 - 4,30 - 8,30 - 8,60', '4;29->4;30->4;31->4;62', "
        "'4,29-4,30-4,60-5,60']",
        "'1) (4,30) (5,30) (5,60)\\r\\n2) (4,30), (8,30), (8,60)\\r\\n\\r\\n3. 4,30; 4,31; 4,62\\n- 4,30 — 4,60 => "
        "5,60'",
        "'4,30 → 5,30 → 5,60; 4,30 → 8,30 → 8,60; 4,30 → 4,31 → 4,62; 4,30 → 4,60 → 5,60'",
        "'(4,29)\\n (4,30)\\n  (5,30)\\n   (5,60)\\n  (8,30) → (8,60)\\n  (4,31)\\n   (4,62)\\n  (4,60) (5,60)'",
        "'(4,29) → (4,30)\\n\\t(5,30) → (5,60)\\n\\t(8,30) → (8,60)\\n\\t(4,31) → (4,62)\\n\\t(4,60) → (5,60)'",
        "'(4,29) → (4,30) → (5,30) → (5,60)\\n                → (8,30) → (8,60)\\n                → (4,31) → (4,62)\\n"
        "                → (4,60) → (5,60)'",
        "'(4,29)\\n└─ Петя: (4,30)\\n   ├─ Ваня: (5,30)\\n   │  └─ Петя: (5,60)\\n   ├─ Ваня: (8,30) → (8,60)\\n"
        "   ├─ Ваня: (4,31) → (4,62)\\n   └─ Ваня: (4,60) → (5,60)'",
        "'4,29\\t4,30\\t5,30\\t5,60\\n\\t\\t8,30\\t8,60\\n\\t\\t4,31\\t4,62\\n\\t\\t4,60\\t5,60'",
        "'| 4,29 | 4,30 | 5,30 | 5,60 |\\n|---|---|---|---|\\n| | | 8,30 | 8,60 |\\n| | | 4,31 | 4,62 "
        "|\\n|||4,60|5,60|'",
        "'4,29 → 4,30 → 5,30 → 5,60\\n-//- -//- 8,30 8,60\\n〃 〃 4,31 4,62\\n〃 〃 4,60 5,60'",
        "'4,29 → 4,30 (см. ниже)\\n4,30 → 5,30 → 5,60\\n4,30 → 8,30\\n4,30 → 4,31 → 4,62\\n4,30 → 4,60 → 5,60\\n8,30 → "
        "8,60'",
        "'(4,29) -+1-> (4,30) -+1-> (5,30) -*2-> (5,60)\\n(4,30) x2 (8,30) x2 (8,60)\\n4,30 → 4,31 [+1] → 4,62\\n"
        "4,30 = 34 → 4,60 = 64 → 5,60 = 65'",
        /* Several games on a line. */
        "'4,29 → 4,30 → 5,30 → 5,60, 4,29 → 4,30 → 8,30 → 8,60. 4,30 → 4,31 → 4,62 | 4,30 → 4,60 → 5,60'",
        "'(4,30) (5,30) (5,60) (4,30) (8,30) (8,60) (4,30) (4,31) (4,62) (4,30) (4,60) (5,60)'",
        "'(4,30). Если Ваня получит (5,30), то (5,60), если (8,30), то (8,60), если (4,31), то (4,62), если (4,60), то "
        "(5,60)'",
        "'(4,29) → (4,30) → (5,30), (8,30), (4,31), (4,60)\\n(5,30) → (5,60)\\n(8,30) → (8,60)\\n(4,31) → "
        "(4,62)\\n(4,60) → (5,60)'",
        /* Nested. */
        "[[4,29], [4,30], [[5,30],[5,60]], [[8,30],[8,60]], [[4,31],[4,62]], [[4,60],[5,60]]]",
        "{'(4,29)': {'(4,30)': {'(5,30)': '(5,60)', '(8,30)': [8,60], '(4,31)': {'(4,62)': {}}, '(4,60)': ['5,60']}}}",
        "{'position': [4,29], 'children': [{'position': [4,30], 'player': 'Петя', 'children': ["
        "{'position': [5,30], 'children': [{'position': [5,60], 'children': []}]}, {'to': [8,30], 'next': [8,60]}, "
        "{'move': [4,31], 'reply': [4,62]}, {'Position': '4,60', 'sum': 64, 'then': '5,60'}]}]}",
    };
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 29]]", NULL);
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        const char *answer = text_format(fixture->arena, "{'Winner': 'Петя', 'MOVES': '2', 'lines': %s}", LINES[i]);
        check_answer(fixture, task, answer, "62", "63");
    }
}

static void one_heap(void **state)
{
    static const char *const LINES[] = {
        "[[5, 7, 8, 10], [5, 7, 9, 10]]",
        "[[[7], [8], [10]], [[7], [9], [11]]]",
        "[['5'], ['', '7'], ['', '', '8', '10'], ['', '', '9', '10.0']]",
        "[5, 7, [8, 10], [9, 10]]",
        "'5-7-8-10\\n5 - 7 - 9 - 10'",
        "['5, 7, 8, 10', '5 7 9 11']",
        "'S=5 → 7 (+2) → 8 (+1) → 10 (≥ 10)\\n5 +2 7 +2 9 +1 10'",
        "'5+2=7+1=8+2=10\\n5+2=7, 7+2=9, 9+1=10'",
        "'5\\n  П1: 7\\n    В1: 8\\n      П2: 10\\n    В1: 9\\n      П2: 10'",
        "'5-7-8-10 5-7-9-10'",
        "'5 → 7 → 8 → 10 на 2-ом ходу\\n5 → 7 → 9 → 10'",
        "'5 → 7 → 8, 9\\n8 → 10\\n9 → 10'",
        "{'5': {'7': {'8': 10, '9': 10}}}",
    };
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, SMALL_RULES, "'positions': [[5]]", NULL);
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        const char *answer =
            text_format(fixture->arena, "[{'position': 5, 'winner': 1, 'moves': 2, 'lines': %s}]", LINES[i]);
        check_answer(fixture, task, answer, "8", "6");
    }
}

static void heap_that_equals_a_sum_is_no_sum(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[22, 22]]", NULL);
    check_answer(fixture, task, "{'winner': 'first', 'moves': 1, 'lines': '22;22 44;22'}", "44", "43");
}

static void skipped_cell_is_not_silently_wrong(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, SMALL_RULES, "'positions': [[5]]", NULL);
    const char *answer = "{'winner': 'first', 'moves': 2, 'lines': [[5, 7, 8, 10], [5, 7, 9, '', 11]]}";
    assert_int_equal(marked_answer(fixture, task, answer).verdict, VERDICT_UNREADABLE);
}

static void first_move_may_be_a_pass(void **state)
{
    Fixture *fixture = *state;
    const char *rules = "'game': 'stones', 'heaps': 1, 'moves': ['+1', {'do': 'pass', 'times': 1}], 'end': 'a >= 10'";
    const Task *task = marked_task(fixture, rules, "'positions': [[8]]", NULL);
    check_answer(fixture, task, "{'winner': 'first', 'moves': 2, 'lines': [[8, 8, 9, 10]]}", "9", "7");
    const char *lost_game = "{'winner': 'first', 'moves': 2, 'lines': [[8, 9, 10]]}";
    assert_int_equal(marked_answer(fixture, task, lost_game).verdict, VERDICT_PARTIAL);

    rules = "'game': 'stones', 'heaps': 1, 'moves': ['-1..2', {'do': 'pass', 'times_each': 1}], 'end': 'a <= 1'";
    const char *both_pass = "{'winner': 'second', 'moves': 2, 'lines': [[2, 0], [3, 1], [4, 4, 2, 0], [4, 4, 3, 1]]}";
    assert_marked(marked_answer(fixture, marked_task(fixture, rules, "'positions': [[4]]", NULL), both_pass), NULL);
}

static void rows_may_be_one_step_of_text(void **state)
{
    const char *rules =
        "'game': 'stones', 'heaps': 1, 'moves': ['+1', '*2'], 'end': 'a >= 10', 'last_mover_wins': false";
    const Task *task = marked_task(*state, rules, "'positions': [[9]]", NULL);
    assert_marked(marked_answer(*state, task, "{'winner': 'second', 'moves': 1, 'lines': ['10', '18']}"), NULL);
}

#define ROWS_4_30 \
    "(4,30) → (5,30) → (5,60)\\n(4,30) → (8,30) → (8,60)\\n(4,30) → (4,31) → (4,62)\\n(4,30) → (4,60) → (5,60)"

static void whole_answers(void **state)
{
    static const char *const ANSWERS[] = {
        "'(4,30): Ваня, первым ходом\\n" ROWS_4_30 "\\n\\n(4,29): Петя, 2 хода\\n(4,29) → (4,30), далее как в п. 1'",
        "'Позиция (4,29). Выигрывает Петя своим вторым ходом: (4,29) → (4,30) (см. ниже)\\nПозиция (4,30)\\n"
        "Победитель: Ваня\\nХодов: 1\\n" ROWS_4_30 "'",
        "'(4,29): Петя, 2 хода, (4,30). (4,30): Ваня, 1 ход, (5,30) → (5,60), (8,30) → (8,60), (4,31) → (4,62), (4,60) "
        "→ (5,60)'",
        "{'(4, 30)': {'победитель': 'В', 'ход': 1, 'стратегия': '" ROWS_4_30 "'}, "
        "'(4, 29)': {'winner': 'Петя, вторым ходом', 'tree': '(4,30) как в задании 1'}}",
        "[{'winner': 'Петя', 'moves': 2, 'lines': '4,29 → 4,30'}, {'winner': 'Ваня', 'moves': 1, 'lines': '" ROWS_4_30
        "'}]",
        "[{'position': '4;30', 'winner': 'second', 'moves': 1, 'lines': '" ROWS_4_30 "'}, "
        "{'position': [29, 4], 'winner': 'first', 'moves': 2, 'lines': [['29,4', '30,4', 'далее как в п. 1']]}]",
    };
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, CLASSIC_RULES, "'positions': [[4, 30], [4, 29]]", NULL);
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++)
        check_answer(fixture, task, ANSWERS[i], "62", "63");

    static const char *const OF_ONE_START[] = {
        "'Петя, 2\\n5 7 8 10\\n5 7 9 10'",
        "'Петя выигрывает вторым ходом: 5 → 7 → 8 → 10; 5 → 7 → 9 → 10'",
        "'5 → 7 → 8 → 10\\n5 → 7 → 9 → 10\\nОтвет: Петя, за два хода.'",
        "'first, second move\\n5\\n  Петя: 7\\n    Ваня: 8 → 10\\n    Ваня: 9 → 10'",
        "'[{\\'winner\\': \\'first\\', \\'moves\\': 2, \\'lines\\': [[5, 7, 8, 10], [5, 7, 9, 10]]}]'",
    };
    task = marked_task(fixture, SMALL_RULES, "'positions': [[5]]", NULL);
    for (size_t i = 0; i < COUNT_OF(OF_ONE_START); i++)
        check_answer(fixture, task, OF_ONE_START[i], "8", "6");
}

/* The rows of the key, with the ends of each edge swapped. */
static const char *sim_text(Fixture *fixture, const Task *task, const char *within, const char *between)
{
    Buffer text = {.arena = fixture->arena};
    const cJSON *row = NULL, *edge = NULL;
    cJSON_ArrayForEach (row, json_member(task->questions.items[0]->key->child, "lines")) {
        cJSON_ArrayForEach (edge, row)
            buffer_format(&text, "%c%s%c%s", edge->valuestring[2], within, edge->valuestring[0],
                          edge->next ? between : "\\n");
    }
    return buffer_text(&text);
}

static void sim_edges(void **state)
{
    static const char *const STYLES[][2] = {{"-", " "},     {"–", ", "},  {"", " "},
                                            {" - ", " → "}, {"-", " - "}, {"", "-"}};
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, SIM_PUZZLE, "", NULL);
    for (size_t i = 0; i < COUNT_OF(STYLES); i++) {
        const char *rows = sim_text(fixture, task, STYLES[i][0], STYLES[i][1]);
        check_answer(fixture, task, text_format(fixture->arena, "'красные, 3 хода\\n%s'", rows), "6", "5");
    }
}

static void sim_closing_edge_is_optional(void **state)
{
    Fixture *fixture = *state;
    const Task *task = marked_task(fixture, SIM_PUZZLE, "", NULL);
    const Game *game = task->game;
    cJSON *answers = json_keep(fixture->arena, cJSON_CreateObject());
    json_set(answers, "1", cJSON_Duplicate(task->questions.items[0]->key, true));
    cJSON *row = json_member(json_member(answers, "1")->child, "lines")->child;
    Position position = *task->start;
    MoveList moves = {0};
    for (const cJSON *edge = row->child;; edge = edge->next) {
        assert_done(fixture, game->hooks->moves(fixture->arena, game, &position, &moves, &fixture->error));
        if (!edge)
            break;
        for (size_t i = 0; i < moves.count; i++)
            if (text_equal(game->hooks->step_text(fixture->arena, game, &moves.items[i].step), edge->valuestring))
                position = moves.items[i].to;
    }
    assert_true(moves.count > 1);
    cJSON_ReplaceItemInArray(row, 0, cJSON_CreateString("2026-06-02"));
    cJSON_AddItemToArray(row, game->hooks->step_json(game, &moves.items[0].step));
    assert_marked(marked_judge(fixture, task, 0, answers), NULL);
    cJSON_AddItemToArray(row, game->hooks->step_json(game, &moves.items[1].step));
    assert_marked(marked_judge(fixture, task, 0, answers), "strategy.fault.runs_on");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(two_heaps),
        FIXTURE_TEST(one_heap),
        FIXTURE_TEST(heap_that_equals_a_sum_is_no_sum),
        FIXTURE_TEST(skipped_cell_is_not_silently_wrong),
        FIXTURE_TEST(first_move_may_be_a_pass),
        FIXTURE_TEST(rows_may_be_one_step_of_text),
        FIXTURE_TEST(whole_answers),
        FIXTURE_TEST(sim_edges),
        FIXTURE_TEST(sim_closing_edge_is_optional),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

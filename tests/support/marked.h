/* Tasks and answers written inline, for tests of the strategy question. JSON has ' for ". */
#ifndef SUPPORT_MARKED_H
#define SUPPORT_MARKED_H

#include "support/fixture.h"
#include "task/task.h"

/* The rules of the written form's founding example. */
#define CLASSIC_RULES "'game': 'stones', 'heaps': 2, 'moves': ['+1', '*2'], 'end': 'sum >= 65'"
/* Red wins in three moves, starting with 2-6. */
#define SIM_PUZZLE                                                                      \
    "'game': 'sim', 'vertices': 7, 'red': ['1-2', '6-7', '1-4', '3-7', '4-7', '2-3'], " \
    "'blue': ['4-5', '3-4', '3-6', '1-7', '2-4', '1-6']"

/* A task with these fields, and a strategy question "1", "2", ... for each text of fields that follows, up to NULL. */
Task *marked_task(Fixture *fixture, const char *rules, ...);
/* Judges the question at `index` in English. `answers` is an object by question id. */
Judgement marked_judge(Fixture *fixture, const Task *task, size_t index, const cJSON *answers);
/* Judges the first question, given its answer alone. */
Judgement marked_answer(Fixture *fixture, const Task *task, const char *answer);

/* Wants this first fault, or a right answer if `reason` is NULL. */
#define assert_marked(judgement, reason) marked_assert(judgement, reason, __FILE__, __LINE__)
void marked_assert(Judgement judgement, const char *reason, const char *file, int line);

#endif

/* Short answers as people type them. Each reader takes a JSON string, number or list, and returns false for what
 * it cannot read with certainty. */
#ifndef TASK_ANSWER_H
#define TASK_ANSWER_H

#include "game/game.h"

typedef LIST(int64_t) AnswerNumbers;

/* "29 32", "29, 32", "S=17", "17.0", [29, "32"]; in the order written. */
bool answer_read_numbers(Arena *arena, const cJSON *answer, AnswerNumbers *numbers);
/* "Ваня", "В", "второй", 2, "second", "синие", and the players' own names in either language. */
bool answer_read_side(Arena *arena, const Game *game, const Wording *words, const cJSON *answer, Side *side);
/* 2, "2", "вторым ходом", "первым или вторым": the latest move. */
bool answer_read_move_number(Arena *arena, const cJSON *answer, int64_t *move_number);

#endif

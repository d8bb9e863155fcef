/* The worked examples in a statement. They avoid the task's answers wherever the rules leave a choice. */
#ifndef TASK_STONES_EXAMPLE_H
#define TASK_STONES_EXAMPLE_H

#include "game/stones/search.h"
#include "task/task.h"

/* Every heap size that the examples show, in any language. */
bool stones_example_numbers(Arena *arena, const Task *task, NumberList *numbers, Error *error);

#endif

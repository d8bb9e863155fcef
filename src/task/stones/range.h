/* The range that a textbook would print, for a problem that was typed in without one. */
#ifndef TASK_STONES_RANGE_H
#define TASK_STONES_RANGE_H

#include "base/json.h"

/* Adds `range` to a task that has rules and a `start`: for each variable, the values from 1 at which the game is
 * not yet over. Fails where the ending gives no such stretch. */
bool stones_supply_range(Arena *arena, cJSON *task, Error *error);

#endif

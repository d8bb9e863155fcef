/* Conditions in words. Each function gives NULL for what has no built-in wording. */
#ifndef TASK_STONES_CONDITION_H
#define TASK_STONES_CONDITION_H

#include "task/stones/shape.h"
#include "task/stones/voice.h"

/* A clause that is true of a position when the condition is. It is best put last in its sentence. */
const char *condition_text(const Voice *voice, Term condition);
/* The same for something that comes to hold: "the number of stones becomes at least 65". */
const char *condition_of_end(const Voice *voice, const Expr *end);
/* The same for a move's `if`. */
const char *condition_of_move(const Voice *voice, const MoveEntry *entry);

/* "The total number of stones in the heaps". */
const char *quantity_text(const Voice *voice, const Expr *quantity);

#endif

/* Expressions in mathematical notation. Students see only those that are plain; the teacher may see any. */
#ifndef TASK_STONES_FORMULA_H
#define TASK_STONES_FORMULA_H

#include "task/stones/voice.h"

/* School algebra on names that the statement gives: sums, differences and products of numbers, variables and, if
 * `with_coordinates`, the coordinates of a token. */
bool formula_is_plain(const Expr *expr, bool with_coordinates);
const char *formula_text(const Voice *voice, const Expr *expr);
/* One expression for each heap: "(7, S)", "S". */
const char *formula_position(const Voice *voice, const Expr *const *heaps);
/* "1 ≤ K ≤ 9, S ≥ 31". */
const char *formula_ranges(const Voice *voice, const Starts *starts);
/* The letter of a heap or a coordinate, from 0. */
const char *formula_heap(const Voice *voice, size_t heap);

#endif

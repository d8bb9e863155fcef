/* A problem given by a few options instead of a file, with the questions that are usually asked of it. */
#ifndef APP_QUICK_H
#define APP_QUICK_H

#include "app/solve.h"

/* Solves it in the app's language. `options` is an object of strings: moves, end, start, and perhaps range,
 * last-mover-wins, allowed, no-repeat and count; or red, blue and perhaps vertices. A list move-list, as `moves` in an
 * exam file, may stand for moves. A usual question that has no answer here is left out. */
bool app_solve_rules(App *app, const cJSON *options, Solved *solved, Error *error);

#endif

/* A problem given by a few options instead of a file, with the questions that are usually asked of it. */
#ifndef APP_QUICK_H
#define APP_QUICK_H

#include "app/app.h"
#include "base/json.h"

/* Makes an exam file for app_solve, which the arena owns. `options` is an object of strings: moves, end, start, and
 * perhaps range, last-mover-wins, allowed, no-repeat and count; or red, blue and perhaps vertices. A usual question
 * that has no answer here is left out, with a notice. */
bool app_quick_exam(App *app, const cJSON *options, cJSON **source, Error *error);

#endif

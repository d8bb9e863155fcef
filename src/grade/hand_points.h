/* Points that the teacher gives by hand. `points` is an object by question id, with values as they were written. */
#ifndef GRADE_HAND_POINTS_H
#define GRADE_HAND_POINTS_H

#include "grade/gradebook.h"

/* Sets all of them or, if any is not a number within its question's worth, none. Overruling earlier points by hand
 * is told to `log`, unless that is NULL. */
bool hand_points_apply(Arena *scratch, const cJSON *points, const Place *place, Result *result, Log *log, Error *error);
bool result_has_hand_points(const Result *result);

#endif

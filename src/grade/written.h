/* An answer as the teacher sees it in the gradebook. */
#ifndef GRADE_WRITTEN_H
#define GRADE_WRITTEN_H

#include "base/json.h"

/* Text stays as typed. Lists and strategies lose their JSON, and a long answer is cut. `answer` may be NULL. */
const char *answer_as_written(Arena *arena, const cJSON *answer);

#endif

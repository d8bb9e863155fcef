/* A piece of gradebook_json, for those who keep it to use again. */
#ifndef GRADE_RESULTS_JSON_H
#define GRADE_RESULTS_JSON_H

#include "grade/gradebook.h"

/* The question's member of "questions". */
const char *mark_json(Arena *arena, const Question *question, const Mark *mark);

#endif

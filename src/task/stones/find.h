/* The `find` question. */
#ifndef TASK_STONES_FIND_H
#define TASK_STONES_FIND_H

#include "game/stones/search.h"
#include "task/task.h"

extern const QuestionKind FIND_QUESTION;

/* Its `detail`. */
typedef struct {
    Search search;
    Findings findings;
} FindDetail;

#endif

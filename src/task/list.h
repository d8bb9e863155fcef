/* The games that exam files may name. */
#ifndef TASK_LIST_H
#define TASK_LIST_H

#include "task/task.h"

extern const TaskType STONES_TASK, SIM_TASK;

/* Ends with NULL. */
extern const TaskType *const TASK_TYPES[];

#endif

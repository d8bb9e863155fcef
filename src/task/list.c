#include "task/list.h"

const TaskType *const TASK_TYPES[] = {&STONES_TASK, &SIM_TASK, NULL};

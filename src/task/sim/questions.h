/* Sim's own kinds of question. */
#ifndef TASK_SIM_QUESTIONS_H
#define TASK_SIM_QUESTIONS_H

#include "task/task.h"

extern const QuestionKind SIM_MOVE_QUESTION, SIM_WINNER_QUESTION, SIM_SAFE_MOVES_QUESTION;

#endif

/* The parts of a lesson on Sim that are not puzzles. */
#ifndef TASK_SIM_LESSON_H
#define TASK_SIM_LESSON_H

#include "task/task.h"

/* Prove that the game cannot be drawn. An exercise for no points, since only a person can judge it. */
extern const QuestionKind SIM_PROOF_QUESTION;

/* For a task whose `lesson` is set: its part of the student's sheet, and its title. */
void sim_write_lesson(const Writer *writer, const Task *task);
const char *sim_lesson_title(Arena *arena, const Task *task, const Wording *words);

#endif

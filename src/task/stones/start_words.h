/* Starting positions in words. */
#ifndef TASK_STONES_START_WORDS_H
#define TASK_STONES_START_WORDS_H

#include "task/stones/voice.h"

/* "The first heap has 7 stones and the second has S stones", from one expression for each heap. */
const char *heaps_text(const Voice *voice, const Expr *const *heaps);
/* The sentences that give the starts, for a whole task or for one question. NULL if they have no built-in wording. */
const char *starts_text(const Voice *voice, const Task *task, const Starts *starts, bool of_question);

#endif

/* What a stones task says, as plain text with ordinary spaces. */
#ifndef SUPPORT_STONES_TEXT_H
#define SUPPORT_STONES_TEXT_H

#include "support/fixture.h"
#include "task/task.h"

/* `members` are those of a task but `game`, in JSON with ' for ". */
const Task *stones_task_of(Fixture *fixture, const char *members);
/* The statement and the questions; NULL, with the fixture's error set, if they are refused. */
const char *stones_sheet_text(Fixture *fixture, const Wording *words, const Task *task, const Task *earlier);
/* The worked solution. A table's row is a line of cells between bars, and a marked cell is in square brackets. */
const char *stones_key_text(Fixture *fixture, const Wording *words, const Task *task);
const char *as_plain_text(Fixture *fixture, const char *text);

#define assert_lacks(text, part) stones_assert_lacks(text, part, __FILE__, __LINE__)
void stones_assert_lacks(const char *text, const char *part, const char *file, int line);

#endif

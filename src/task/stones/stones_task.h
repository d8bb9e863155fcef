/* What the parts of STONES_TASK share. */
#ifndef TASK_STONES_STONES_TASK_H
#define TASK_STONES_STONES_TASK_H

#include "task/stones/voice.h"

/* Its `detail`. Each text is the author's, in place of the built-in sentences, or NULL. */
typedef struct {
    StonesRules rules;
    const char *end_text, *winner_text, *allowed_text, *start_text;
} StonesDetail;

/* The task's own `start` and `range`; NULL if no question asks about them. */
const Starts *stones_task_starts(const Task *task);
bool stones_task_asks_strategy(const Task *task);

/* The hook `state` of TaskType. */
bool stones_state(const Writer *writer, const Task *task, const Task *earlier, Error *error);
/* Fails, asking for the author's words in the member `field` of the object at `place`. */
static inline bool stones_needs_text(Arena *arena, const char *place, const char *rule, const char *field, Error *error)
{
    return FAIL_AT(error, ERROR_INPUT, text_format(arena, "%s%s%s", place, *place ? "." : "", rule),
                   "stones.needs_text", TEXT("field", field));
}

#endif

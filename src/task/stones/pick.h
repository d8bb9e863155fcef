/* Drawing stones tasks: the hooks of the same names in TaskType. */
#ifndef TASK_STONES_PICK_H
#define TASK_STONES_PICK_H

#include "task/task.h"

bool stones_has_picks(const cJSON *task);
bool stones_pick(Arena *arena, cJSON *task, const char *place, Draw *draw, Error *error);
bool stones_vet(Arena *arena, const Task *task, Draw *draw, Error *error);

/* Remembers `text` until the whole exam is drawn. False if it was there already. */
bool stones_note_drawn(const Draw *draw, const char *text, size_t size);

#endif

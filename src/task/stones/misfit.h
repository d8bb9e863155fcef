/* Why a value is no answer to a `find` question: for a pupil's hint and for the teacher's key. */
#ifndef TASK_STONES_MISFIT_H
#define TASK_STONES_MISFIT_H

#include "task/stones/voice.h"

typedef struct {
    const char *key; /* Of the cause. */
    const char *text;
} Misfit;

bool variable_holds(const Variable *variable, int64_t value);

/* "With S = 20 Petya wins at once", for a value that is known not to match. With `discreet` it does not tell the
 * start's real class, which another question asks for. */
Misfit misfit_of(const Voice *voice, const Search *search, int64_t value, bool discreet);

#endif

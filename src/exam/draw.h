/* Draws the variants of a random exam file. */
#ifndef EXAM_DRAW_H
#define EXAM_DRAW_H

#include "base/job.h"
#include "exam/variant.h"

typedef struct {
    LIST(const cJSON *) variants; /* Exam files with nothing left open, for variant_read. */
    TextList notices;             /* For the teacher, in the error's language. */
} Drawn;

/* The same file and seed give the same variants, and a larger count keeps the earlier ones. If the file cannot
 * give `count` different ones, the error says how many it can, and which condition rejects the most. */
bool exam_draw(Arena *arena, const cJSON *source, const char *seed, size_t count, const Job *job, Drawn *drawn,
               Error *error);

#endif

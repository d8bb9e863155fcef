/* teacher/exam.json, the record of an exam folder, and the names of the files that it stands for. */
#ifndef EXAM_RECORD_H
#define EXAM_RECORD_H

#include "exam/exam.h"

#define TEACHER_FOLDER "teacher"
#define RECORD_NAME "exam.json"

/* Relative to the teacher's folder. `suffix` is ".json" or ".key.json". */
const char *record_variant_path(Arena *arena, size_t index, const char *suffix);

/* Whether this is a record and not an exam file. */
bool json_is_record(const cJSON *json);
/* The arena owns it. */
cJSON *record_write(Arena *arena, const Exam *exam);
/* Fills in `id`, `seed`, `settings`, `source`, `roster` and `variant_count`. Members that it does not know are let be.
 */
bool record_read(Arena *arena, const cJSON *json, Exam *exam, Error *error);

#endif

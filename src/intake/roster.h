/* The class list. */
#ifndef INTAKE_ROSTER_H
#define INTAKE_ROSTER_H

#include "base/error.h"

/* Reads a table (XLSX or CSV) or one name per line. The names are clean, and no two are the same to the grader. */
bool roster_read(Arena *arena, const char *path, TextList *names, Error *error);
/* What two spellings of one name share, whatever their case, ё or е, spacing and word order. */
const char *name_key(Arena *arena, const char *name);

#endif

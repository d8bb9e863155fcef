/* The class list. */
#ifndef INTAKE_ROSTER_H
#define INTAKE_ROSTER_H

#include "base/error.h"
#include "intake/name.h"

enum { ROSTER_MAX_NAMES = 100000 };

/* Reads a table (XLSX or CSV) or one name per line. The names are clean, and no two are the same to the grader. */
bool roster_read(Arena *arena, const char *path, TextList *names, Error *error);
/* The same for a file's contents, which end with a NUL. Errors do not name the file. */
bool roster_parse(Arena *arena, Bytes raw, TextList *names, Error *error);

#endif

/* Writes a set of results so that a folder gets all of them or stays as it was. */
#ifndef BASE_STAGING_H
#define BASE_STAGING_H

#include "base/error.h"

typedef struct {
    Arena *arena;
    const char *folder;
    const char *work;     /* A hidden folder inside it, which the arena removes. */
    const char *fresh;    /* In `work`: what was written. */
    const char *replaced; /* In `work`: after the commit, what stood in its way. */
    bool made_folder;
    bool keep_work; /* Set when `work` holds the only copy of something. */
} Staging;

/* Unless it is committed, all trace of the staging goes with the arena. */
bool staging_begin(Arena *arena, const char *folder, Staging **staging, Error *error);
/* `name` is relative, and may lie in subfolders. Threads may write at once, each with its own scratch arena. */
bool staging_write(Arena *scratch, const Staging *staging, const char *name, Bytes contents, Error *error);
/* Each file or folder at the top of what was written takes the place of its namesake, whole. */
bool staging_commit(Staging *staging, Error *error);

#endif

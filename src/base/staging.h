/* Writes a set of results so that a folder gets all of them or stays as it was. */
#ifndef BASE_STAGING_H
#define BASE_STAGING_H

#include "base/error.h"
#include "base/sha256.h"

typedef struct {
    Arena *arena;
    const char *folder;   /* As the user named it, for messages. */
    const char *root;     /* Its real path: the commit may move the current folder, and a relative path with it. */
    const char *work;     /* A hidden folder inside it, which the arena removes. */
    const char *fresh;    /* In `work`: what was written. */
    const char *replaced; /* In `work`: after the commit, what stood in its way. */
    int work_lock;
    TextList made_folders;
    bool keep_work; /* Set when `work` holds the only copy of something. */
} Staging;

/* What a file held, or that it was not there, when a decision was based on it. All zeros is no file. */
typedef struct {
    const char *path;
    uint8_t digest[SHA256_SIZE];
} Sighting;

Sighting sighting_take(const char *path, const Wording *words);

/* Unless it is committed, all trace of the staging goes with the arena. Also clears away what killed runs left. */
bool staging_begin(Arena *arena, const char *folder, Staging **staging, Error *error);
/* `name` is relative, and may lie in subfolders. Threads may write at once, each with its own scratch arena. */
bool staging_write(Arena *scratch, const Staging *staging, const char *name, Bytes contents, Error *error);
/* Each file or folder at the top of what was written takes the place of its namesake, whole. Fails if the file of
 * `premise` has changed. */
bool staging_commit(Staging *staging, const Sighting *premise, Error *error);

#endif

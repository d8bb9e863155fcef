/* The files of templates/ and tasks/, compiled in so that the program runs from any folder. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *path; /* From the project's root, such as "tasks/ege.json". */
    const char *data; /* Ends with a NUL that `size` does not count. */
    size_t size;
} Asset;

/* Sorted by path. */
extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;

/* NULL if there is no such file. */
const Asset *asset_find(const char *path);

#endif

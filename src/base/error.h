/* Why a job stopped. A function that can fail returns bool, takes `Error *` last, and sets it once. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/wording.h"

typedef enum {
    ERROR_NONE,
    ERROR_INPUT,
    ERROR_ILL_POSED, /* Well written, but without an answer: a fault in a fixed file, a redraw in a random one. */
    ERROR_LIMIT,
    ERROR_SYSTEM,
    ERROR_CANCELLED
} ErrorKind;

/* Start with `Error error = {.words = words}`. It owns its text, so it outlives any arena. */
typedef struct {
    const Wording *words; /* The language of the message. */
    ErrorKind kind;
    const char *key; /* The message's key, a string literal: the cause, for programs and tests. */
    int system_code; /* The errno behind an ERROR_SYSTEM, where there is one. */
    char message[1024];
} Error;

/* `place` may be NULL. The first error stays. */
void error_set(Error *error, ErrorKind kind, const char *place, const char *key, const Arg *args);
/* Puts "place: " before the message, unless `place` is NULL or empty. */
void error_prefix(Error *error, const char *place);
/* Takes the error back, for a caller that has another way. */
void error_clear(Error *error);

/* These are false, for `return FAIL(error, ERROR_LIMIT, "json.too_deep", NUMBER("limit", 64))`. */
#define FAIL(error, kind, ...) FAIL_AT(error, kind, NULL, __VA_ARGS__)
#define FAIL_AT(error, kind, place, ...) (error_set(error, kind, place, KEY_AND_ARGS(__VA_ARGS__, {0})), false)

static inline bool error_locate(Error *error, const char *place)
{
    error_prefix(error, place);
    return false;
}

#endif

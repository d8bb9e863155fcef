#include "base/error.h"

#include "base/character.h"

#include <string.h>

static void store_message(Error *error, const char *text)
{
    size_t size = strnlen(text, sizeof error->message - 1);
    while (is_continuation_byte(text[size]))
        size--;
    memcpy(error->message, text, size);
    error->message[size] = '\0';
}

void error_set(Error *error, ErrorKind kind, const char *place, const char *key, const Arg *args)
{
    if (error->kind != ERROR_NONE)
        return;
    error->kind = kind;
    error->key = key;
    Arena *scratch = arena_new();
    store_message(error, text_clean(scratch, wording_say(scratch, error->words, key, args)));
    arena_free(scratch);
    error_prefix(error, place);
}

/* A long path loses its start, and not the message its cause. */
static const char *fitted_place(Arena *arena, const char *place, const Error *error)
{
    enum { LEAST_ROOM = 200 };
    size_t size = strlen(place), taken = strlen(error->message) + sizeof "…: ";
    size_t room = taken + LEAST_ROOM < sizeof error->message ? sizeof error->message - taken : LEAST_ROOM;
    if (size <= room)
        return place;
    const char *tail = place + size - room;
    while (is_continuation_byte(*tail))
        tail++;
    return text_format(arena, "…%s", tail);
}

void error_prefix(Error *error, const char *place)
{
    if (!place || !*place)
        return;
    Arena *scratch = arena_new();
    place = fitted_place(scratch, text_clean(scratch, place), error);
    store_message(error, text_format(scratch, "%s: %s", place, error->message));
    arena_free(scratch);
}

void error_clear(Error *error)
{
    *error = (Error){.words = error->words};
}

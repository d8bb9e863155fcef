/* The commands, and reading a command line against them. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "app/app.h"
#include "base/json.h"

typedef enum { STATUS_DONE, STATUS_INCOMPLETE, STATUS_STOPPED } Status;

typedef struct {
    TextList operands;
    cJSON *options; /* By long name: a string, or true for an option without a value. */
} Arguments;

typedef struct {
    const char *name;
    const char *help; /* A wording key. */
    /* Long names; "name=" takes a value, and "n,name=" also has a letter. Ends with NULL. */
    const char *const *options;
    size_t least_operands, most_operands;
    /* Sets `status` unless it fails. */
    bool (*run)(App *app, const Arguments *arguments, Status *status, Error *error);
} Command;

/* `argv[0]` is the command's name. Every command also takes --help, with which its operands are not counted. */
bool arguments_read(Arena *arena, const Command *command, int argc, char **argv, Arguments *arguments, Error *error);

/* NULL where the option was not given. */
const char *option_text(const Arguments *arguments, const char *name);
bool option_given(const Arguments *arguments, const char *name);
/* Leaves `number` alone where the option was not given. */
bool option_number(const Arguments *arguments, const char *name, size_t least, size_t most, size_t *number,
                   Error *error);
/* An object with those of the options that were given. `names` ends with NULL. */
const cJSON *options_among(Arena *arena, const Arguments *arguments, const char *const *names);

#endif

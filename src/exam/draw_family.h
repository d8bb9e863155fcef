/* A task with open parameters: the task itself, or the task with one item of its `one_of` laid over it. */
#ifndef EXAM_DRAW_FAMILY_H
#define EXAM_DRAW_FAMILY_H

#include "base/expr.h"
#include "base/rng.h"

enum { FAMILY_MAX_PARAMETERS = 32 };

typedef struct {
    const char *name;
    const char *place;
    const cJSON *values;   /* A list, or a lone value; NULL for a range. */
    const Expr *from, *to; /* They may use the parameters before this one. */
    int64_t step;
    uint64_t count; /* The most values that it can have. */
} Parameter;

typedef struct {
    const Expr *test;
    Field field;
} Requirement;

typedef struct {
    Field task;    /* Without `params`, `require` and `one_of`. */
    Field overlay; /* Left out where the task has no `one_of`. */
    Parameter parameters[FAMILY_MAX_PARAMETERS];
    const char *names[FAMILY_MAX_PARAMETERS + 1];
    size_t parameter_count;
    LIST(Requirement) requirements;
    uint64_t size;    /* Settings of the parameters are numbered from 0 to below this. */
    size_t numbered;  /* Parameters that the number decides. It has no room for the rest, which are left to chance. */
    uint64_t scanned; /* Settings gone through to measure ranges, in this family and the task's earlier ones. */
} Family;

typedef LIST(Family *) FamilyList;

/* A value for each parameter. */
typedef struct {
    const Family *family;
    int64_t numbers[FAMILY_MAX_PARAMETERS];
    const char *texts[FAMILY_MAX_PARAMETERS]; /* NULL for a number. */
} Setting;

bool families_read(Arena *arena, Field task, FamilyList *families, Error *error);
/* Whether the author's statement stays the same while the parameters change, and so is probably untrue. */
bool family_has_fixed_text(const Family *family);

/* Sets `exists` to false where a range is shorter under the earlier parameters than it can be. */
bool setting_at(const Family *family, uint64_t number, Rng *rng, Setting *setting, bool *exists, Error *error);
bool setting_evaluate(const Setting *setting, const Expr *expr, int64_t *value, Error *error);
/* The first requirement that the setting does not meet, or NULL. */
bool setting_check(const Setting *setting, const Requirement **unmet, Error *error);
/* The family's task with every {...} replaced. The arena owns it. */
bool setting_fill(Arena *arena, const Setting *setting, cJSON **task, Error *error);
/* Adds the values to the message of an error in the filled task, and points it at `one_of` where it arose there. */
void setting_explain(const Setting *setting, Error *error);

#endif

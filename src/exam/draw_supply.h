/* The different well-posed forms of one random task, in an order that depends only on the seed. */
#ifndef EXAM_DRAW_SUPPLY_H
#define EXAM_DRAW_SUPPLY_H

#include "base/job.h"
#include "base/map.h"
#include "task/task.h"

/* What all supplies of an exam share. */
typedef struct {
    Arena *arena;
    const char *seed;
    Marking marking;
    Map memories; /* Each game's Draw.memory, by its name. */
    const Job *job;
    size_t done, total; /* Variants, for progress reports. */
} DrawContext;

/* How often the chosen forms have one answer, or one number of an answer, to one question. */
typedef struct {
    const char *question, *answer;
    bool is_numeric;
    size_t uses;
    size_t group, uses_in_group; /* The last group of variants that had it. */
} AnswerUse;

typedef struct {
    const char *json; /* A task with nothing left open. */
    const char *level, *blemish, *notice;
    LIST(TreeSize) sizes;
    LIST(AnswerUse *) answers;
    size_t *rule_set_uses; /* Shared by the forms with the same rules; NULL where the game tells none. */
} TaskForm;

typedef struct {
    const char *reason; /* With its place. */
    size_t count;
} Rejection;

typedef struct {
    size_t families;
    size_t attempts;
    LIST(Rejection *) rejections;
    LIST(AnswerUse *) answers;
    bool is_spent; /* No more forms will come. */
    bool gave_up;  /* Some may have been missed. */
} SupplyRecord;

typedef struct Supply Supply;

bool supply_open(DrawContext *context, Field task, Supply **supply, Error *error);
/* Sets `form` to NULL when there are no more. */
bool supply_next(Supply *supply, TaskForm **form, Error *error);
const SupplyRecord *supply_record(const Supply *supply);

#endif

/* An exam's random tasks, dealt into variants. It serves both exam_draw and exam_lint. */
#ifndef EXAM_DRAW_EXAM_H
#define EXAM_DRAW_EXAM_H

#include "exam/draw_dealer.h"

typedef struct {
    DrawContext context;
    const cJSON *source;
    FieldList tasks;
    Dealer **dealers;     /* For each task; NULL for a fixed one. */
    const Dealer *lead;   /* The one that has dealt the most; NULL if all tasks are fixed. */
    const Dealer *barren; /* One that has nothing to deal, if there is one. */
    size_t count;         /* Of variants. If it is less than was asked for, there are no more. */
    TextList notices;
} Deal;

/* Draws up to `most` variants. Having fewer is no error. */
bool deal_exam(Arena *arena, const cJSON *source, const char *seed, size_t most, const Job *job, Deal **deal,
               Error *error);
/* An exam file with nothing left open. The arena owns it. */
cJSON *deal_variant(Arena *arena, const Deal *deal, size_t index);
/* Of a deal that fell short: whether every possible draw was tried. */
bool deal_is_exhaustive(const Deal *deal);

#endif

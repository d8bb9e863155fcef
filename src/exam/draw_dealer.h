/* Chooses among the forms of one random task so that an exam is fair. It only orders them: when no fair form is
 * left it takes the next best and tells the teacher. */
#ifndef EXAM_DRAW_DEALER_H
#define EXAM_DRAW_DEALER_H

#include "exam/draw_supply.h"

/* In each group of this many variants, a numeric answer to a question occurs at most so often. */
enum { DEALER_GROUP = 30, DEALER_MOST_USES = 2 };

/* Forms wait by how they compare with the exam's typical one, from best to worst. */
typedef enum { SHELF_GOOD, SHELF_OTHER_SIZE, SHELF_BLEMISHED, SHELF_OTHER_LEVEL, SHELF_COUNT } Shelf;

typedef struct {
    const TaskForm *form;
    size_t size_gap; /* Rows outside the band, in all of its trees. */
} Waiting;

typedef struct {
    Arena *arena;
    const char *place;
    Supply *supply;
    const TaskForm *typical;
    LIST(Waiting) waiting[SHELF_COUNT];
    LIST(const TaskForm *) dealt;
    size_t rule_sets; /* Different ones among the dealt. */
    TextList notices; /* It may hold repeats. */
} Dealer;

bool dealer_open(DrawContext *context, Field task, Dealer *dealer, Error *error);
/* Adds one form to `dealt`, unless all are there. */
bool dealer_deal(Dealer *dealer, Error *error);

#endif

/* What a move does to a heap or a coordinate, in words. */
#ifndef TASK_STONES_HEAP_WORDS_H
#define TASK_STONES_HEAP_WORDS_H

#include "task/stones/voice.h"

/* The ways to name a heap, in the order of the templates' forms. A move can be made on those up to the fourth. */
enum {
    HEAP_SOLE,
    HEAP_ANY,
    HEAP_FIRST,
    HEAP_CHOSEN = HEAP_FIRST + STONES_MAX_HEAPS,
    HEAP_OTHER,
    HEAP_SMALLEST,
    HEAP_LARGEST,
    HEAP_SOME,
    HEAP_EACH
};

/* A longer run of numbers is given by its ends, and its entry is worded alone. */
enum { LONGEST_LISTED_RUN = 3 };

/* "In the second heap", or of a token "of the coordinate y". */
const char *heap_in(const Voice *voice, int heap);

/* "Add 1 or 4 stones to the heap": the moves of `count` entries that differ only in their numbers, without their
 * conditions and limits. NULL for a `to` that has no built-in wording. */
const char *heap_action(const Voice *voice, const MoveEntry *entries, size_t count);

#endif

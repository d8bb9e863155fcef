/* The numbers 0 .. size - 1 in a random order that takes no memory, for drawing without replacement. */
#ifndef BASE_PERMUTATION_H
#define BASE_PERMUTATION_H

#include "base/rng.h"

enum { PERMUTATION_ROUNDS = 8 };
#define PERMUTATION_MAX_SIZE (UINT64_C(1) << 62)

typedef struct {
    uint64_t size;
    unsigned half_bits;
    uint64_t keys[PERMUTATION_ROUNDS];
} Permutation;

Permutation permutation_new(Rng *rng, uint64_t size);
/* `index` is below the size. */
uint64_t permutation_at(const Permutation *permutation, uint64_t index);

#endif

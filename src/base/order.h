/* The smaller and the larger of two numbers. */
#ifndef BASE_ORDER_H
#define BASE_ORDER_H

#include <stddef.h>
#include <stdint.h>

/* Of sizes. */
static inline size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

static inline size_t larger(size_t left, size_t right)
{
    return left > right ? left : right;
}

/* Of signed numbers. */
static inline int64_t lesser(int64_t left, int64_t right)
{
    return left < right ? left : right;
}

static inline int64_t greater(int64_t left, int64_t right)
{
    return left > right ? left : right;
}

#endif

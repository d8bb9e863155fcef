#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __has_feature
#define __has_feature(name) 0 /* NOLINT: GCC before 14 lacks this test of clang's. */
#endif

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

enum { FIRST_CHUNK_SIZE = 4096, LARGEST_CHUNK_SIZE = 1 << 20, ALIGNMENT = alignof(max_align_t) };

typedef struct Chunk {
    struct Chunk *older;
    size_t size, used;
    alignas(max_align_t) unsigned char bytes[];
} Chunk;

typedef struct Deferred {
    struct Deferred *older;
    void (*release)(void *);
    void *object;
} Deferred;

struct Arena {
    Chunk *chunk;
    Deferred *deferred;
};

void *memory_or_exit(void *memory)
{
    if (!memory) {
        fputs("gamexam: out of memory\n", stderr);
        _Exit(2);
    }
    return memory;
}

Arena *arena_new(void)
{
    return memory_or_exit(calloc(1, sizeof(Arena)));
}

static void release_arena(void *arena)
{
    arena_free(arena);
}

Arena *arena_child(Arena *parent)
{
    Arena *child = arena_new();
    arena_defer(parent, release_arena, child);
    return child;
}

void arena_reset(Arena *arena)
{
    for (const Deferred *deferred = arena->deferred; deferred; deferred = deferred->older)
        deferred->release(deferred->object);
    arena->deferred = NULL;

    /* The newest chunk stays, so that a scratch arena soon stops calling malloc. */
    Chunk *kept = arena->chunk;
    if (!kept)
        return;
    while (kept->older) {
        Chunk *older = kept->older;
        kept->older = older->older;
        free(older);
    }
    kept->used = 0;
    ASAN_POISON_MEMORY_REGION(kept->bytes, kept->size);
}

void arena_free(Arena *arena)
{
    if (!arena)
        return;
    arena_reset(arena);
    free(arena->chunk);
    free(arena);
}

static void add_chunk(Arena *arena, size_t needed)
{
    size_t size = arena->chunk ? arena->chunk->size * 2 : FIRST_CHUNK_SIZE;
    while (size < needed)
        size *= 2;
    if (size > LARGEST_CHUNK_SIZE)
        size = LARGEST_CHUNK_SIZE;
    Chunk *chunk = memory_or_exit(malloc(sizeof(Chunk) + size));
    *chunk = (Chunk){.older = arena->chunk, .size = size};
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    arena->chunk = chunk;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    if (bytes > LARGEST_CHUNK_SIZE / 4) {
        /* calloc leaves the untouched pages of a large table unmapped. */
        void *large = memory_or_exit(calloc(count, size));
        arena_defer(arena, free, large);
        return large;
    }
    size_t needed = (bytes + RED_ZONE + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->chunk || arena->chunk->size - arena->chunk->used < needed)
        add_chunk(arena, needed);
    void *memory = arena->chunk->bytes + arena->chunk->used;
    arena->chunk->used += needed;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    return memset(memory, 0, bytes);
}

void arena_defer(Arena *arena, void (*release)(void *), void *object)
{
    Deferred *deferred = NEW(arena, Deferred);
    *deferred = (Deferred){arena->deferred, release, object};
    arena->deferred = deferred;
}

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? count * 2 : 4;
    void *larger = arena_alloc(arena, *capacity, size);
    return count ? memcpy(larger, items, count * size) : larger;
}

/* Text as a class table and as a roster. */
#include "fuzz/grading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Bytes raw = {text_copy_part(arena, (const char *)data, size), size};
    fuzz_submissions(arena, "class.csv", raw);
    fuzz_roster(arena, raw);
    arena_free(arena);
    return 0;
}

/* Submissions in JSON: one, a list, one per line, or a form's responses. */
#include "fuzz/grading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    fuzz_submissions(arena, "answers.json", (Bytes){text_copy_part(arena, (const char *)data, size), size});
    arena_free(arena);
    return 0;
}

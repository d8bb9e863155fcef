/* Exam files: parsing, the heading, every task's rules and questions, and their solving. */
#include "exam/variant.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Wording *words;
    if (!words)
        words = wording_load(arena_new(), LANGUAGE_RU);
    Arena *arena = arena_new();
    Error error = {.words = words};
    cJSON *json = NULL;
    Variant variant;
    Bytes text = {text_copy_part(arena, (const char *)data, size), size};
    if (json_parse_file(arena, text, &json, &error) && variant_read(arena, json, &variant, &error))
        json_print_file(arena, variant_key(arena, &variant, NULL));
    arena_free(arena);
    return 0;
}

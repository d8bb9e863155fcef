/* Expressions: parsing, and evaluating at small and extreme values. */
#include "base/expr.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool look_up(void *context, int64_t slot, int64_t *value, Error *error)
{
    static const int64_t VALUES[] = {0, -1, 7, INT64_MAX, INT64_MIN};
    (void)context, (void)error;
    *value = VALUES[slot];
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"a", "b", "sum", "max", "min", NULL};
    static const Wording *words;
    if (!words)
        words = wording_load(arena_new(), LANGUAGE_RU);
    Arena *arena = arena_new();
    Error error = {.words = words};
    const Expr *expr = NULL;
    int64_t value = 0;
    const char *text = text_clean(arena, text_copy_part(arena, (const char *)data, size));
    if (expr_parse(arena, text, &(ExprScope){.names = NAMES}, &expr, &error))
        (void)expr_evaluate(expr, look_up, NULL, &value, &error);
    arena_free(arena);
    return 0;
}

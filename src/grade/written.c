#include "grade/written.h"

#include <string.h>

enum { LONGEST = 600, ENOUGH_BYTES = 4 * LONGEST + 4 };

static bool holds_only_numbers(const cJSON *list)
{
    const cJSON *item = list->child;
    while (item && cJSON_IsNumber(item))
        item = item->next;
    return !item;
}

/* Starts go on lines of their own, games are parted by bars, and the steps of a game by arrows. */
static const char *separator_in(const cJSON *value, const cJSON *parent)
{
    if (cJSON_IsObject(value))
        return "; ";
    if (cJSON_IsObject(value->child))
        return parent ? " | " : "\n";
    if (!parent || holds_only_numbers(value))
        return ", ";
    return cJSON_IsObject(parent) ? " | " : " → ";
}

static void add_value(Buffer *out, const cJSON *value, const cJSON *parent)
{
    if (cJSON_IsString(value)) {
        buffer_add_bytes(out, value->valuestring, strnlen(value->valuestring, ENOUGH_BYTES));
        return;
    }
    if (!value->child) {
        buffer_add(out, cJSON_IsNumber(value) || cJSON_IsBool(value) ? json_print(out->arena, value) : "");
        return;
    }
    bool is_position = parent && cJSON_IsArray(value) && value->child->next && holds_only_numbers(value);
    const char *separator = separator_in(value, parent);
    buffer_add(out, is_position ? "(" : "");
    for (const cJSON *child = value->child; child && out->size < ENOUGH_BYTES; child = child->next) {
        add_value(out, child, value);
        buffer_add(out, child->next ? separator : "");
    }
    buffer_add(out, is_position ? ")" : "");
}

const char *answer_as_written(Arena *arena, const cJSON *answer)
{
    Buffer out = {.arena = arena};
    if (answer)
        add_value(&out, answer, NULL);
    return text_shorten(arena, buffer_text(&out), LONGEST);
}

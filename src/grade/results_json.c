#include "grade/results_json.h"

#include <math.h>
#include <string.h>

enum { ROOM_FOR_FIELDS = 256 };

static void add_text(Buffer *out, const char *lead, const char *text)
{
    buffer_add(out, lead);
    json_add_string(out, text);
}

static void add_number(Buffer *out, const char *lead, double number)
{
    buffer_add(out, lead);
    json_add_number(out, number);
}

static void add_mark(Buffer *out, const Question *question, const Mark *mark)
{
    json_add_string(out, question->id);
    add_text(out, ": {\"verdict\": ", verdict_name(mark->verdict));
    add_number(out, ", \"points\": ", mark->points);
    add_number(out, ", \"max\": ", question->points);
    add_text(out, ", \"feedback\": ", text_plain(out->arena, mark->feedback));
    add_text(out, ", \"written\": ", mark->written);
    if (mark->reason)
        add_text(out, ", \"reason\": ", mark->reason);
    if (mark->other_key_of)
        add_text(out, ", \"other_key_of\": ", mark->other_key_of);
    buffer_add(out, mark->by_hand ? ", \"by_hand\": true}" : "}");
}

const char *mark_json(Arena *arena, const Question *question, const Mark *mark)
{
    Buffer out = {.arena = arena};
    add_mark(&out, question, mark);
    return out.data;
}

/* To one decimal place, without the cost of printf. */
static void add_percentage(Buffer *out, double percentage)
{
    int64_t tenths = llround(percentage * 10);
    buffer_add_number(out, tenths / 10);
    if (tenths % 10)
        buffer_add_bytes(out, (const char[]){'.', (char)('0' + tenths % 10)}, 2);
}

static void add_result(Buffer *out, const Result *result)
{
    const Variant *variant = result->variant;
    add_text(out, "{\"student\": ", result->student);
    add_text(out, ", \"variant\": ", result->label);
    add_number(out, ", \"points\": ", result->points);
    add_number(out, ", \"max\": ", variant->points);
    buffer_add(out, ", \"percentage\": ");
    add_percentage(out, result_percentage(result));
    add_number(out, ", \"mark\": ", result_school_mark(result));
    add_text(out, result->superseded ? ", \"counted\": false, \"source\": " : ", \"counted\": true, \"source\": ",
             result->source);
    add_number(out, ", \"entry\": ", (double)result->entry);
    buffer_add(out, ", \"questions\": {");
    for (size_t i = 0; i < variant->questions.count; i++) {
        if (i)
            buffer_add(out, ", ");
        if (result->marks[i].json)
            buffer_add(out, result->marks[i].json);
        else
            add_mark(out, variant->questions.items[i], &result->marks[i]);
    }
    buffer_add(out, "}}");
}

static void start_item(Buffer *out, size_t index)
{
    buffer_add(out, index ? ",\n    " : "\n    ");
}

static void end_list(Buffer *out, size_t count)
{
    buffer_add(out, count ? "\n  ]" : "]");
}

static void add_remarks(Buffer *out, const char *lead, const RemarkList *remarks)
{
    buffer_add(out, lead);
    for (size_t i = 0; i < remarks->count; i++) {
        start_item(out, i);
        add_text(out, "{\"source\": ", remarks->items[i].source);
        add_text(out, ", \"message\": ", remarks->items[i].message);
        add_text(out, ", \"reason\": ", remarks->items[i].key);
        buffer_add(out, "}");
    }
    end_list(out, remarks->count);
}

static size_t remarks_size(const RemarkList *remarks)
{
    size_t size = 0;
    for (size_t i = 0; i < remarks->count; i++)
        size += ROOM_FOR_FIELDS + strlen(remarks->items[i].source) + strlen(remarks->items[i].message);
    return size;
}

/* Enough in all usual cases. A buffer that grows holds its old copies too, which a large book cannot afford. */
static size_t likely_size(const Gradebook *book)
{
    size_t size = ROOM_FOR_FIELDS * (1 + book->absent.count) + remarks_size(&book->problems);
    for (size_t i = 0; i < book->results.count; i++) {
        const Result *result = &book->results.items[i];
        size += ROOM_FOR_FIELDS + strlen(result->student) + strlen(result->source);
        for (const Mark *mark = result->marks; mark < result->marks + result->variant->questions.count; mark++)
            size +=
                mark->json ? strlen(mark->json) + 2 : ROOM_FOR_FIELDS + strlen(mark->feedback) + strlen(mark->written);
    }
    return size + remarks_size(&book->notices);
}

Bytes gradebook_json(Arena *arena, const Gradebook *book)
{
    size_t size = likely_size(book);
    Buffer out = {.arena = arena, .data = arena_alloc(arena, size, 1), .capacity = size};
    buffer_add(&out, "{\n  \"results\": [");
    for (size_t i = 0; i < book->results.count; i++) {
        start_item(&out, i);
        add_result(&out, &book->results.items[i]);
    }
    end_list(&out, book->results.count);
    add_remarks(&out, ",\n  \"problems\": [", &book->problems);
    add_remarks(&out, ",\n  \"notices\": [", &book->notices);
    buffer_add(&out, ",\n  \"absent\": [");
    for (size_t i = 0; i < book->absent.count; i++) {
        start_item(&out, i);
        add_text(&out, "{\"student\": ", book->absent.items[i].name);
        add_text(&out, ", \"variant\": ", variant_label(arena, book->absent.items[i].variant));
        buffer_add(&out, "}");
    }
    end_list(&out, book->absent.count);
    buffer_add(&out, "\n}\n");
    return (Bytes){out.data, out.size};
}

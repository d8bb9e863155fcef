#include "grade/results_json.h"

#include "base/relay.h"

#include <math.h>
#include <string.h>

enum { PIECE_SIZE = 240000, USUAL_ITEM_SIZE = 8000 };

typedef struct {
    Buffer out;
    ByteSink *sink;
    void *context;
} Stream;

/* Prints the results ahead of the sink. */
typedef struct {
    const Gradebook *book;
    size_t next;
} Printer;

/* Inline, so that the compiler measures the literals. */
static inline void add(Buffer *out, const char *text)
{
    buffer_add_bytes(out, text, strlen(text));
}

static inline void add_text(Buffer *out, const char *lead, const char *text)
{
    add(out, lead);
    json_add_string(out, text);
}

static inline void add_number(Buffer *out, const char *lead, double number)
{
    add(out, lead);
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
    add(out, mark->by_hand ? ", \"by_hand\": true}" : "}");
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
    add(out, ", \"percentage\": ");
    add_percentage(out, result_percentage(result));
    add_number(out, ", \"mark\": ", result_school_mark(result));
    add_text(out, result->superseded ? ", \"counted\": false, \"source\": " : ", \"counted\": true, \"source\": ",
             result->source);
    add_number(out, ", \"entry\": ", (double)result->entry);
    add(out, ", \"questions\": {");
    for (size_t i = 0; i < variant->questions.count; i++) {
        if (i)
            add(out, ", ");
        if (result->marks[i].json)
            add(out, result->marks[i].json);
        else
            add_mark(out, variant->questions.items[i], &result->marks[i]);
    }
    add(out, "}}");
}

static void flush(Stream *stream)
{
    stream->sink(stream->context, (Bytes){stream->out.data, stream->out.size});
    arena_reset(stream->out.arena);
    stream->out = (Buffer){.arena = stream->out.arena};
}

static void add_item_lead(Buffer *out, size_t index)
{
    add(out, index ? ",\n    " : "\n    ");
}

static Piece print_results(void *context, Arena *arena)
{
    Printer *printer = context;
    size_t count = printer->book->results.count, capacity = PIECE_SIZE + USUAL_ITEM_SIZE;
    Buffer *out = NEW(arena, Buffer);
    *out = (Buffer){.arena = arena, .data = arena_alloc(arena, capacity, 1), .capacity = capacity};
    for (; printer->next < count && out->size < PIECE_SIZE; printer->next++) {
        add_item_lead(out, printer->next);
        add_result(out, &printer->book->results.items[printer->next]);
    }
    return (Piece){out, .is_last = printer->next == count};
}

static bool pass_to_sink(void *context, void *contents)
{
    const Stream *stream = context;
    const Buffer *out = contents;
    stream->sink(stream->context, (Bytes){out->data, out->size});
    return true;
}

static Buffer *start_item(Stream *stream, size_t index)
{
    if (stream->out.size >= PIECE_SIZE)
        flush(stream);
    add_item_lead(&stream->out, index);
    return &stream->out;
}

static void end_list(Stream *stream, size_t count)
{
    add(&stream->out, count ? "\n  ]" : "]");
}

static void add_remarks(Stream *stream, const char *lead, const RemarkList *remarks)
{
    add(&stream->out, lead);
    for (size_t i = 0; i < remarks->count; i++) {
        Buffer *out = start_item(stream, i);
        add_text(out, "{\"source\": ", remarks->items[i].source);
        add_text(out, ", \"message\": ", remarks->items[i].message);
        add_text(out, ", \"reason\": ", remarks->items[i].key);
        add(out, "}");
    }
    end_list(stream, remarks->count);
}

void gradebook_stream_json(const Gradebook *book, ByteSink *sink, void *context)
{
    Stream stream = {{.arena = arena_new()}, sink, context};
    add(&stream.out, "{\n  \"results\": [");
    flush(&stream);
    relay_run(book->threads, print_results, &(Printer){.book = book}, pass_to_sink, &stream);
    end_list(&stream, book->results.count);
    add_remarks(&stream, ",\n  \"problems\": [", &book->problems);
    add_remarks(&stream, ",\n  \"notices\": [", &book->notices);
    add(&stream.out, ",\n  \"absent\": [");
    for (size_t i = 0; i < book->absent.count; i++) {
        Buffer *out = start_item(&stream, i);
        add_text(out, "{\"student\": ", book->absent.items[i].name);
        add_text(out, ", \"variant\": ", variant_label(out->arena, book->absent.items[i].variant));
        add(out, "}");
    }
    end_list(&stream, book->absent.count);
    add(&stream.out, "\n}\n");
    flush(&stream);
    arena_free(stream.out.arena);
}

static void count_piece(void *size, Bytes piece)
{
    *(size_t *)size += piece.size;
}

static void keep_piece(void *buffer, Bytes piece)
{
    buffer_add_bytes(buffer, piece.data, piece.size);
}

/* Measured first, since a buffer that grows keeps its old copies, which a large book cannot afford. */
Bytes gradebook_json(Arena *arena, const Gradebook *book)
{
    size_t size = 1;
    gradebook_stream_json(book, count_piece, &size);
    Buffer out = {.arena = arena, .data = arena_alloc(arena, size, 1), .capacity = size};
    gradebook_stream_json(book, keep_piece, &out);
    return (Bytes){out.data, out.size};
}

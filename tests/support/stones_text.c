#include "support/stones_text.h"

#include <string.h>

const Task *stones_task_of(Fixture *fixture, const char *members)
{
    Field field = fixture_field(fixture, text_format(fixture->arena, "{'game': 'stones', %s}", members));
    Task *task = NULL;
    assert_done(fixture, task_read(fixture->arena, field, &DEFAULT_MARKING, &task, &fixture->error));
    return task;
}

const char *as_plain_text(Fixture *fixture, const char *text)
{
    Buffer out = {.arena = fixture->arena};
    for (const char *at = text_plain(fixture->arena, text); *at; at++) {
        bool is_tie = text_starts_with(at, "\u00A0");
        buffer_add_bytes(&out, is_tie ? " " : at, 1);
        at += is_tie;
    }
    return buffer_text(&out);
}

static void add_table(Buffer *out, const Table *table)
{
    buffer_format(out, "%s\n", table->caption ? table->caption : "");
    for (size_t i = 0; i < table->rows.count; i++) {
        for (const Cell *cell = table->rows.items[i]; cell < table->rows.items[i] + table->columns; cell++)
            buffer_format(out, cell->marked ? "|[%s]" : "|%s", cell->text ? cell->text : "");
        buffer_add(out, "|\n");
    }
}

static const char *section_text(Fixture *fixture, const Section *section)
{
    Buffer out = {.arena = fixture->arena};
    for (size_t i = 0; i < section->blocks.count; i++) {
        const Block *block = section->blocks.items[i];
        if (block->kind == BLOCK_PARAGRAPH)
            buffer_format(&out, "%s\n", block->paragraph.text);
        if (block->kind == BLOCK_TABLE)
            add_table(&out, block->table);
    }
    assert_lacks(buffer_text(&out), "⟦");
    return as_plain_text(fixture, buffer_text(&out));
}

static Writer new_writer(Fixture *fixture, const Wording *words)
{
    Doc *doc = doc_new(fixture->arena, words, "Test");
    return (Writer){.doc = doc, .section = doc_add_section(doc, "Test"), .words = words, .depth = KEY_NORMAL};
}

const char *stones_sheet_text(Fixture *fixture, const Wording *words, const Task *task, const Task *earlier)
{
    Writer writer = new_writer(fixture, words);
    if (!task->type->state(&writer, task, earlier, &fixture->error))
        return NULL;
    for (size_t i = 0; i < task->questions.count; i++)
        if (!task->questions.items[i]->kind->pose(&writer, task->questions.items[i], &fixture->error))
            return NULL;
    return section_text(fixture, writer.section);
}

const char *stones_key_text(Fixture *fixture, const Wording *words, const Task *task)
{
    Writer writer = new_writer(fixture, words);
    assert_done(fixture, task->type->explain(&writer, task, &fixture->error));
    for (size_t i = 0; i < task->questions.count; i++) {
        const Question *question = task->questions.items[i];
        assert_done(fixture, question->kind->explain(&writer, question, &fixture->error));
    }
    return section_text(fixture, writer.section);
}

void stones_assert_lacks(const char *text, const char *part, const char *file, int line)
{
    if (!text || strstr(text, part))
        fixture_fail(text ? text : "nothing", "a text without that part", file, line);
}
